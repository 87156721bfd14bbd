#include "export/tiled_art.hpp"

#include "core/text.hpp"
#include "export/csv.hpp"
#include "image/png.hpp"
#include "tileset/autotiler.hpp"
#include "tileset/stone_sheet.hpp"
#include "tileset/tiled_xml.hpp"

namespace wrn {
namespace {

constexpr int kTileKinds = 4;
/// A layer's data holds global ids: a tile's id in the first tileset plus this, since 0 means no tile.
constexpr int kFirstGid = 1;

using PictureAtSize = std::string (*)(int tileSize);

/// A tileset's picture that Warren draws, and puts beside the map.
struct OwnPicture {
    const char* suffix;  ///< Follows the map's name.
    Point tiles;         ///< Its columns and rows.
    PictureAtSize png;
    /// What Warren draws under the same name for other maps, if anything.
    PictureAtSize otherPng = nullptr;
};

std::string flatTilesPng(int tileSize) {
    Image image(kTileKinds * tileSize, tileSize);
    forEachTile(image.bounds(), [&](Point pixel) { image[pixel] = kDarkPalette.tiles[pixel.x / tileSize]; });
    return encodePng(image, "");
}

template <StoneKind Kind>
std::string stoneTilesPng(int tileSize) {
    return encodePngWithAlpha(stoneTileset(Kind).atlas().sheet(kStoneSheetColumns, tileSize));
}

OwnPicture stonePictureOf(StoneKind kind) {
    OwnPicture picture{"-stone.png",
                       {kStoneSheetColumns, stoneSheet(kind).rows()},
                       stoneTilesPng<StoneKind::Masonry>,
                       stoneTilesPng<StoneKind::Cave>};
    if (kind == StoneKind::Cave) std::swap(picture.png, picture.otherPng);
    return picture;
}

std::filesystem::path pathOfPicture(const Export& job, const OwnPicture& picture) {
    // Tiled reads a name with a colon as a URL, and XML can hold neither control characters nor broken UTF-8.
    // The trip through JSON replaces bytes that are not UTF-8.
    std::string name = Json::parse(jsonText(textOf(job.path.stem()) + picture.suffix));
    std::replace_if(
        name.begin(), name.end(), [](unsigned char c) { return c < ' ' || c == ':' || c == '\\'; }, '_');
    return job.path.parent_path() / pathOf(name);
}

/// There is no file to write if the one beside the map has the right size, since the user may have painted
/// it, unless it is just what Warren draws for other maps. Nor does a file belong beside a device.
std::vector<OutputFile> pictureToWrite(const Export& job, const OwnPicture& picture, int tileSize) {
    const std::filesystem::path path = pathOfPicture(job, picture);
    std::error_code ignored;
    if (namesOpenStream(job.path) || std::filesystem::is_character_file(job.path, ignored)) return {};
    if (std::filesystem::exists(path, ignored)) {
        const std::string old = readFile(path);
        const Point size = pngSize(old);
        const Point needed = picture.tiles * tileSize;
        const int oldTileSize = size.y / picture.tiles.y;
        const auto isDrawnBy = [&](PictureAtSize png) {
            return png != nullptr && oldTileSize >= 1 && oldTileSize <= kMaxTileSize &&
                   old == png(oldTileSize);
        };
        const bool ofOtherKind = isDrawnBy(picture.otherPng);
        if (!ofOtherKind && size == needed) return {};
        if (!ofOtherKind && !isDrawnBy(picture.png)) {
            throw BadInput(cat('\'', textOf(path), "' is not Warren's own tileset, nor a PNG of ", needed.x,
                               " x ", needed.y,
                               " pixels; change the tile size or the map's name, or move it away"));
        }
    }
    return {{path, picture.png(tileSize)}};
}

/// The way from the map's folder to the user's picture, as Tiled will follow it.
std::string referenceTo(const std::filesystem::path& picture, const Export& job) {
    const std::filesystem::path folder = std::filesystem::absolute(job.path).parent_path().lexically_normal();
    const std::u8string way = picture.lexically_proximate(folder).generic_u8string();
    const std::string text(way.begin(), way.end());
    // Tiled would take what comes before a colon for the scheme of a URL.
    const bool looksLikeUrl = text.find(':') < text.find('/') && pathOf(text).is_relative();
    return Json::parse(jsonText(looksLikeUrl ? "./" + text : text));
}

TiledArt flatArt(const Export& job) {
    constexpr OwnPicture kPicture{"-tiles.png", {kTileKinds, 1}, flatTilesPng};
    const int side = job.tileSize;
    const Json wall{{"id", static_cast<int>(Tile::Wall)},
                    {"objectgroup", collisionJson({{{0, 0, side, side}}})}};
    TiledArt art{{job.map.tiles.width(), job.map.tiles.height()}, side};
    art.pictures = pictureToWrite(job, kPicture, side);
    art.tilesets.push_back({{"firstgid", kFirstGid},
                            {"name", "warren"},
                            {"tilewidth", side},
                            {"tileheight", side},
                            {"tilecount", kTileKinds},
                            {"columns", kTileKinds},
                            {"margin", 0},
                            {"spacing", 0},
                            {"image", textOf(pathOfPicture(job, kPicture).filename())},
                            {"imagewidth", kTileKinds * side},
                            {"imageheight", side},
                            {"tiles", Json::array({wall})}});
    art.layers.push_back({"tiles", tileNumbers(job.map.tiles, kFirstGid, ",\n")});
    return art;
}

/// Calls `gidAt` for each place in reading order.
template <class GidAt>
std::string gidsText(Point size, Cancel cancel, GidAt gidAt) {
    std::string text;
    forEachTile({0, 0, size.x, size.y}, [&](Point p) {
        if (p.x == 0) cancel.check();
        if (p != Point()) text += p.x == 0 ? ",\n" : ",";
        text += std::to_string(gidAt(p));
    });
    return text;
}

TileLayer groundLayer(const Export& job, const Tileset& tileset, const TiledArt& art) {
    Grid<TileIndex> row;
    const auto gidAt = [&](Point p) -> uint32_t {
        if (p.x == 0) row = tileset.ground(job.map.tiles, {0, p.y, art.size.x, 1});
        return row[p.x] == kNoTile ? 0 : kFirstGid + tileset.tiledId(row[p.x]);
    };
    return {"tiles", gidsText(art.size, job.cancel, gidAt), tileset.onCorners() ? -(art.tileSize / 2) : 0};
}

int autotiledTileSize(const Export& job) {
    if (job.styling.tileset) {
        const int side = tileSideOf(*job.styling.tileset);
        if (job.tileSize == side) return side;
        throw BadInput(
            cat("a Tiled map has the tile size of its tileset, which is ", side, ", not ", job.tileSize));
    }
    if (job.tileSize % kStoneTileSide == 0) return job.tileSize;
    throw BadInput(cat("the stone art has ", kStoneTileSide,
                       " pixels for each tile, so a Tiled map needs a tile size of ", kStoneTileSide, ", ",
                       2 * kStoneTileSide, " or another multiple, not ", job.tileSize));
}

/// The ground is in the user's art or the stone art, and all that lies on it is in the stone art.
TiledArt autotiledArt(const Export& job) {
    const Dungeon& map = job.map;
    const Tileset& ground = tilesetFor(map, job.styling.tileset);
    const int extra = ground.onCorners() ? 1 : 0;
    TiledArt art{{map.tiles.width() + extra, map.tiles.height() + extra}, autotiledTileSize(job)};
    art.showsThings = true;

    int nextGid = kFirstGid;
    const auto addTileset = [&](const Tileset& tileset, const std::string& image) {
        Json json{{"firstgid", nextGid}, {"image", image}};
        json.update(tileset.tiledJson(art.tileSize));
        nextGid += json["tilecount"].get<int>();
        art.tilesets.push_back(std::move(json));
    };
    if (job.styling.tileset) addTileset(ground, referenceTo(ground.picture(), job));
    const int stoneGid = nextGid;
    const OwnPicture picture = stonePictureOf(stoneKindOf(map));
    art.pictures = pictureToWrite(job, picture, art.tileSize);
    addTileset(tilesetFor(map), textOf(pathOfPicture(job, picture).filename()));

    const auto addLayer = [&](const char* name, const std::vector<PlacedTile>& placed) {
        Grid<uint32_t> gids(art.size.x, art.size.y);
        for (const auto& [at, tile] : placed) gids[at] = stoneGid + tile;
        art.layers.push_back({name, gidsText(art.size, job.cancel, [&](Point p) { return gids[p]; })});
    };
    art.layers.push_back(groundLayer(job, ground, art));
    if (!job.styling.tileset) addLayer("decoration", ground.decoration(map.tiles, map.tiles.bounds()));
    const ThingTiles things = thingTiles(thingsOn(map), map.tiles.bounds());
    addLayer("fixtures", things.fixtures);
    addLayer("sprites", things.sprites);
    return art;
}

}  // namespace

TiledArt tiledArt(const Export& job) {
    if (job.path.empty())
        throw BadInput("a Tiled map needs -o FILE, because its tileset's picture goes beside it");
    return job.styling.look == Look::Stone ? autotiledArt(job) : flatArt(job);
}

}  // namespace wrn
