#include "looks/stone.hpp"

#include <bit>

namespace wrn {
namespace {

constexpr float kPixelsForSprites = 8;

/// The pixels to paint for each tile: just those of the page if they are a whole number, and otherwise the
/// next power of two, so that a zoom needs the art at few sizes. More than the art has would add nothing.
int sideFor(const Tileset& tileset, const Projection& projection) {
    const float pixels = projection.scale * projection.pixelsPerPoint;
    const auto whole = static_cast<unsigned>(std::ceil(pixels));
    return std::min(tileSideOf(tileset),
                    static_cast<int>(real(whole) == pixels ? whole : std::bit_ceil(whole)));
}

/// Gives a tile a hue, and keeps the light and shade of its art.
void dye(Image& picture, Rect pixels, Color color) {
    // Brightness is red, twice green, and blue. The floor of the stone art has about this much.
    constexpr int kUsualBrightness = 470;
    constexpr int kEvenShare = 150;  // Added to both, it keeps dark art from hiding the hue.
    forEachTile(pixels, [&](Point pixel) {
        Color& art = picture[pixel];
        const int light = art.r + 2 * art.g + art.b + kEvenShare;
        const auto lit = [&](int channel) {
            return static_cast<uint8_t>(std::min(255, channel * light / (kUsualBrightness + kEvenShare)));
        };
        art = {lit(color.r), lit(color.g), lit(color.b)};
    });
}

void darkenBorders(Image& picture, Rect pixels) {
    constexpr int kLeftSide = 2;
    constexpr int kTopSide = 3;
    for (const int side : {kLeftSide, kTopSide})
        forEachTile(edgeOf(pixels, side),
                    [&](Point pixel) { picture[pixel] = shaded(picture[pixel], 0.62F); });
}

}  // namespace

bool showsSprites(const Projection& projection) {
    return projection.scale * projection.pixelsPerPoint >= kPixelsForSprites;
}

Picture stonePicture(const MapView& view, Rect area, const Projection& projection) {
    const Tileset& tileset = tilesetFor(view.map, view.styling.tileset);
    const int side = sideFor(tileset, projection);
    Image picture = paintTerrain(tileset, view.tiles(), area, side);

    const bool grid = view.styling.layers.shows(Layer::Grid) && showsSprites(projection);
    if (view.coloring.tints() || grid) {
        forEachTile(area, [&](Point tile) {
            const Rect pixels{(tile.x - area.x) * side, (tile.y - area.y) * side, side, side};
            const std::optional<Color> tint =
                view.coloring.tints() ? tintOf(view.texels[tile], view.coloring) : std::nullopt;
            if (tint) dye(picture, pixels, *tint);
            if (grid && view.tiles().open[tile]) darkenBorders(picture, pixels);
        });
    }

    Things things{.tiles = view.tiles(), .stone = stoneKindOf(view.map)};
    if (showsSprites(projection) && view.shows(Layer::Contents)) things.entities = view.map.entities;
    if (showsSprites(projection) && view.shows(Layer::Ends)) {
        things.start = view.map.start;
        things.goal = view.map.goal;
    }
    paintThings(picture, things, area, side);
    return {projection.boundsOf(area), std::make_shared<const Image>(std::move(picture))};
}

}  // namespace wrn
