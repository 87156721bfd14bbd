#include "export/tiled.hpp"

#include <algorithm>

#include "analysis/contents.hpp"
#include "analysis/rooms.hpp"
#include "core/text.hpp"
#include "export/csv.hpp"
#include "export/xml.hpp"
#include "generate/floors.hpp"
#include "generate/generators.hpp"
#include "image/png.hpp"

namespace wrn {
namespace {

constexpr int kTileKinds = 4;
/// A layer's data holds global ids: a tile's id in the tileset plus this, since 0 means no tile.
constexpr int kFirstGid = 1;
/// The release of Tiled whose files these follow. Readers such as pytiled_parser fail without it.
constexpr const char* kTiledVersion = "1.8.2";

Json property(std::string_view name, std::string_view type, const Json& value) {
    return {{"name", name}, {"type", type}, {"value", value}};
}

/// The map as Tiled's JSON, short of the tile data. The XML is made from it, so the two cannot differ.
class TiledMap {
public:
    explicit TiledMap(const Export& job) : map_(job.map), tileSize_(job.tileSize) {
        addLayer("tiles", "tilelayer")
            .update(
                {{"width", map_.tiles.width()}, {"height", map_.tiles.height()}, {"data", Json::array()}});
        addObjectLayer("rooms");
        for (size_t id = 0; id < map_.rooms.size(); ++id) addRoom(id);
        addObjectLayer("doors");
        map_.tiles.doors.forEach([&](Point tile) { addObject("door", "", Rect::of(tile)); });
        for (const auto& [name, tile] : {std::pair("start", map_.start), std::pair("goal", map_.goal)}) {
            addObjectLayer(name);
            addObject(name, name, Rect::of(tile));
        }
        addObjectLayer("contents");
        const int firstEntityId = nextObjectId_;
        const std::vector<RoomId> rooms = roomsOfEntities(map_);
        for (size_t i = 0; i < rooms.size(); ++i) addEntity(map_.entities[i], rooms[i], firstEntityId);
    }

    Json finish(const std::string& imageName) && {
        const Json tileset{{"firstgid", kFirstGid},
                           {"name", "warren"},
                           {"tilewidth", tileSize_},
                           {"tileheight", tileSize_},
                           {"tilecount", kTileKinds},
                           {"columns", kTileKinds},
                           {"margin", 0},
                           {"spacing", 0},
                           {"image", imageName},
                           {"imagewidth", kTileKinds * tileSize_},
                           {"imageheight", tileSize_}};
        Json json{{"type", "map"},
                  {"version", "1.8"},
                  {"tiledversion", kTiledVersion},
                  {"compressionlevel", -1},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"width", map_.tiles.width()},
                  {"height", map_.tiles.height()},
                  {"tilewidth", tileSize_},
                  {"tileheight", tileSize_},
                  {"infinite", false},
                  {"nextlayerid", layers_.size() + 1},
                  {"nextobjectid", nextObjectId_},
                  {"tilesets", Json::array({tileset})}};
        // The seed is text, because Tiled's integers are signed.
        json["properties"] = {property("floor", "int", map_.recipe.floor),
                              property("recipe", "string", jsonText(recipeJson(map_.recipe))),
                              property("seed", "string", cat(map_.recipe.seed)),
                              property("generator", "string", generatorOf(map_.settings).name)};
        if (const Band* band = bandOf(map_.recipe))
            json["properties"].push_back(property("band", "string", band->name));
        json["layers"] = std::move(layers_);
        return json;
    }

private:
    Json& addLayer(const char* name, const char* type) {
        layers_.push_back({{"id", layers_.size() + 1},
                           {"name", name},
                           {"type", type},
                           {"x", 0},
                           {"y", 0},
                           {"opacity", 1},
                           {"visible", true}});
        return layers_.back();
    }

    void addObjectLayer(const char* name) {
        addLayer(name, "objectgroup").update({{"draworder", "topdown"}, {"objects", Json::array()}});
    }

    Json& addObject(std::string_view type, const std::string& name, Rect area) {
        Json& objects = layers_.back()["objects"];
        objects.push_back({{"id", nextObjectId_++},
                           {"name", name},
                           {"type", type},
                           {"x", area.x * tileSize_},
                           {"y", area.y * tileSize_},
                           {"width", area.width * tileSize_},
                           {"height", area.height * tileSize_},
                           {"rotation", 0},
                           {"visible", true}});
        return objects.back();
    }

    void addRoom(size_t id) {
        const Room& room = map_.rooms[id];
        // Games look rooms up by these names, so they stay numbers, though YATI takes those only from JSON.
        Json& object = addObject("room", map_.board ? cellId(map_.board->rooms[id].cell) : cat(id), room);
        if (!idOf(map_, room).empty())
            object["properties"].push_back(property("id", "string", idOf(map_, room)));
        if (const Shape* shape = map_.shapeOf(room))
            object["properties"].push_back(property("shape", "string", shape->name()));
        if (!map_.tagOf(room).empty())
            object["properties"].push_back(property("tag", "string", map_.tagOf(room)));
    }

