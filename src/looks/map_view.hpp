#pragma once

#include "analysis/replay.hpp"
#include "looks/annotations.hpp"
#include "looks/coloring.hpp"
#include "looks/looks.hpp"
#include "measure/findings.hpp"

/// A map is drawn in two parts. Its ground is the floor, the walls and their colouring, and its marks are the
/// signs, labels and overlays. Both cover only what the projection shows, and take time by that.
namespace wrn {

/// A map, with all that has been worked out for drawing it.
struct MapView {
    const Dungeon& map;
    const Styling& styling;
    const Annotations& annotations;
    const Texels& texels;  ///< They are read only if the look is flat, or the colouring tints.
    Coloring coloring;
    std::span<const Finding> findings{};
    const ReplayFrame* replay = nullptr;  ///< Drawn in place of the finished map.

    const Tiles& tiles() const { return replay != nullptr ? replay->tiles : map.tiles; }
    bool shows(Layer layer) const {
        return replay == nullptr && styling.layers.shows(layer) && (layer != Layer::Ends || map.hasEnds());
    }
};

/// Whether a look has space for its detail. Without it the ground is flat, in the colours of the look.
bool showsDetail(Look look, const Projection& projection);

void drawGround(DisplayList& list, const MapView& view, const Projection& projection);

/// The ground of a look that shows its detail, as one picture. Round it lies the look's colour of wall.
/// The image is null if none of the map is in the frame.
Picture groundPicture(const MapView& view, const Projection& projection);

/// Its fills are all convex, and it has no pictures or clips.
void drawMarks(DisplayList& list, const MapView& view, const Projection& projection);

}  // namespace wrn
