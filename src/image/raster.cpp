#include "image/raster.hpp"

#include "image/png.hpp"

namespace wrn {

Image tilesImage(const Tiles& tiles, int tileSize) {
    requireImageFits(1LL * tiles.width() * tileSize, 1LL * tiles.height() * tileSize);
    Image image(tiles.width() * tileSize, tiles.height() * tileSize, kDarkPalette[Tile::Wall]);
    tiles.open.forEach([&](Point tile) {
        const Color color = kDarkPalette[tiles[tile]];
        forEachTile({tile.x * tileSize, tile.y * tileSize, tileSize, tileSize},
                    [&](Point pixel) { image[pixel] = color; });
    });
    return image;
}

Image thumbnail(const Dungeon& map, int side) {
    const Tiles& tiles = map.tiles;
    const int longest = std::max(tiles.width(), tiles.height());
    const int up = std::max(1, side / longest);
    const int down = (longest + side - 1) / side;
    Image image = down == 1 ? tilesImage(tiles, up)
                            : Image((tiles.width() + down - 1) / down, (tiles.height() + down - 1) / down);
    if (down > 1) {
        forEachTile(image.bounds(), [&](Point pixel) {
            const Rect block = Rect{pixel.x * down, pixel.y * down, down, down}.clipped(tiles.bounds());
            std::array<int, 3> sum{};
            forEachTile(block, [&](Point tile) {
                const Color color = kDarkPalette[tiles[tile]];
                sum = {sum[0] + color.r, sum[1] + color.g, sum[2] + color.b};
            });
            const auto mean = [&](size_t channel) {
                return static_cast<uint8_t>(sum[channel] / block.area());
            };
            image[pixel] = {mean(0), mean(1), mean(2)};
        });
    }
    for (const auto& [tile, color] : {std::pair(map.start, rgb(0xFFFFFF)), std::pair(map.goal, kLoopColor)}) {
        const Rect mark = Rect{tile.x * up / down, tile.y * up / down, up, up}.grown(side / 96);
        forEachTile(mark.clipped(image.bounds()),
                    [&image, shade = color](Point pixel) { image[pixel] = shade; });
    }
    return image;
}

}  // namespace wrn
