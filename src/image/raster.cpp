#include "image/raster.hpp"

#include "image/png.hpp"
#include "measure/findings.hpp"

namespace wrn {
namespace {

/// Each pixel has the mean colour of a square of tiles with this side.
Image averagedImage(const Tiles& tiles, int side, const Palette& palette) {
    Image image((tiles.width() + side - 1) / side, (tiles.height() + side - 1) / side);
    forEachTile(image.bounds(), [&](Point pixel) {
        const Rect block = Rect{pixel.x * side, pixel.y * side, side, side}.clipped(tiles.bounds());
        std::array<int, 3> sum{};
        forEachTile(block, [&](Point tile) {
            const Color color = palette[tiles[tile]];
            sum = {sum[0] + color.r, sum[1] + color.g, sum[2] + color.b};
        });
        const auto mean = [&](size_t channel) { return static_cast<uint8_t>(sum[channel] / block.area()); };
        image[pixel] = {mean(0), mean(1), mean(2)};
    });
    return image;
}

}  // namespace

Image tilesImage(const Tiles& tiles, int tileSize, const Palette& palette) {
    requireImageFits(1LL * tiles.width() * tileSize, 1LL * tiles.height() * tileSize);
    Image image(tiles.width() * tileSize, tiles.height() * tileSize, palette[Tile::Wall]);
    tiles.open.forEach([&](Point tile) {
        const Color color = palette[tiles[tile]];
        forEachTile({tile.x * tileSize, tile.y * tileSize, tileSize, tileSize},
                    [&](Point pixel) { image[pixel] = color; });
    });
    return image;
}

Image thumbnail(const Dungeon& map, int side, const Palette& palette) {
    // In a picture of at least this side, the marks of the start and goal grow by a pixel to stay visible.
    constexpr int kSidePerMarkMargin = 96;
    const Tiles& tiles = map.tiles;
    const int longest = std::max(tiles.width(), tiles.height());
    // At least one of these two is 1.
    const int pixelsPerTile = std::max(1, side / longest);
    const int tilesPerPixel = (longest + side - 1) / side;
    Image image = tilesPerPixel == 1 ? tilesImage(tiles, pixelsPerTile, palette)
                                     : averagedImage(tiles, tilesPerPixel, palette);
    const auto mark = [&](Point tile, Color color, int margin) {
        const Rect area{tile.x * pixelsPerTile / tilesPerPixel, tile.y * pixelsPerTile / tilesPerPixel,
                        pixelsPerTile, pixelsPerTile};
        forEachTile(area.grown(margin).clipped(image.bounds()), [&](Point pixel) { image[pixel] = color; });
    };
    for (const Rect run : cutOffRuns(map, SIZE_MAX))
        forEachTile(run, [&](Point tile) { mark(tile, kCutOffColor, 0); });
    if (!map.hasEnds()) return image;
    mark(map.start, rgb(0xFFFFFF), side / kSidePerMarkMargin);
    mark(map.goal, kLoopColor, side / kSidePerMarkMargin);
    return image;
}

}  // namespace wrn
