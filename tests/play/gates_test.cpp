#include "analysis/contents.hpp"
#include "analysis/gated_walk.hpp"
#include "analysis/zones.hpp"
#include "core/text.hpp"
#include "play/explorer.hpp"
#include "play/walker.hpp"
#include "support/catch.hpp"
#include "support/maze.hpp"
#include "support/pictures.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

/// Walls, keys and doors of all kinds, strewn with no plan. Many of these cannot be solved.
std::vector<std::string> randomPicture(Random& random) {
    const Rect inner{1, 1, random.between(3, 12), random.between(2, 8)};
    std::vector<std::string> rows(inner.height + 2, std::string(inner.width + 2, '#'));
    forEachTile(inner, [&](Point p) { rows[p.y][p.x] = random.below(4) == 0 ? '#' : '.'; });
    const auto put = [&](char symbol) {
        rows[random.between(1, inner.height)][random.between(1, inner.width)] = symbol;
    };
    for (const char symbol : std::string_view("AAABBBCC}v{^?++abc")) {
        if (random.below(3) != 0) put(symbol);
    }
    rows[1][1] = 'S';
    rows[inner.height][inner.width] = 'G';
    return rows;
}

std::string zonesAlong(const Dungeon& map, int y) {
    const Grid<uint8_t> zones = zonesOf(map);
    std::string text;
    for (int x = 0; x < zones.width(); ++x) text += map.tiles.open[{x, y}] ? cat(int{zones[{x, y}]}) : "#";
    return text;
}

}  // namespace

// clang-format off
TEST_CASE("a one-way door is entered and left only toward its side, and what lies behind is out of reach", "[play]") {
    const Dungeon map = mapFromPicture({"#######",
                                        "#.S}.G#",
                                        "#######"});
    Walker walker(map, {});
    REQUIRE(walker.stepTo({3, 1}));
    CHECK_FALSE(walker.stepTo({2, 1}));
    REQUIRE(walker.stepTo({4, 1}));
    CHECK_FALSE(walker.stepTo({3, 1}));
    CHECK(walker.entityAt({3, 1}) != nullptr);
    for (const int x : {1, 2, 3}) CHECK_FALSE(walker.knowledge().reachable({x, 1}));
    CHECK(walker.knowledge().reachable(map.goal));
}

TEST_CASE("a key opens all of its locks, also those that were seen before it was found", "[play]") {
    const Dungeon map = mapFromPicture({"#########",
                                        "#.ASaA.G#",
                                        "#########"});
    Walker walker(map, {});
    CHECK_FALSE(walker.knowledge().reachable({2, 1}));
    REQUIRE(walker.stepTo({4, 1}));
    for (const int x : {2, 5}) CHECK(walker.knowledge().reachable({x, 1}));
    for (const int x : {3, 2, 3, 4, 5}) REQUIRE(walker.stepTo({x, 1}));
}

TEST_CASE("the shortest walk fetches a key only where that saves steps", "[play]") {
    const auto stepsWithKeyAt = [](const std::string& hall) {
        return shortestGatedWalk(mapFromPicture({"###########",
                                                 hall + "SAG#",
                                                 "#######.#.#",
                                                 "#######.?.#",
                                                 "#######.{.#",
                                                 "#######...#",
                                                 "###########"})).size() - 1;
    };
    CHECK(stepsWithKeyAt("#....a.") == 6);
    CHECK(stepsWithKeyAt("#a.....") == 10);
}

TEST_CASE("a key on the start is in hand from the first step", "[play]") {
    Dungeon map = mapFromPicture({"#####", "#aAG#", "#####"});
    map.start = {1, 1};
    CHECK(shortestGatedWalk(map).size() == 3);
}

TEST_CASE("a zone is named for the key that first opens it, whatever secret or one-way door leads there too", "[play]") {
    const Dungeon map = mapFromPicture({"##############",
                                        "#.CScC.aA.}.G#",
                                        "###?#.#..#####",
                                        "###...{..#####",
                                        "##############"});
    CHECK(zonesAlong(map, 1) == "#330033311111#");
    CHECK(zonesAlong(map, 2) == "###0#3#33#####");
}

TEST_CASE("a key's steps are those to the nearest of its locks, and a key without one has none", "[play]") {
    CHECK(fewestKeySteps(mapFromPicture({"############", "#A....a.AbG#", "############"})) == 2);
    CHECK(fewestKeySteps(mapFromPicture({"#####", "#SaG#", "#####"})) == 0);
}
// clang-format on

TEST_CASE(
    "among any doors the shortest walk is that of a search over tiles and keys, and the explorer gets "
    "through unless a player can get stuck",
    "[play]") {
    Random random(12);
    int unsolvable = 0;
    int explored = 0;
    for (int trial = 0; trial < trials(3000); ++trial) {
        const std::vector<std::string> rows = randomPicture(random);
        INFO(join(rows, "\n"));
        Dungeon map = mapFromPicture(rows);
        const oracle::Maze maze = oracle::mazeOfTiles(map);
        const std::vector<Point> walk = shortestGatedWalk(map);
        REQUIRE(std::ssize(walk) - 1 == oracle::fewestMoves(maze));
        REQUIRE((walk.empty() || oracle::isLawful(map, walk)));
        unsolvable += int{walk.empty()};
        if (oracle::prospectsIn(maze).canGetStuck) continue;
        ++explored;
        map.settings.sight = static_cast<SightShape>(trial % 3);
        map.settings.sightRadius = random.between(1, 6);
        REQUIRE(oracle::isLawful(map, explore(map).trail));
    }
    CHECK(unsolvable > trials(300));
    CHECK(explored > trials(300));
}

}  // namespace wrn::test
