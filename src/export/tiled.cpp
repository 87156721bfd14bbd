#include "export/tiled.hpp"

#include <utility>

#include "analysis/contents.hpp"
#include "analysis/rooms.hpp"
#include "core/text.hpp"
#include "export/tiled_art.hpp"
#include "generate/floors.hpp"
#include "pictures/xml.hpp"
#include "serial/map_json.hpp"
#include "tileset/tiled_xml.hpp"

namespace wrn {
namespace {

/// The release of Tiled whose files these follow. Readers such as pytiled_parser fail without it.
constexpr const char* kTiledVersion = "1.8.2";

Json property(std::string_view name, std::string_view type, const Json& value) {
    return {{"name", name}, {"type", type}, {"value", value}};
}

/// The map as Tiled's JSON, short of the tile data. The XML is made from it, so the two cannot differ.
class TiledMap {
public:
    TiledMap(const Dungeon& map, const TiledArt& art) : map_(map), art_(art) {
        for (const TileLayer& tiles : art.layers) {
            Json& layer = addLayer(tiles.name, "tilelayer");
            if (tiles.offset != 0) layer.update({{"offsetx", tiles.offset}, {"offsety", tiles.offset}});
            layer.update({{"width", art.size.x}, {"height", art.size.y}, {"data", Json::array()}});
        }
        addObjectLayer("rooms");
        for (size_t id = 0; id < map_.rooms.size(); ++id) addRoom(id);
        addObjectLayer("doors");
        map_.tiles.doors.forEach([&](Point tile) { addObject("door", "", Rect::of(tile)); });
        for (const auto& [name, tile] : {std::pair("start", map_.start), std::pair("goal", map_.goal)}) {
            addObjectLayer(name);
            if (map_.hasEnds()) addObject(name, name, Rect::of(tile));
        }
        addObjectLayer("contents");
        const int firstEntityId = nextObjectId_;
        const std::vector<RoomId> rooms = roomsOfEntities(map_);
        for (size_t i = 0; i < rooms.size(); ++i) addEntity(map_.entities[i], rooms[i], firstEntityId);
        markObjectsAsAreas();
    }

    Json finish() && {
        Json json{{"type", "map"},
                  {"version", "1.8"},
                  {"tiledversion", kTiledVersion},
                  {"compressionlevel", -1},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"width", art_.size.x},
                  {"height", art_.size.y},
                  {"tilewidth", art_.tileSize},
                  {"tileheight", art_.tileSize},
                  {"infinite", false},
                  {"nextlayerid", layers_.size() + 1},
                  {"nextobjectid", nextObjectId_},
                  {"tilesets", art_.tilesets}};
        // The seed is text, because Tiled's integers are signed.
        json["properties"] = {property("floor", "int", map_.recipe.floor),
                              property("recipe", "string", jsonText(recipeJson(map_.recipe))),
                              property("seed", "string", cat(map_.recipe.seed)),
                              property("generator", "string", generatorNameOf(map_))};
        if (map_.outside) json["properties"].erase(1);  // It has no recipe.
        if (const Band* band = bandOf(map_.recipe))
            json["properties"].push_back(property("band", "string", band->name));
        json["layers"] = std::move(layers_);
        return json;
    }

private:
    Json& addLayer(std::string_view name, const char* type) {
        layers_.push_back({{"id", layers_.size() + 1},
                           {"name", name},
                           {"type", type},
                           {"x", 0},
                           {"y", 0},
                           {"opacity", 1},
                           {"visible", true}});
        return layers_.back();
    }

    /// Where tiles show the things, their rectangles are hidden.
    void addObjectLayer(const char* name) {
        addLayer(name, "objectgroup")
            .update({{"visible", !art_.showsThings},
                     {"draworder", "topdown"},

                     {"objects", Json::array()}});
    }

    Json& addObject(std::string_view type, const std::string& name, Rect area) {
        Json& objects = layers_.back()["objects"];
        objects.push_back({{"id", nextObjectId_++},
                           {"name", name},
                           {"type", type},
                           {"x", area.x * art_.tileSize},
                           {"y", area.y * art_.tileSize},
                           {"width", area.width * art_.tileSize},
                           {"height", area.height * art_.tileSize},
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

    /// Godot's YATI and SuperTiled2Unity would make each plain rectangle solid.
    void markObjectsAsAreas() {
        for (Json& layer : layers_) {
            if (!layer.contains("objects")) continue;
            layer["properties"].push_back(property("unity:IsTrigger", "bool", true));
            for (Json& object : layer["objects"])
                object["properties"].push_back(property("godot_node_type", "string", "area"));
        }
    }

    const Dungeon& map_;
    const TiledArt& art_;
    int nextObjectId_ = 1;
    Json layers_ = Json::array();
};

}  // namespace

std::vector<OutputFile> writeTmx(const Export& job) {
    TiledArt art = tiledArt(job);
    const Json model = TiledMap(job.map, art).finish();
    const pugi::xml_document document;  // Its nodes are handles, through which it is filled.
    addDeclaration(document);
    const pugi::xml_node map = addTiledElement(document, "map", model);
    const Json& layers = model["layers"];
    for (size_t i = 0; i < layers.size(); ++i) {
        const bool hasTiles = i < art.layers.size();
        const pugi::xml_node layer = addTiledElement(map, hasTiles ? "layer" : "objectgroup", layers[i]);
        if (hasTiles) {
            addTiledElement(layer, "data", {{"encoding", "csv"}}).text() =
                cat('\n', std::exchange(art.layers[i].gids, {}), '\n').c_str();
        }
    }
    art.pictures.push_back({job.path, xmlText(document)});
    return std::move(art.pictures);
}

std::vector<OutputFile> writeTmj(const Export& job) {
    TiledArt art = tiledArt(job);
    // The tiles go into the empty lists as text: as JSON values, a large map's would take hundreds of
    // megabytes.
    constexpr std::string_view kData = R"("data":[)";
    std::string text = jsonText(TiledMap(job.map, art).finish()) + '\n';
    size_t at = 0;
    for (const TileLayer& layer : art.layers) {
        at = text.find(kData, at) + kData.size();
        text.insert(at, layer.gids);
    }
    art.pictures.push_back({job.path, std::move(text)});
    return std::move(art.pictures);
}

}  // namespace wrn
