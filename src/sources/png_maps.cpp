#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "image/png.hpp"
#include "sources/readers.hpp"

namespace wrn {
namespace {

bool hasOnlyTileColors(const Image& image) {
    return std::ranges::all_of(image.cells(),
                               [](Color color) { return std::ranges::count(kDarkPalette.tiles, color) > 0; });
}

/// The side of the largest squares of one colour each into which the picture can be cut.
int sideOfSquares(const Image& image) {
    int side = std::gcd(image.width(), image.height());
    forEachTile(image.bounds(), [&](Point p) {
        if (p.x > 0 && image[p] != image[p - Point{1, 0}]) side = std::gcd(side, p.x);
        if (p.y > 0 && image[p] != image[p - Point{0, 1}]) side = std::gcd(side, p.y);
    });
    return side;
}

std::string_view tileSizeControl(Voice voice) {
    return voice == Voice::Names ? "--map-tile-size" : "Pixels per tile";
}

void requireWholeTiles(Point pixels, int side, Voice voice) {
    const std::string picture = cat("a picture of ", pixels.x, " x ", pixels.y, " pixels");
    if (pixels.x % side != 0 || pixels.y % side != 0)
        throw MapFault(
            cat(picture, " is no whole number of tiles of ", side, "; check ", tileSizeControl(voice)));
    if (std::max(pixels.x, pixels.y) / side > kMaxMapSide) {
        throw MapFault(cat(picture, " is past the limit of ", kMaxMapSide,
                           " tiles a side; if a tile has more pixels, set ", tileSizeControl(voice)));
    }
}

Image decodedMap(std::string_view bytes) {
    try {
        return decodePng(bytes, kMaxImagePixels);
    } catch (const BadInput& error) {
        throw MapFault(error.what());
    }
}

}  // namespace

RawMap readPngMap(std::string_view bytes, const ReadingOptions& options) {
    if (!isPng(bytes)) throw MapFault("this is not a PNG");
    const Point pixels = pngSize(bytes);
    const bool byWarren = hasRecipe(bytes);
    if (options.tileSize > 0 || !byWarren)
        requireWholeTiles(pixels, std::max(1, options.tileSize), options.voice);
    const Image image = decodedMap(bytes);

    RawMap map;
    if (hasOnlyTileColors(image)) map.dialect = Dialect::WarrenPicture;
    if (byWarren && map.dialect != Dialect::WarrenPicture && options.listed == MapReading::Listed::Nothing)
        throw MapFault(
            "this picture of Warren's shows more than flat tiles; open it as a recipe, or export the map as "
            "text");
    map.tileSize = options.tileSize > 0                    ? options.tileSize
                   : map.dialect == Dialect::WarrenPicture ? sideOfSquares(image)
                                                           : 1;
    requireWholeTiles(pixels, map.tileSize, options.voice);
    map.resize(pixels.x / map.tileSize, pixels.y / map.tileSize);

    ValueNumbering numbering(map);
    std::optional<Color> last;
    ValueId id = 0;
    forEachTile(map.cells.bounds(), [&](Point tile) {
        // The middle of a tile is clear of any grid line.
        const Color color = image[tile * map.tileSize + Point{map.tileSize / 2, map.tileSize / 2}];
        if (color != last)
            id = numbering.idOf(color.a == 0 ? "transparent"
                                             : fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b));
        last = color;
        map.cells[tile] = id;
    });
    constexpr size_t kMostPlainColors = 32;  // Soft edges alone make more.
    if (map.values.size() > kMostPlainColors)
        map.doubt = "so many colours are those of a drawing, not of flat tiles";
    return map;
}

}  // namespace wrn
