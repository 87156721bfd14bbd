#pragma once

#include "pictures/audience_view.hpp"

/// A whole map as one picture: a PNG, an SVG, or the image of a virtual tabletop.
namespace wrn {

/// Whether the picture is a square of colour for each tile, as it is in the flat look without chosen layers.
bool isPlainPicture(const ExportOptions& options);

/// The picture's width and height in tiles, at most. In ink, unless it is for a tabletop, that takes in a
/// margin and any heading.
Point pictureTiles(const ExportOptions& options, Medium medium, Point mapSize);

/// The open tiles, with enough of the rock round them for its hatching. It may reach past the map.
Rect cropOf(const Tiles& tiles);

/// Whether the picture may have text, which a PNG needs Cairo for.
bool mayHaveText(const ExportOptions& options, Medium medium);

/// It is drawn in blocks, so it needs little memory beside its own. This and all below throw Cancelled.
Image pictureImage(const AudienceView& view);
/// The same, scaled to fit into `most` pixels.
Image picturePreview(const AudienceView& view, Point most);
/// The same for a plain picture.
Image plainPreview(const AudienceView& view, Point most);

/// These hold the recipe, unless they are for players.
std::string picturePng(const Export& job);
std::string pictureSvg(const Export& job);

/// An artwork scaled to fit into `most` pixels.
Image fittedImage(const Artwork& artwork, Point most, Cancel cancel);
/// The pixels for each point at which it does so.
float fittingScale(Vec size, Point most);

}  // namespace wrn
