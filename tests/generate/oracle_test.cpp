#include <functional>

#include "support/catch.hpp"
#include "support/designs.hpp"
#include "support/survey.hpp"

namespace wrn::test {
namespace {

const Room& roomTagged(const Dungeon& map, std::string_view tag) {
    return *std::find_if(map.rooms.begin(), map.rooms.end(),
                         [&](const Room& room) { return map.tagOf(room) == tag; });
}

Entity& thingNamed(Dungeon& map, std::string_view name) {
    return *std::find_if(map.entities.begin(), map.entities.end(),
                         [&](const Entity& entity) { return entity.name == name; });
}

/// Makes the map claim another design than the one that it was made from.
void claim(Dungeon& map, const std::function<void(Design&)>& change) {
    map.recipe.design.edit(change);
    map.settings.design.edit(change);
}

}  // namespace

TEST_CASE("the oracle names the rule that a spoilt design breaks", "[generate]") {
    const Dungeon good = mapOf(cryptDesign());
    REQUIRE(good.warnings.empty());
    REQUIRE(oracle::brokenRule(good).empty());
    const Room lair = roomTagged(good, "lair");
    const Room hoard = roomTagged(good, "hoard");
    const oracle::Opening gate = oracle::openingsIn(oracle::rowsOf(good), hoard).at(0);

    const std::vector<std::pair<const char*, std::function<void(Dungeon&)>>> spoilers{
        {"tile for tile", [&](Dungeon& map) { map.tiles.carve(Rect::of(lair.corner()), Tile::Floor); }},
        {"a mark comes out", [](Dungeon& map) { thingNamed(map, "wight").level = 99; }},
        {"a missing spawn has its warning",
         [](Dungeon& map) { std::erase_if(map.entities, [](const Entity& e) { return e.name == "coin"; }); }},
        {"next to an opening",
         [&](Dungeon& map) { thingNamed(map, "coin").at = gate.outside[0] - gate.outward; }},
        {"in one of its spots",
         [](Dungeon& map) {
             map.entities.push_back({EntityKind::Prop, map.start + kSteps[0], 0, -1, "stray"});
         }},
        {"without random contents",
         [](Dungeon& map) {
             std::find_if(map.entities.begin(), map.entities.end(), [](const Entity& entity) {
                 return entity.kind == EntityKind::Item && entity.name.empty();
             })->at = map.start + kSteps[0];
         }},
        {"a pin stays", [](Dungeon& map) { claim(map, [](Design& d) { ++d.pins[0].area.x; }); }},
        {"nothing is dug in rock",
         [&](Dungeon& map) { claim(map, [&](Design& d) { d.pins[1].area = lair.bounds(); }); }},
        {"a missing room has its warning",
         [](Dungeon& map) { claim(map, [](Design& d) { d.specialRooms.push_back({"well"}); }); }},
        {"a dead end has one opening",
         [](Dungeon& map) {
             claim(map, [](Design& d) { d.specialRooms[1].role.place = RoomPlace::DeadEnd; });
         }},
        {"every way to the goal leads through",
         [](Dungeon& map) {
             claim(map, [](Design& d) { d.specialRooms[2].role = {RoomPlace::BeforeGoal}; });
         }},
        {"the one door that it asks for",
         [](Dungeon& map) { claim(map, [](Design& d) { d.specialRooms[2].role.door = DoorKind::Secret; }); }},
        {"a square of corridor_width", [](Dungeon& map) { map.recipe.corridorWidth = 2; }},
        {"the stairs that the recipe records", [](Dungeon& map) { map.recipe.alignStairs = true; }},
    };
    for (const auto& [rule, spoil] : spoilers) {
        Dungeon map = good;
        spoil(map);
        CHECK_THAT(oracle::brokenRule(map), mentions(rule));
    }
}

TEST_CASE("the oracle finds what an untidy map or a thin wall breaks", "[generate]") {
    Dungeon untidy = mapOf("seed=0", "keep");
    untidy.recipe.tidy = true;
    CHECK_THAT(oracle::brokenRule(untidy), mentions("two doors"));
    Dungeon thin = mapOf("seed=1 gap=6", "keep");
    thin.recipe.wallThickness = 2;
    CHECK_THAT(oracle::brokenRule(thin), mentions("no wall is thinner"));
}

TEST_CASE("the oracle mirrors a shape before it turns it clockwise", "[generate]") {
    const Drawing drawing{"hook", {"+. ", "柱.."}};
    CHECK(oracle::turned(drawing, 1) == oracle::Symbols{{"柱", "+"}, {".", "."}, {".", "#"}});
    CHECK(oracle::turned(drawing, 5) == oracle::Symbols{{".", "#"}, {".", "."}, {"柱", "+"}});
}

}  // namespace wrn::test
