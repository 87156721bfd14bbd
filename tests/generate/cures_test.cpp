#include <functional>

#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/demands.hpp"
#include "support/designs.hpp"

/// Faults that users of dungeon generators often report, each with the parameter that cures it.
namespace wrn::test {
namespace {

using Fault = std::function<bool(const Dungeon&)>;

/// The recipe shows the fault. With the cure, neither its seed nor any of many others does.
void checkCured(const Recipe& recipe, std::string_view cure, const Fault& shows) {
    CHECK(shows(mapOf(recipe)));
    Recipe cured = Overrides(cure).appliedTo(recipe);
    for (int trial = 0; trial < trials(300); ++trial, ++cured.seed) {
        const Dungeon map = mapOf(cured);
        if (shows(map)) FAIL(reportOf(map));
    }
}

bool hasDoorsOneTileApart(const Dungeon& map) {
    bool found = false;
    map.tiles.doors.forEach([&](Point door) {
        for (const Point step : {kSteps[0], kSteps[1]})
            found = found || (map.tiles.open[door + step] && map.tiles.doors[door + step * 2]);
    });
    return found;
}

bool isBlockedBySolidItems(const Dungeon& map) {
    oracle::Rows rows = oracle::rowsOf(map);
    for (const Entity& item : oracle::entitiesOf(map, EntityKind::Item)) rows[item.at.y][item.at.x] = '#';
    return oracle::regionsOf(rows, ".,+").size() > 1;
}

bool hasLockToSlipRound(const Dungeon& map) {
    for (const Entity& lock : oracle::entitiesOf(map, EntityKind::Lock)) {
        oracle::Rows rows = oracle::walledUp(oracle::rowsOf(map), Rect::of(lock.at));
        for (std::vector<Point> todo{map.start}; !todo.empty();) {
            const Point at = todo.back();
            todo.pop_back();
            if (at == map.goal) return true;
            forEachTile(Rect::of(at).grown(1), [&](Point next) {
                if (std::exchange(rows[next.y][next.x], '#') != '#') todo.push_back(next);
            });
        }
    }
    return false;
}

bool hasThinWall(const Dungeon& map) {
    bool found = false;
    map.tiles.open.forEach([&](Point p) {
        for (const Point step : {kSteps[0], kSteps[1]})
            found = found || (!map.tiles.open[p + step] && map.tiles.walkable(p + step * 2));
    });
    return found;
}

}  // namespace

TEST_CASE("tidy keeps doors apart", "[generate]") {
    checkCured(recipeOf("seed=0", "keep"), "tidy=true", hasDoorsOneTileApart);
}

TEST_CASE("tidy keeps solid items out of the way", "[generate]") {
    checkCured(recipeOf("seed=2", "keep"), "tidy=true", isBlockedBySolidItems);
}

TEST_CASE("tidy leaves no diagonal gap that leads round a lock", "[generate]") {
    checkCured(recipeOf("locks=3 seed=40"), "tidy=true", hasLockToSlipRound);
}

TEST_CASE("tidy takes keys away from their locks", "[generate]") {
    const auto isNear = [](const std::string& settings) {
        const double steps = oracle::designMetricsOf(mapOf(settings, "keep")).at("key_steps");
        return steps > 0 && steps <= 5;
    };
    CHECK(isNear("seed=19"));
    CHECK_FALSE(isNear("seed=19 tidy=true"));
    int near = 0;
    for (int seed = 0; seed < trials(500); ++seed) near += int{isNear(cat("tidy=true seed=", seed))};
    CHECK(near == 0);
}

TEST_CASE("wall_thickness leaves no wall of one tile", "[generate]") {
    checkCured(recipeOf("gap=6 seed=1", "keep"), "wall_thickness=2", hasThinWall);
    checkCured(recipeOf("seed=1", "caves"), "wall_thickness=2", hasThinWall);
}

TEST_CASE("corridor_width lets a large creature cross the caves", "[generate]") {
    checkCured(recipeOf("seed=0", "caves"), "corridor_width=2", [](const Dungeon& map) {
        return oracle::reachOfSquare(map, oracle::rowsOf(map), 2)[map.goal.y][map.goal.x] != 'o';
    });
}

TEST_CASE("align_stairs keeps the stairs from leading into rock", "[generate]") {
    checkCured(recipeOf("", "keep"), "align_stairs=true", [](const Dungeon& map) {
        return !mapOf(Overrides("floor=2").appliedTo(map.recipe)).tiles.walkable(map.goal);
    });
}

TEST_CASE("crow_flies gives every pairing the same ends", "[generate]") {
    for (int seed = 0; seed < trials(100); ++seed) {
        const auto endsWith = [&](const char* pairing) {
            const Dungeon map = mapOf(cat("start_goal=crow_flies seed=", seed, " pairing=", pairing));
            return std::pair(map.start, map.goal);
        };
        for (const char* pairing : {"order", "nearest", "sibling"})
            REQUIRE(endsWith(pairing) == endsWith("mst"));
    }
}

}  // namespace wrn::test
