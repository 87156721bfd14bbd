#include <numbers>
#include <set>

#include "image/png.hpp"
#include "parameters/presets.hpp"
#include "picture_support.hpp"
#include "serial/json.hpp"
#include "support/designs.hpp"

namespace wrn::test {
namespace {

/// The border between two tiles, as the sum of their places.
using TileEdge = std::pair<int, int>;

std::multiset<TileEdge> edgesBetweenOpenAndWall(const Tiles& tiles) {
    std::multiset<TileEdge> edges;
    tiles.open.forEach([&](Point tile) {
        for (const Point step : kSteps) {
            if (!tiles.walkable(tile + step)) edges.emplace(2 * tile.x + step.x, 2 * tile.y + step.y);
        }
    });
    return edges;
}

/// In half tiles.
Point vttPlace(const Json& point) {
    return {static_cast<int>(point["x"].get<double>() * 2), static_cast<int>(point["y"].get<double>() * 2)};
}

/// What is wrong with the file's walls and doors, or nothing.
std::string faultOfVtt(const Json& file, const Tiles& tiles) {
    std::multiset<TileEdge> edges;
    for (const Json& line : file["line_of_sight"]) {
        if (line.front() != line.back()) return "a loop is open";
        int lastSide = sideToward(vttPlace(line[line.size() - 2]), vttPlace(line.back()));
        for (size_t i = 1; i < line.size(); ++i) {
            const Point from = vttPlace(line[i - 1]);
            const Point to = vttPlace(line[i]);
            if ((from.x == to.x) == (from.y == to.y)) return "a wall is not along the grid";
            const int side = sideToward(from, to);
            if (std::exchange(lastSide, side) == side) return "a straight run is in pieces";
            for (int half = 1; half < manhattan(from, to); half += 2) {
                const Point middle = from + kSteps[side] * half;
                edges.emplace(middle.x - 1, middle.y - 1);
            }
        }
    }
    if (edges != edgesBetweenOpenAndWall(tiles)) return "the walls are not the edges of the open tiles";

    BitGrid doors(tiles.width(), tiles.height());
    for (const Json& portal : file["portals"]) {
        const Point middle = vttPlace(portal["position"]);
        const Point a = vttPlace(portal["bounds"][0]);
        const Point b = vttPlace(portal["bounds"][1]);
        doors.set({middle.x / 2, middle.y / 2});
        if (a + b != middle * 2 || manhattan(a, b) != 2) return "a door does not span its tile";
        if (!edges.contains({a.x - 1, a.y - 1}) || !edges.contains({b.x - 1, b.y - 1}))
            return "there is a gap beside a door";
        if (portal["rotation"].get<double>() != Approx(a.x == b.x ? std::numbers::pi / 2 : 0))
            return "a door is turned wrongly";
        if (portal["closed"] != true || portal["freestanding"] != false) return "a door lets sight through";
    }
    return doors == tiles.doors ? "" : "the portals are not the doors";
}

Image imageOfVtt(const Json& file) {
    return decodePng(fromBase64(file["image"].get<std::string>()), kMaxImagePixels);
}

}  // namespace

TEST_CASE("a tabletop's walls are the edges of the open tiles, and its doors leave no gap", "[export]") {
    std::vector<Dungeon> maps;
    for (const Preset& preset : presets()) {
        for (int seed = 0; seed < trials(10); ++seed)
            maps.push_back(mapOf(cat("seed=", seed, " floor=", 1 + seed, " door_percent=100"), preset.name));
    }
    Random random(13);
    for (int trial = 0; trial < trials(200); ++trial) {
        if (auto map = firstTry(trial % 2 == 0 ? randomRecipe(random) : randomDesign(random)))
            maps.push_back(std::move(*map));
    }
    for (const Dungeon& map : maps) {
        const std::string fault =
            faultOfVtt(Json::parse(exportedBytes("dd2vtt", map, {.tileSize = 1})), map.tiles);
        if (!fault.empty()) FAIL(fault << '\n' << reportOf(map));
    }
    CHECK(maps.size() > presets().size() * trials(10));
}

TEST_CASE("a tabletop's file has all that importers read, and a picture of just the map", "[export]") {
    const Dungeon map = mapOf("seed=2", "keep");
    Dungeon bare = map;
    bare.entities.clear();
    for (const Look look : kAllLooks) {
        const ExportOptions options{.tileSize = 10, .styling = {look}};
        const std::string text = exportedBytes("dd2vtt", map, options);
        const Json file = Json::parse(text);
        CHECK(file["format"].dump() == "0.3");
        CHECK(file["resolution"].dump() ==
              R"({"map_origin":{"x":0,"y":0},"map_size":{"x":72,"y":40},"pixels_per_grid":10})");
        CHECK(file.at("lights").dump() + file.at("objects_line_of_sight").dump() == "[][]");
        CHECK(file.at("environment").at("ambient_light").dump() == R"("ffffffff")");
        CHECK(imageOfVtt(file).bounds() == Rect{0, 0, 720, 400});
        CHECK((text == exportedBytes("dd2vtt", bare, options)));  // It shows no tokens.
    }
}

TEST_CASE("on a tabletop, a secret door is a door in the rock for the game master, and wall for the players",
          "[export]") {
    const Dungeon map = mapOf("seed=2", "crypt");
    const Point secret = std::ranges::find(map.entities, EntityKind::Secret, &Entity::kind)->at;
    const Json master = Json::parse(exportedBytes("dd2vtt", map, {.tileSize = 1}));
    CHECK(faultOfVtt(master, map.tiles).empty());
    CHECK(imageOfVtt(master)[secret] == kDarkPalette[Tile::Wall]);

    const Json players =
        Json::parse(exportedBytes("dd2vtt", map, {.tileSize = 1, .audience = Audience::Players}));
    const Image picture = imageOfVtt(players);
    Tiles pictured = map.tiles;
    forEachTile(picture.bounds(), [&](Point tile) {
        if (picture[tile] != kDarkPalette[Tile::Wall]) return;
        pictured.open.clear(tile);
        pictured.doors.clear(tile);
    });
    CHECK_FALSE(pictured.open[secret]);
    CHECK(faultOfVtt(players, pictured).empty());
}

}  // namespace wrn::test
