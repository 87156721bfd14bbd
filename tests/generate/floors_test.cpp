#include "analysis/zones.hpp"
#include "core/text.hpp"
#include "generate/generate.hpp"
#include "measure/enforce.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

TEST_CASE("a floor is the same whether or not those above it were made", "[generate]") {
    for (const char* preset : {"keep", "bsp", "caves", "board"}) {
        Recipe recipe = recipeOf("route_growth=2 enemies=5", preset);
        Dungeon map;
        Workspace work;
        for (recipe.floor = 1; recipe.floor <= 3; ++recipe.floor) REQUIRE_FALSE(generate(recipe, map, work));
        CHECK(map == mapOf("route_growth=2 enemies=5 floor=3", preset));
        CHECK(map.tiles != mapOf("floor=2", preset).tiles);
        CHECK(mapOf("map_growth=9 room_size_growth=9 room_count_growth=9 route_growth=9", preset).tiles ==
              mapOf("", preset).tiles);
    }
}

TEST_CASE("a board floor starts on the exit above it, unless that is switched off", "[generate]") {
    for (int seed = 0; seed < trials(20); ++seed) {
        const auto boardOn = [&](int floor, const char* rest) {
            return mapOf(cat("route_growth=3 start_area=center seed=", seed, " floor=", floor, rest), "board")
                .board.value_or(Board());
        };
        for (const int floor : {2, 3, 4, 5, 30, 100}) {
            CHECK(boardOn(floor, "").rooms[0].cell == boardOn(floor - 1, "").exit);
            CHECK(Rect{2, 2, 4, 4}.contains(boardOn(floor, " start_on_exit=off").rooms[0].cell));
        }
    }
}

TEST_CASE("enforced board floors still start on the exit above", "[generate]") {
    const std::vector<Rule> rules{Rule("route_length = 12")};
    Dungeon map;
    Workspace work;
    int rerolled = 0;
    for (int seed = 0; seed < 10; ++seed) {
        Recipe recipe = recipeOf(cat("start_cell=C7 seed=", seed), "board");
        for (Point entrance{2, 6}; recipe.floor <= 5; ++recipe.floor) {
            REQUIRE_FALSE(generateEnforced(recipe, rules, map, work));
            const Board board = map.board.value_or(Board());
            CHECK(board.routeLength == 12);
            CHECK(board.rooms[0].cell == entrance);
            CHECK(mapOf(map.recipe) == map);
            entrance = board.exit;
            rerolled += int{map.recipe.seed != recipe.seed};
        }
    }
    CHECK(rerolled > 25);

    const Recipe third = recipeOf("floor=3 route_growth=9", "board");
    REQUIRE_FALSE(generateEnforced(third, std::vector{Rule("rooms > 1")}, map, work));
    CHECK(map.tiles == mapOf(third).tiles);
    CHECK(generateEnforced(third, rules, map, work).value_or(Problem()).earlierFloor == 2);
}

TEST_CASE("each floor adds its share of the first, to the nearest whole number", "[generate]") {
    const auto onFloor3 = [](const char* settings) { return mapOf(cat("floor=3 ", settings)); };
    CHECK(onFloor3("map_growth=10").tiles.bounds() == Rect{0, 0, 72, 36});  // Not 73, as compounding gives.
    CHECK(onFloor3("map_growth=1 width=74 height=75").tiles.bounds() == Rect{0, 0, 75, 77});  // 75.48, 76.5
    CHECK(onFloor3("room_count_growth=25 target_rooms=5").rooms.size() == 8);
    CHECK(onFloor3("room_count_growth=50 attempts=3 width=900 height=900").rooms.size() == 6);
    CHECK(onFloor3("enemies=2 enemy_growth=3").entities.size() == 8);
    const Dungeon larger = onFloor3("room_size_growth=25 room_width_max=4 room_height_max=3");
    for (const Rect room : larger.rooms) CHECK(Point{room.width, room.height} == Point{6, 5});
    const Dungeon board =
        onFloor3("generator=board route_length_max=10 route_growth=2 side_rooms=4 room_count_growth=25");
    CHECK(board.board.value_or(Board()).routeLength == 14);
    CHECK(board.rooms.size() == 14 + 6);
}

TEST_CASE("growth stops at the limits", "[generate]") {
    CHECK(mapSize(recipeOf("floor=100 map_growth=100")) == Point{4096, 3000});
    CHECK(mapSize(recipeOf("floor=100 room_size_growth=100", "board")) == Point{4096, 4096});
    CHECK(oracle::brokenRule(mapOf("floor=100 room_size_growth=100")).empty());
    CHECK(oracle::brokenRule(mapOf("floor=100", "keep")).empty());
}

