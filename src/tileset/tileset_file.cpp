#include <charconv>

#include "core/text.hpp"
#include "image/png.hpp"
#include "system/files.hpp"
#include "tileset/tiled_xml.hpp"
#include "tileset/wang_tileset.hpp"

namespace wrn {
namespace {

constexpr int kLargestUserTile = 256;                    ///< In pixels a side.
constexpr long long kMostTilesetPixels = 4096LL * 4096;  ///< Its tiles then take some 200 MB at worst.

/// Where the tiles lie in a tileset's picture, in pixels.
struct SheetLayout {
    int side = 0;
    int margin = 0;
    int spacing = 0;

    /// As Tiled counts them: it asks for no margin after the last.
    int tilesAlong(int pixels) const { return std::max(0, (pixels - margin + spacing) / (side + spacing)); }
};

SheetLayout sheetLayoutOf(const Json& tileset) {
    const auto pixels = [&](const char* key, int least) {
        const double value = tileset.value(key, 0.);
        if (value < least || value > kLargestUserTile || value != std::floor(value))
            throw BadInput(cat("has a ", key, " of ", numberText(value), "; Warren takes ", least, " to ",
                               kLargestUserTile));
        return static_cast<int>(value);
    };
    const Point size{pixels("tilewidth", 1), pixels("tileheight", 1)};
    if (size.x != size.y)
        throw BadInput(cat("has tiles of ", size.x, " x ", size.y, " pixels; Warren needs square ones"));
    return {size.x, pixels("margin", 0), pixels("spacing", 0)};
}

/// Like Tiled, this takes each `..` off the path as it is written, and does not follow links first.
std::filesystem::path pictureNamedIn(const std::filesystem::path& file, const Json& tileset) {
    return (std::filesystem::absolute(file).parent_path() / pathOf(tileset.value("image", "")))
        .lexically_normal();
}

/// For a message: the PNGs in a folder, since a missing picture has often only been renamed.
std::string picturesIn(const std::filesystem::path& folder) {
    constexpr size_t kMostNamed = 8;
    std::vector<std::string> names;
    std::error_code failed;
    for (std::filesystem::directory_iterator entry(folder, failed), end; !failed && entry != end;
         entry.increment(failed)) {
        if (canonical(textOf(entry->path().extension())) == ".png")
            names.push_back(inQuotes(textOf(entry->path().filename())));
    }
    std::ranges::sort(names);
    if (names.size() > kMostNamed) {
        names.resize(kMostNamed);
        names.emplace_back("and more");
    }
    return names.empty() ? "no PNG" : join(names, ", ");
}

Image readTilesetPicture(const std::filesystem::path& picture, const std::filesystem::path& tilesetFolder) {
    const std::string name = cat("the picture '", textOf(picture), '\'');
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(picture, ignored))
        throw BadInput(
            cat("needs ", name, ", which is missing; the tileset's folder has ", picturesIn(tilesetFolder)));
    try {
        const std::string bytes = readFile(picture);
        if (!isPng(bytes)) throw BadInput("it is not a PNG; save it as one");
        return decodePng(bytes, kMostTilesetPixels);
    } catch (const BadInput& error) {
        throw BadInput(cat("needs ", name, ", but ", error.what()));
    }
}

/// `text` is `#RRGGBB`.
void clearTransparentColor(Image& picture, const std::string& text) {
    uint32_t hex = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != std::string_view("#RRGGBB").size() ||
        std::from_chars(text.data() + 1, end, hex, 16).ptr != end)
        throw BadInput(cat("has ", inQuotes(text), " for its transparent colour"));
    forEachTile(picture.bounds(), [&](Point p) {
        if (picture[p] == rgb(hex)) picture[p].a = 0;
    });
}

/// `id` may have flags for flipping.
Image cutTile(const Image& picture, SheetLayout layout, uint32_t id) {
    const int columns = layout.tilesAlong(picture.width());
    const int count = columns * layout.tilesAlong(picture.height());
    const auto index = static_cast<int>(id & ~kFlipFlags);
    if (index >= count) {
        throw BadInput(cat("has the tile ", index, " in its Wang set, but its picture of ", picture.width(),
                           " x ", picture.height(), " pixels holds ", counted(count, "tile")));
    }
    const Point corner = Point{index % columns, index / columns} * (layout.side + layout.spacing) +
                         Point{layout.margin, layout.margin};
    Image tile(layout.side, layout.side);
    // In half pixels, so that the centre is a whole number.
    const Point center{layout.side - 1, layout.side - 1};
    forEachTile(tile.bounds(), [&](Point p) {
        const Point to = flippedPoint(p * 2 - center, id) + center;
        tile[{to.x / 2, to.y / 2}] = picture[corner + p];
    });
    return tile;
}

/// Calls `use` with the file's tileset, and puts the file's name before the words of a BadInput.
template <class Use>
auto withTilesetIn(const std::filesystem::path& file, Use use) {
    const std::string text = readFile(file);
    try {
        return use(parseTileset(text));
    } catch (const BadInput& error) {
        throw BadInput(cat('\'', textOf(file), "' ", error.what()));
    }
}

}  // namespace

std::vector<std::string> terrainsOf(const std::filesystem::path& file) {
    return withTilesetIn(file, terrainNames);
}

std::vector<std::filesystem::path> picturesOf(const std::filesystem::path& file) {
    return withTilesetIn(file, [&](const Json& json) {
        return json.contains("image") ? std::vector{pictureNamedIn(file, json)}
                                      : std::vector<std::filesystem::path>();
    });
}

std::shared_ptr<const Tileset> readTileset(const std::filesystem::path& file, const std::string& floorTerrain,
                                           const std::string& wallTerrain) {
    return withTilesetIn(file, [&](Json json) {
        const TerrainPair terrains = terrainPairOf(json, floorTerrain, wallTerrain);
        if (!json.contains("image"))
            throw BadInput("names no picture for all its tiles; Warren cannot use a collection of images");
        const SheetLayout layout = sheetLayoutOf(json);
        const std::filesystem::path path = pictureNamedIn(file, json);
        Image picture = readTilesetPicture(path, std::filesystem::absolute(file).parent_path());
        if (json.contains("transparentcolor")) clearTransparentColor(picture, json["transparentcolor"]);
        const int columns = layout.tilesAlong(picture.width());
        json.update({{"margin", layout.margin},
                     {"spacing", layout.spacing},
                     {"columns", columns},
                     {"tilecount", columns * layout.tilesAlong(picture.height())},
                     {"imagewidth", picture.width()},
                     {"imageheight", picture.height()}});
        json.erase("image");
        json.erase("type");
        return wangTileset(terrains, std::move(json), path,
                           [&](uint32_t id) { return cutTile(picture, layout, id); });
    });
}

}  // namespace wrn
