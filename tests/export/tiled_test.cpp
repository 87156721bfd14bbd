#include <map>
#include <set>

#include "core/text.hpp"
#include "export/formats.hpp"
#include "image/png.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/recipes.hpp"
#include "support/tilesets.hpp"
#include "tileset/autotiler.hpp"

namespace wrn::test {
namespace {

ExportOptions inStone(std::shared_ptr<const Tileset> tileset = {}, std::optional<int> tileSize = {}) {
    const Styling styling{.look = Look::Stone, .tileset = std::move(tileset)};
    return {.tileSize = tileSize.value_or(usualTileSize(formatOf("map.tmx"), styling)), .styling = styling};
}

void exportTiled(const Dungeon& map, const std::filesystem::path& path, const ExportOptions& options) {
    writeFiles(formatOf(path).write({map, path, options}));
}

void runTiledTool(const Sandbox& box, const std::string& command) {
    const Sandbox::Result result =
        box.run("QT_QPA_PLATFORM=offscreen HOME=$PWD/.. XDG_RUNTIME_DIR=$PWD/.. " + command);
    INFO(result.err);
    REQUIRE(result.status == 0);
}

Image drawnByTiled(const Sandbox& box, const std::string& name) {
    runTiledTool(box, cat("tmxrasterizer --no-smoothing ", name, " drawn.png"));
    return readPng(box / "drawn.png");
}

Image drawnByWarren(const Dungeon& map, const Tileset& tileset, int side) {
    Image picture = paintTerrain(tileset, map.tiles, map.tiles.bounds(), side);
    paintThings(picture, thingsOn(map), map.tiles.bounds(), side);
    return picture;
}

/// The map as Tiled understands it: read by Tiled, and saved as JSON.
Json readByTiled(const Sandbox& box, const std::string& name) {
    runTiledTool(box, cat("tiled --export-map json ", name, " theirs.json"));
    return Json::parse(box.read("theirs.json"));
}

/// By tile id: the x, y, width and height of each collision shape.
std::map<int, std::vector<Rect>> collisionsOf(const Json& tileset) {
    std::map<int, std::vector<Rect>> shapes;
    for (const Json& tile : tileset["tiles"]) {
        if (!tile.contains("objectgroup")) continue;
        for (const Json& object : tile["objectgroup"]["objects"]) {
            shapes[tile["id"]].push_back({object["x"].get<int>(), object["y"].get<int>(),
                                          object["width"].get<int>(), object["height"].get<int>()});
        }
    }
    return shapes;
}

/// The tile centres at which the first layer is solid where the map is open, or the reverse.
int wronglySolid(const Json& tiled, const Tiles& tiles) {
    const Json& layer = tiled["layers"][0];
    const int side = tiled["tilewidth"];
    const int width = layer["width"];
    const Point offset{layer.value("offsetx", 0), layer.value("offsety", 0)};
    auto shapes = collisionsOf(tiled["tilesets"][0]);
    int wrong = 0;
    forEachTile(tiles.bounds(), [&](Point tile) {
        const Point pixel = tile * side + Point{side / 2, side / 2} - offset;
        const int id = layer["data"][pixel.y / side * width + pixel.x / side].get<int>() - 1;
        const bool solid = std::ranges::any_of(
            shapes[id], [&](Rect shape) { return shape.contains(Point{pixel.x % side, pixel.y % side}); });
        wrong += int{solid == tiles.open[tile]};
    });
    return wrong;
}

bool hasTiledProperty(const Json& owner, const char* name, const char* type, const Json& value) {
    return std::ranges::any_of(owner["properties"], [&](const Json& property) {
        return property["name"] == name && property["type"] == type && property["value"] == value;
    });
}

}  // namespace

TEST_CASE("Tiled draws a stone map as Warren does, pixel for pixel", "[export][tiled]") {
    const Sandbox box;
    const Dungeon crypt = mapOf("seed=3", "crypt");
    const Dungeon small = mapFromPicture({"#######", "#S.m.!#", "#..a..#", "##A#?##", "#G,}..#"});
    const Dungeon patterns = mapOfEveryPattern();
    for (const auto& [map, name, side] :
         {std::tuple(&crypt, "map.tmx", 16), std::tuple(&crypt, "map.tmj", 16),
          std::tuple(&patterns, "map.tmx", 16), std::tuple(&small, "map.tmj", 48)}) {
        CAPTURE(name, side, map->tiles.width());
        exportTiled(*map, box / name, inStone({}, side));
        CHECK(differingPixels(drawnByTiled(box, name), drawnByWarren(*map, tilesetFor(*map), side)) == 0);
    }
    REQUIRE(box.cli("generate --preset keep --style stone -o keep.tmx").status == 0);
    REQUIRE(box.cli("generate --preset keep --style stone -o keep.png").status == 0);
    CHECK(differingPixels(drawnByTiled(box, "keep.tmx"), readPng(box / "keep.png")) == 0);
}

TEST_CASE("Tiled draws a cave as Warren does, from the tile ids and Wang set of masonry", "[export][tiled]") {
    const Sandbox box;
    Dungeon cave = mapOf("width=48 height=32", "caves");
    cave.entities.push_back({EntityKind::Secret, cave.start});
    const std::filesystem::path png = box / "cave.png";
    writeFiles(formatOf(png).write({cave, png, inStone()}));
    exportTiled(cave, box / "cave.tmx", inStone());
    CHECK(differingPixels(drawnByTiled(box, "cave.tmx"), readPng(png)) == 0);
    CHECK(stoneTileset(StoneKind::Cave).tiledJson(kStoneTileSide) ==
          stoneTileset(StoneKind::Masonry).tiledJson(kStoneTileSide));
}

TEST_CASE("a stone export replaces Warren's own picture of the other kind, and keeps a painted one",
          "[export][tiled]") {
    const Sandbox box;
    const Dungeon keep = mapFromPicture({"#SG#"});
    Dungeon cave = keep;
    cave.settings = mapOf("width=48 height=32", "caves").settings;
    const auto pictureAfter = [&](const Dungeon& map, int tileSize) {
        exportTiled(map, box / "map.tmx", inStone({}, tileSize));
        return box.read("map-stone.png");
    };
    const std::string masonry = pictureAfter(keep, 16);
    const std::string rock = pictureAfter(cave, 16);
    CHECK((rock != masonry));
    CHECK(pngSize(pictureAfter(keep, 32)) == pngSize(masonry) * 2);
    CHECK((pictureAfter(cave, 16) == rock));

    Image painted = readPng(box / "map-stone.png");
    painted[0] = rgb(0xFF0000);
    const std::string bytes = encodePngWithAlpha(painted);
    box.write("map-stone.png", bytes);
    CHECK((pictureAfter(keep, 16) == bytes));
}

TEST_CASE("each stone tile has the Wang id and the look that its neighbours call for, in every pattern",
          "[export][tiled]") {
    const Sandbox box;
    const Dungeon map = mapOfEveryPattern();
    const Tiles& tiles = map.tiles;
    exportTiled(map, box / "map.tmx", inStone());
    const Json tiled = readByTiled(box, "map.tmx");
    const Json& set = tiled["tilesets"][0]["wangsets"][0];
    REQUIRE(set["type"] == "mixed");
    std::map<int, WangId> wangIds;
    for (const Json& tile : set["wangtiles"]) wangIds[tile["tileid"]] = tile["wangid"].get<WangId>();
    const Image sheet = readPng(box / "map-stone.png");
    const int columns = tiled["tilesets"][0]["columns"];

    std::set<std::pair<bool, int>> seen;
    int wrongIds = 0;
    int wrongRims = 0;
    forEachTile(tiles.bounds(), [&](Point tile) {
        const int id = tiled["layers"][0]["data"][tile.y * tiles.width() + tile.x].get<int>() - 1;
        const Point center = Point{id % columns, id / columns} * kStoneTileSide + Point{8, 8};
        int neighbors = 0;
        for (size_t i = 0; i < kWangSteps.size(); ++i) {
            const Point step = kWangSteps[i];
            neighbors |= int{tiles.walkable(tile + step)} << i;
            const bool allWall = allTouchingAre(false, tiles, tile, step);
            wrongIds += int{set["colors"][wangIds.at(id)[i] - 1]["name"] != (allWall ? "Wall" : "Floor")};
            // A wall is dark rock toward other walls, and has a light rim toward the open and round each
            // face.
            const bool byFace = tiles.walkable(tile + Point{step.x, 1}) || tiles.walkable(tile + Point{0, 1});
            const bool onFace = step.y >= 0 && tiles.walkable(tile + Point{0, 1});
            const Color color =
                sheet[center + Point{step.x > 0 ? 5 : step.x * 6, step.y > 0 ? 5 : step.y * 6}];
            const bool isRock = color.r + color.g + color.b < 3 * 60;
            if (!tiles.open[tile] && !onFace) wrongRims += int{isRock != (allWall && !byFace)};
        }
        seen.emplace(tiles.open[tile], neighbors);
    });
    CHECK(seen.size() == 2 * 256);
    CHECK(wrongIds == 0);
    CHECK(wrongRims == 0);

    // The manual gives this range of walls to games.
    for (const Json& tile : tiled["tilesets"][0]["tiles"])
        CHECK((tile["type"] == "wall") == (tile["id"] < 283));

    // The brush needs a tile that it may take for each of the 47 patterns, and must never take a wall for
    // floor.
    std::set<WangId> paintable;
    for (const Json& tile : tiled["tilesets"][0]["tiles"]) {
        const auto found = wangIds.find(tile["id"]);
        if (found == wangIds.end() || tile.value("probability", 1.) == 0) continue;
        paintable.insert(found->second);
        CHECK(tile["type"] == (std::ranges::count(found->second, 1) == 8 ? "floor" : "wall"));
    }
    CHECK(paintable.size() == 47);
}

TEST_CASE("Tiled draws a map in the user's corner, edge or mixed set as Warren does, with solid walls",
          "[export][tiled]") {
    const Sandbox box;
    box.run("mkdir 'my art' maps");
    Dungeon map = mapOfEveryPattern();
    map.entities.push_back({EntityKind::Item, {7, 25}});
    SampleTileset turned{"corner", {}, "<transformations hflip='1' vflip='0' rotate='1'/>"};
    for (const int id : {0, 1, 3, 5, 7, 15}) turned.tiles.push_back(cornerSample().tiles[id]);
    for (const auto& [sample, name] :
         {std::pair(cornerSample(), "maps/map.tmx"), std::pair(turned, "maps/map.tmj"),
          std::pair(edgeSample(), "maps/map.tmj"), std::pair(blobSample(2), "maps/map.tmx")}) {
        CAPTURE(sample.type, name);
        sample.write(box, "my art");
        const auto tileset = readTileset(box / "my art/art.tsx", "Sand", "Brick");
        exportTiled(map, box / name, inStone(tileset));
        CHECK_THAT(box.read(name), mentions("\"../my art/art.png\""));
        // Tiled's picture begins where the offset layer does.
        const int offset = sample.type == "corner" ? kSampleSide / 2 : 0;
        const Image ours = drawnByWarren(map, *tileset, kSampleSide);
        CHECK(differingPixels(partOf(drawnByTiled(box, name), {offset, offset, ours.width(), ours.height()}),
                              ours) == 0);
        if (sample.extra.empty() && sample.type != "edge")
            CHECK(wronglySolid(readByTiled(box, name), map.tiles) == 0);
    }
}

TEST_CASE("the user's tileset is embedded with its names, properties, shapes and animations",
          "[export][tiled]") {
    const Sandbox box;
    SampleTileset sample = cornerSample();
    sample.extra = R"(<tile id='15' type='壁 &lt;&amp;&quot;' probability='0.5'><properties>
        <property name='hot' type='bool' value='true'/><property name='depth' type='float' value='1.5'/>
        <property name='説明'>"data":[
two</property></properties>
        <objectgroup draworder='index' id='2'><object id='1' x='1' y='2'><polygon points='0,0 3.5,0 0,2'/></object>
        <object id='2' x='0' y='0' width='2' height='2'><ellipse/></object></objectgroup>
        <animation><frame tileid='15' duration='100'/><frame tileid='14' duration='50'/></animation></tile>)";
    sample.write(box);
    runTiledTool(box, "tiled --export-tileset json art.tsx art.tsj");
    // Tiled keeps the id of a tile's object group from XML, and drops it from JSON.
    const auto withoutGroupId = [](Json tileset) {
        tileset["tiles"][0]["objectgroup"].erase("id");
        return tileset;
    };
    const Json original = withoutGroupId(Json::parse(box.read("art.tsj")));
    for (const auto& [source, name] : {std::pair("art.tsx", "map.tmj"), std::pair("art.tsj", "map.tmx")}) {
        exportTiled(mapFromPicture({"#SG#"}), box / name,
                    inStone(readTileset(box / source, "Sand", "Brick")));
        const Json embedded = withoutGroupId(readByTiled(box, name)["tilesets"][0]);
        for (const char* key : {"name", "image", "margin", "spacing", "tilecount", "tiles", "wangsets"}) {
            CAPTURE(name, key);
            CHECK(embedded[key].dump() == original[key].dump());
        }
    }
}

TEST_CASE("in Godot and Unity the walls of a Tiled map are solid, and its objects are not",
          "[export][tiled]") {
    const Sandbox box;
    Dungeon map = mapOf("", "keep");
    const std::string name = "宝 <b>&\"data\":[";
    map.entities.push_back({EntityKind::Prop, map.start, 0, -1, name});
    for (const ExportOptions& options : {ExportOptions(), inStone()}) {
        for (const char* file : {"地図.tmx", "地図.tmj"}) {
            exportTiled(map, box / file, options);
            const Json tiled = readByTiled(box, file);
            CHECK(wronglySolid(tiled, map.tiles) == 0);
            std::vector<std::string> layers;
            for (const Json& layer : tiled["layers"]) {
                if (!layer.contains("objects")) continue;
                layers.push_back(layer["name"]);
                CHECK(hasTiledProperty(layer, "unity:IsTrigger", "bool", true));
                for (const Json& object : layer["objects"])
                    CHECK(hasTiledProperty(object, "godot_node_type", "string", "area"));
            }
            CHECK(join(layers, " ") == "rooms doors start goal contents");
            CHECK(tiled["layers"].back()["objects"].back()["name"] == name);
        }
    }
}

TEST_CASE("a stone export keeps painted pictures, and refuses a tile size that its art cannot have",
          "[export][tiled]") {
    const Sandbox box;
    const Dungeon map = mapFromPicture({"#SG#"});
    const std::filesystem::path path = box / "map.tmx";
    box.write("map-tiles.png", "painted");
    exportTiled(map, path, inStone({}, 32));
    const Point large = pngSize(box.read("map-stone.png"));
    exportTiled(map, path, inStone());
    const Point size = pngSize(box.read("map-stone.png"));
    CHECK(large == size * 2);

    const std::string painted = encodePng(Image(size.x, size.y), "");
    box.write("map-stone.png", painted);
    exportTiled(map, path, inStone());
    CHECK_THROWS_WITH(exportTiled(map, path, inStone({}, 32)), mentions("map-stone.png"));
    CHECK(box.read("map-stone.png") == painted);
    CHECK(box.read("map-tiles.png") == "painted");

    CHECK_THROWS_WITH(exportTiled(map, path, inStone({}, 24)), mentions("16, 32 or another multiple"));
    cornerSample().write(box);
    const auto tileset = readTileset(box / "art.tsx", "Sand", "Brick");
    for (const int tileSize : {12, kUsualTileSize})
        CHECK_THROWS_WITH(exportTiled(map, path, inStone(tileset, tileSize)), mentions("which is 6"));
}

}  // namespace wrn::test