TEST_CASE("contents change no tile but a lock's", "[generate]") {
    Random random(8);
    for (int trial = 0; trial < trials(1500); ++trial) {
        const Recipe recipe = randomRecipe(random, Overrides("locks=4 items=9 enemies=9"));
        Dungeon map;
        Workspace work;
        if (generate(recipe, map, work)) continue;
        Dungeon bare = mapOf(Overrides("locks=0 items=0 enemies=0 enemy_growth=0").appliedTo(recipe));
        for (const Entity& entity : map.entities) {
            if (entity.kind == EntityKind::Lock) bare.tiles.carve(Rect::of(entity.at), Tile::Door);
        }
        REQUIRE(std::tie(bare.tiles, bare.rooms, bare.links, bare.start, bare.goal) ==
                std::tie(map.tiles, map.rooms, map.links, map.start, map.goal));
    }
}

TEST_CASE("among loops and crossings a lock still cuts, or is left out with a warning", "[generate]") {
    for (const char* pairing : {"order", "mst"}) {
        int locked = 0;
        int warned = 0;
        for (int seed = 0; seed < 400; ++seed) {
            const Dungeon map = mapOf(cat("locks=3 loop_percent=30 pairing=", pairing, " seed=", seed));
            REQUIRE(oracle::brokenRule(map).empty());
            locked += int{!map.entities.empty()};
            warned += int{!map.warnings.empty()};
        }
        CHECK(std::min(locked, warned) > 20);
    }
}

TEST_CASE("keep's keys force detours, its locks are spread and its items lie off the way", "[generate]") {
    double path = 0;
    double solution = 0;
    double span = 0;
    double itemDetour = 0;
    double floorDetour = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const Dungeon map = mapOf(cat("seed=", seed), "keep");
        const oracle::Steps there = oracle::stepsFrom(oracle::rowsOf(map), map.start);
        const oracle::Steps back = oracle::stepsFrom(oracle::rowsOf(map), map.goal);
        const auto detour = [&](Point p) { return there[p.y][p.x] + back[p.y][p.x] - map.pathLength; };
        std::vector<int> locks;
        for (const Entity& entity : map.entities) {
            if (entity.kind == EntityKind::Item) itemDetour += detour(entity.at) / 6.0;
            if (entity.kind == EntityKind::Lock) locks.push_back(there[entity.at.y][entity.at.x]);
            if (entity.kind == EntityKind::Key) REQUIRE(zonesOf(map)[entity.at] == entity.lock);
        }
        for (const Rect room : map.rooms)
            floorDetour += detour(room.center()) / static_cast<double>(map.rooms.size());
        REQUIRE(solvingRoute(map).size() == map.pathLength + map.detours + 1U);
        path += map.pathLength;
        solution += map.pathLength + map.detours;
        span += locks.back() - locks.front();
    }
    CHECK(solution > 1.8 * path);
    CHECK(span > 0.35 * path);
    CHECK(itemDetour > 1.4 * floorDetour);
}

TEST_CASE("loops leave keep's keys their side rooms", "[generate]") {
    // A key in a room on the way costs at most 10 steps.
    const auto keysOnTheWay = [](const char* settings) {
        int keys = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const Dungeon map = mapOf(cat(settings, " seed=", seed), "keep");
            const oracle::Steps there = oracle::stepsFrom(oracle::rowsOf(map), map.start);
            const oracle::Steps back = oracle::stepsFrom(oracle::rowsOf(map), map.goal);
            for (const Entity& key : map.entities) {
                const auto [x, y] = key.at;
                keys += int{key.kind == EntityKind::Key && there[y][x] + back[y][x] - map.pathLength <= 10};
            }
        }
        return keys;
    };
    const int looped = keysOnTheWay("");
    CHECK(looped < 0.15 * 600);
    CHECK(looped < 2 * keysOnTheWay("loop_percent=0"));
}

TEST_CASE("the text format shows contents, with a key and its lock as one letter", "[generate]") {
    const Dungeon map = mapOf("locks=1 items=1 enemies=1", "keep");
    const std::vector<std::string> rows = split(mapText(map), '\n');
    std::string symbols;
    for (const Entity& entity : map.entities) symbols += rows[entity.at.y][entity.at.x];
    CHECK(symbols == "aA!m");
}

}  // namespace wrn::test
