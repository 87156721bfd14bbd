#include "core/text.hpp"
#include "generate/generate.hpp"
#include "measure/enforce.hpp"
#include "parameters/bands.hpp"
#include "serial/document.hpp"
#include "serial/map_json.hpp"
#include "support/catch.hpp"
#include "support/designs.hpp"
#include "support/oracle.hpp"

namespace wrn::test {
namespace {

bool isUnaligned(const Dungeon& map) {
    return std::any_of(map.warnings.begin(), map.warnings.end(),
                       [](const Warning& warning) { return warning.kind == WarningKind::Stairs; });
}

/// Aligned floors of three generators and sizes, from floors 1, 3 and 5.
Recipe threeBands() {
    return edited(Overrides("align_stairs=true").appliedTo(cryptDesign()), [](Design& design) {
        design.bands = {{"Caves", 3}, {"Halls", 5}};
        usePreset(design.bands[0], "caves");
        usePreset(design.bands[1], "bsp");
    });
}

Dungeon floorOf(Recipe recipe, int floor) {
    recipe.floor = floor;
    return mapOf(recipe);
}

}  // namespace

TEST_CASE("aligned floors start where the one above ended, across bands too", "[generate]") {
    Recipe recipe = threeBands();
    int warned = 0;
    for (recipe.seed = 0; recipe.seed < 1U * trials(60); ++recipe.seed) {
        Dungeon above = floorOf(recipe, 1);
        for (int floor = 2; floor <= 6; ++floor) {
            const Dungeon map = floorOf(recipe, floor);
            CAPTURE(recipe.seed, floor);
            REQUIRE(map.start == above.goal);
            REQUIRE(oracle::brokenRule(map).empty());
            CHECK(manhattan(map.start, map.goal) >= map.tiles.width() / 3);
            warned += int{isUnaligned(map)};
            above = map;
        }
    }
    CHECK(warned == 0);
}

TEST_CASE("the stairs of a random design meet, or one of the two floors warns", "[generate]") {
    Random random(25);
    int met = 0;
    for (int trial = 0; trial < trials(500); ++trial) {
        Recipe recipe = randomDesign(random, Overrides("align_stairs=true"));
        Dungeon above;
        Dungeon below;
        Workspace work;
        if (generate(recipe, above, work)) continue;
        ++recipe.floor;
        if (generate(recipe, below, work) || (above.board && below.board)) continue;
        met += int{above.goal == below.start};
        if (above.goal != below.start && !isUnaligned(above) && !isUnaligned(below))
            FAIL(reportOf(above) << reportOf(below));
    }
    CHECK(met > trials(350));
}

TEST_CASE("enforcing moves no stairs, and the map's recipe records them", "[generate]") {
    const std::vector<Rule> rules{Rule("path_length > 90")};
    Recipe recipe = threeBands();
    Dungeon map;
    Workspace work;
    int rerolled = 0;
    for (recipe.seed = 0; recipe.seed < 8; ++recipe.seed) {
        for (recipe.floor = 1; recipe.floor <= 6; ++recipe.floor) {
            CAPTURE(recipe.seed, recipe.floor);
            REQUIRE_FALSE(generateEnforced(recipe, rules, map, work));
            const Dungeon plain = mapOf(recipe);
            CHECK(map.pathLength > 90);
            CHECK((map.start == plain.start && map.goal == plain.goal));
            CHECK(mapOf(map.recipe) == map);
            CHECK(mapJson(mapOf(parseDocument(mapJson(map)).recipe)) == mapJson(map));
            rerolled += int{map.recipe.seed != recipe.seed};
        }
    }
    CHECK(rerolled > 8);
}

TEST_CASE("a new seed or floor drops the stairs that a map's recipe records", "[generate]") {
    const Recipe asked = threeBands();
    for (const char* change : {"seed=77", "floor=2"}) {
        CHECK(mapOf(Overrides(change).appliedTo(mapOf(asked).recipe)) ==
              mapOf(Overrides(change).appliedTo(asked)));
    }
}

TEST_CASE("stairs warn beside a board or an unaligned floor, and under a pinned end", "[generate]") {
    for (const char* settings : {"generator=board", "align_stairs=false"}) {
        const Setting setting = Overrides(settings).settings()[0];
        const Recipe recipe = edited(recipeOf("align_stairs=true", "keep"), [&](Design& design) {
            design.bands = {{"Odd", 3}, {"Even", 4}};
            setInBand(design.bands[0], *setting.parameter, setting.value);
        });
        for (const int floor : {1, 2, 4, 5}) {
            CAPTURE(settings, floor);
            CHECK(isUnaligned(floorOf(recipe, floor)) == (floor == 2 || floor == 4));
        }
    }
    const Rect porch{30, 17, 6, 5};
    const Dungeon pinned = mapOf(edited(recipeOf("align_stairs=true floor=2", "keep"), [&](Design& design) {
        design.pins = {{porch, false, "porch", {RoomPlace::Start}}};
    }));
    CHECK(pinned.start == porch.center());
    CHECK(isUnaligned(pinned));
}

}  // namespace wrn::test