    /// The entities' objects are numbered in the map's order, from `firstEntityId`.
    void addEntity(const Entity& entity, RoomId room, int firstEntityId) {
        Json& object = addObject(nameOf(entity.kind), entity.lock >= 0 ? cat(symbolOf(entity)) : entity.name,
                                 Rect::of(entity.at));
        if (entity.kind == EntityKind::Enemy)
            object["properties"].push_back(property("level", "int", entity.level));
        if (entity.lock >= 0) object["properties"].push_back(property("lock", "int", entity.lock));
        if (const Entity* lock = entity.kind == EntityKind::Key ? map_.lockFor(entity) : nullptr) {
            const auto index = static_cast<int>(lock - map_.entities.data());
            object["properties"].push_back(property("opens", "object", firstEntityId + index));
        }
        if (room != kNoRoom) object["properties"].push_back(property("room", "int", room));
        if (entity.kind == EntityKind::OneWay)
            object["properties"].push_back(property("side", "string", kSideNames[entity.side]));
    }

    const Dungeon& map_;
    int tileSize_;
    int nextObjectId_ = 1;
    Json layers_ = Json::array();
};

std::filesystem::path tilesetPath(const Export& job) {
    if (job.path.empty())
        throw BadInput("a Tiled map needs -o FILE, because its tileset's picture goes beside it");
    // Tiled reads a name with a colon as a URL, and XML can hold neither control characters nor broken UTF-8.
    // The trip through JSON replaces bytes that are not UTF-8.
    std::string name = Json::parse(jsonText(textOf(job.path.stem()) + "-tiles.png"));
    std::replace_if(
        name.begin(), name.end(), [](unsigned char c) { return c < ' ' || c == ':' || c == '\\'; }, '_');
    return job.path.parent_path() / pathOf(name);
}

std::string plainTileset(int tileSize) {
    Image image(kTileKinds * tileSize, tileSize);
    forEachTile(image.bounds(), [&](Point pixel) { image[pixel] = kDarkPalette.tiles[pixel.x / tileSize]; });
    return encodePng(image, "");
}

/// The tileset's picture. There is no file to write if the one beside the map has the right size, since the
/// user may have painted it, or if the map goes to a device, beside which no file belongs.
std::vector<OutputFile> tilesetToWrite(const Export& job) {
    const std::filesystem::path path = tilesetPath(job);
    std::error_code ignored;
    if (namesOpenStream(job.path) || std::filesystem::is_character_file(job.path, ignored)) return {};
    if (std::filesystem::exists(path, ignored)) {
        const std::string old = readFile(path);
        const Point size = pngSize(old);
        const Point needed{kTileKinds * job.tileSize, job.tileSize};
        if (size == needed) return {};
        if (size.y < 1 || size.y > kMaxTileSize || old != plainTileset(size.y)) {
            throw BadInput(cat('\'', textOf(path), "' is not Warren's own tileset, nor a PNG of ", needed.x,
                               " x ", needed.y,
                               " pixels; change the tile size or the map's name, or move it away"));
        }
    }
    return {{path, plainTileset(job.tileSize)}};
}

/// The plain members of an object, as attributes, less those that XML says in another way.
Json attributesOf(const Json& object, std::initializer_list<std::string_view> except) {
    Json attributes;
    for (const auto& item : object.items()) {
        if (item.value().is_primitive() && std::ranges::find(except, item.key()) == except.end())
            attributes[item.key()] = item.value();
    }
    return attributes;
}

void addProperties(pugi::xml_node element, const Json& owner) {
    if (!owner.contains("properties")) return;
    const pugi::xml_node list = addElement(element, "properties");
    // Tiled leaves out the default type, and older libGDX throws on seeing it.
    for (const Json& item : owner["properties"])
        addElement(list, "property", item["type"] == "string" ? attributesOf(item, {"type"}) : item);
}

}  // namespace

std::vector<OutputFile> writeTmx(const Export& job) {
    std::vector<OutputFile> files = tilesetToWrite(job);
    const Json model = TiledMap(job).finish(textOf(tilesetPath(job).filename()));
    const pugi::xml_document document;  // Its nodes are handles, through which it is filled.
    addDeclaration(document);
    const pugi::xml_node map = addElement(document, "map", attributesOf(model, {"type", "compressionlevel"}));
    addProperties(map, model);
    const Json& tileset = model["tilesets"][0];
    addElement(
        addElement(map, "tileset", attributesOf(tileset, {"image", "imagewidth", "imageheight"})), "image",
        {{"source", tileset["image"]}, {"width", tileset["imagewidth"]}, {"height", tileset["imageheight"]}});
    for (const Json& layer : model["layers"]) {
        const bool tiles = layer.contains("data");
        const pugi::xml_node element =
            addElement(map, tiles ? "layer" : "objectgroup", attributesOf(layer, {"type"}));
        if (tiles) {
            addElement(element, "data", {{"encoding", "csv"}}).text() =
                cat('\n', tileNumbers(job.map.tiles, kFirstGid, ",\n"), '\n').c_str();
            continue;
        }
        for (const Json& object : layer["objects"])
            addProperties(addElement(element, "object", object), object);
    }
    files.push_back({job.path, xmlText(document)});
    return files;
}

std::vector<OutputFile> writeTmj(const Export& job) {
    std::vector<OutputFile> files = tilesetToWrite(job);
    // The tiles go into the empty list as text: as JSON values, a large map's would take hundreds of
    // megabytes.
    constexpr std::string_view kData = R"("data":[)";
    std::string text = jsonText(TiledMap(job).finish(textOf(tilesetPath(job).filename()))) + '\n';
    text.insert(text.find(kData) + kData.size(), tileNumbers(job.map.tiles, kFirstGid, ",\n"));
    files.push_back({job.path, std::move(text)});
    return files;
}

}  // namespace wrn
