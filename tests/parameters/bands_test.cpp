#include "parameters/bands.hpp"

#include "generate/generate.hpp"
#include "parameters/presets.hpp"
#include "support/catch.hpp"
#include "support/designs.hpp"

namespace wrn::test {
namespace {

Band bandFrom(int from, std::string_view preset, std::string_view settings) {
    Band band{"Below", from};
    usePreset(band, preset);
    const Overrides overrides(settings);
    for (const Setting& setting : overrides.settings()) setInBand(band, *setting.parameter, setting.value);
    return band;
}

Recipe banded(const Recipe& base, const std::vector<Band>& bands) {
    return edited(base, [&](Design& design) { design.bands = bands; });
}

Recipe onFloor(Recipe recipe, int floor) {
    recipe.floor = floor;
    return recipe;
}

}  // namespace

TEST_CASE("a band lies over the base from its floor until the next band", "[parameters]") {
    const Recipe recipe =
        banded(recipeOf("gap=4 items=1"), {bandFrom(3, "", "gap=5"), bandFrom(6, "", "items=2")});
    for (const auto& [floor, gap, items] :
         {std::array{2, 4, 1}, {3, 5, 1}, {5, 5, 1}, {6, 4, 2}, {100, 4, 2}}) {
        const Dungeon map = mapOf(onFloor(recipe, floor));
        CHECK(map.settings.gap == gap);
        CHECK(std::ssize(map.entities) == items);
        CHECK(map.recipe == onFloor(recipe, floor));
    }
    CHECK(mapOf(onFloor(recipe, 2)).tiles == mapOf("gap=4 floor=2").tiles);
}

TEST_CASE("a band's preset resets all but the five parameters of the whole dungeon", "[parameters]") {
    Random random(26);
    for (int trial = 0; trial < 50; ++trial) {
        const Recipe base =
            randomDesign(random, Overrides("seed=9 floor=4 tidy=true align_stairs=true contents_seed=5"));
        const Recipe laid = inBand(banded(base, {bandFrom(2, "caves", "items=3")}));
        CHECK(differences(presetNamed("caves").recipe, laid) ==
              Overrides("seed=9 floor=4 tidy=true align_stairs=true contents_seed=5 items=3"));
    }
}

TEST_CASE("a band's lists replace the base's, and its shapes merge by name", "[parameters]") {
    const Recipe base = onFloor(cryptDesign(), 2);
    Band band{"Below", 2};
    band.pins.emplace();
    band.spawns = {{EntityKind::Prop, "barrel"}};
    band.shapes = {Shape({"ossuary", {"+.+"}}), Shape({"cell", {".."}})};
    const Dungeon map = mapOf(banded(base, {band}));
    const Design& design = *map.settings.design;
    CHECK(design.pins.empty());
    CHECK(design.spawns == band.spawns);
    CHECK(design.shapes == band.shapes);
    CHECK(design.specialRooms == base.design->specialRooms);
    CHECK(std::count_if(map.rooms.begin(), map.rooms.end(), [&](const Room& room) {
              return map.tagOf(room) == "lair" && room.area() == 3;
          }) == 1);
}

TEST_CASE("a band's preset brings the lists that it has, and leaves the others", "[parameters]") {
    const Recipe base = onFloor(cryptDesign(), 2);
    const Design& fortress = *presetNamed("fortress").recipe.design;
    const Recipe laid = inBand(banded(base, {bandFrom(2, "fortress", "")}));
    CHECK(laid.design->specialRooms == fortress.specialRooms);
    CHECK(laid.design->spawns == fortress.spawns);
    CHECK(laid.design->pins == base.design->pins);
    CHECK(laid.design->shapes.size() == fortress.shapes.size() + 1);
}

TEST_CASE("growth counts from the band's first floor", "[parameters]") {
    const Recipe recipe = banded(recipeOf("map_growth=10 enemies=2 enemy_growth=3"), {bandFrom(4, "", "")});
    for (const auto& [floor, width, enemies] : {std::array{3, 72, 8}, {4, 60, 2}, {6, 72, 8}}) {
        const Dungeon map = mapOf(onFloor(recipe, floor));
        CHECK(map.tiles.width() == width);
        CHECK(std::ssize(map.entities) == enemies);
    }
}

TEST_CASE("setting a parameter writes it into the base and every band", "[parameters]") {
    Recipe recipe = banded({}, {bandFrom(2, "", "items=5"), bandFrom(3, "keep", ""), bandFrom(4, "", "")});
    parameterNamed("items").set(recipe, 1);
    for (int floor = 1; floor <= 4; ++floor) CHECK(inBand(onFloor(recipe, floor)).items == 1);
    CHECK(inBand(Overrides("items=7 floor=3").appliedTo(recipe)).items == 7);
}

TEST_CASE("a band sets neither the seed nor the floor, and bands do not nest", "[parameters]") {
    CHECK_THROWS_WITH(bandFrom(2, "", "seed=1"), mentions("seed belongs to the whole dungeon"));
    CHECK_THROWS_WITH(bandFrom(2, "", "floor=2"), mentions("floor belongs to the whole dungeon"));
    CHECK_THROWS_WITH(bandFrom(2, "descent", ""), mentions("descent") && mentions("do not nest"));
}

}  // namespace wrn::test
