#include "looks/looks.hpp"

#include "image/raster.hpp"
#include "looks/board_cells.hpp"
#include "looks/ink.hpp"
#include "looks/map_view.hpp"
#include "looks/rasterize.hpp"

namespace wrn {
namespace {

// The colours of their tiles are for maps too small for detail, and are about the mean of that detail.
constexpr Palette kInkPalette{{kPaperColor, rgb(0x9A9383), rgb(0x6B6558), kInkColor},
                              rgb(0xB9B19C),
                              kInkColor,
                              rgb(0x6B6558),
                              rgb(0xE8E3D3)};
constexpr Palette kStonePalette{{kRockColor, rgb(0x717683), rgb(0x7A6852), rgb(0xA86A32)},
                                rgb(0x3D3A4E),
                                rgb(0xE4E2EE),
                                rgb(0x9895AA),
                                rgb(0x1C1B24)};

/// The start and the goal as dots that can be seen at any size.
void drawEndDots(DisplayList& list, const Dungeon& map, const Projection& projection, float radius) {
    for (const auto& [tile, color] : {std::pair(map.start, kSignWhite), std::pair(map.goal, kLoopColor)})
        list.emplace_back(Disc{projection.centerOf(tile), radius, color, {kSignBlack, radius / 3}});
}

}  // namespace

const Palette& paletteOf(Look look) {
    return look == Look::Ink ? kInkPalette : look == Look::Stone ? kStonePalette : kDarkPalette;
}

DisplayList drawMap(const Dungeon& map, const Styling& styling, const Projection& projection, Cancel cancel) {
    Subject subject(map, cancel);
    const Annotations annotations = annotate(map, subject, styling.layers, std::nullopt, cancel);
    const Texels texels = texelsFor(map, annotations, styling.layers);
    const std::vector<Finding> findings =
        styling.layers.shows(Layer::Findings) ? findingsOf(map, {}, cancel) : std::vector<Finding>();
    const Coloring coloring{&paletteOf(styling.look), styling.layers.coloring(),
                            std::max(1, annotations.farthest)};
    const MapView view{map, styling, annotations, texels, coloring, findings};

    DisplayList list;
    if (map.board && styling.layers.shows(Layer::Board)) {
        list.emplace_back(Plate{projection.frame, (*coloring.palette)[Tile::Wall]});
        drawBoardCells(list, view, projection);
        return list;
    }
    drawGround(list, view, projection);
    cancel.check();
    drawMarks(list, view, projection);
    return list;
}

Image thumbnail(const Dungeon& map, const Styling& styling, int side) {
    constexpr float kSidesPerDotRadius = 56;
    if (styling.look == Look::Flat) return thumbnail(map, side);
    const Rect bounds = map.tiles.bounds();
    const int longest = std::max(bounds.width, bounds.height);
    const int pixelsPerTile = side / longest;
    const Projection projection = Projection::of(bounds, real(pixelsPerTile));
    if (!showsDetail(styling.look, projection)) return thumbnail(map, side, paletteOf(styling.look));

    const Styling bare{styling.look, Layers(std::span<const std::string>()), styling.tileset};
    const Annotations noAnnotations;
    const Texels noTexels;
    DisplayList list;
    drawGround(list, {map, bare, noAnnotations, noTexels, {&paletteOf(styling.look)}}, projection);
    for (const Rect run : cutOffRuns(map, SIZE_MAX))
        list.emplace_back(Plate{projection.boundsOf(run), kCutOffColor});
    if (map.hasEnds()) drawEndDots(list, map, projection, real(side) / kSidesPerDotRadius);
    Image image(bounds.width * pixelsPerTile, bounds.height * pixelsPerTile);
    rasterize(list, image);
    return image;
}

}  // namespace wrn
