#include "core/text.hpp"
#include "generate/generate.hpp"
#include "parameters/flow_builder.hpp"
#include "parameters/presets.hpp"
#include "serial/document.hpp"
#include "support/catch.hpp"
#include "support/designs.hpp"
#include "support/flows.hpp"

namespace wrn::test {

TEST_CASE("a flow's room keeps the size that it was given, and grows only if its links need more wall",
          "[flows]") {
    Flow flow = starFlow(8, 1);
    flow.rooms[0].width = flow.rooms[0].height = Interval{3, 3};
    for (int seed = 0; seed < trials(40); ++seed) {
        const Dungeon fits = mapOf(flowRecipe(flow, cat("seed=", seed)));
        CHECK(Point{fits.rooms[0].width, fits.rooms[0].height} == Point{3, 3});
        const Dungeon grown = mapOf(flowRecipe(flow, cat("wall_thickness=3 seed=", seed)));
        CHECK(Point{grown.rooms[0].width, grown.rooms[0].height} == Point{5, 5});
    }
}

TEST_CASE("a flow's rooms keep their sizes when another room is added", "[flows]") {
    const Dungeon before = mapOf(flowRecipe(FlowBuilder().way({"a", "b", "c"}).between("a", "c")));
    const Dungeon after = mapOf(flowRecipe(FlowBuilder().way({"new", "a", "b", "c"}).between("a", "c")));
    for (size_t room = 0; room < before.rooms.size(); ++room) {
        CHECK(after.rooms[room + 1].width == before.rooms[room].width);
        CHECK(after.rooms[room + 1].height == before.rooms[room].height);
    }
}

TEST_CASE("the contents seed moves a flow's keys and changes no tile, also between corridors of two widths",
          "[flows]") {
    Recipe recipe =
        Overrides("corridor_width=3 side_corridor_width=1").appliedTo(presetNamed("crypt").recipe);
    for (recipe.seed = 0; std::cmp_less(recipe.seed, trials(30)); ++recipe.seed) {
        const Dungeon first = mapOf(recipe);
        const Dungeon second = mapOf(Overrides("contents_seed=1").appliedTo(recipe));
        CHECK(second.tiles == first.tiles);
        CHECK(second.entities != first.entities);
    }
}

TEST_CASE("extra rooms grow with the floor, and warn if no room can take one", "[flows]") {
    const size_t drawn = defaultFlow().rooms.size();
    CHECK(mapOf(flowRecipe({}, "extra_rooms=4 room_count_growth=50 floor=3")).rooms.size() == drawn + 8);

    Recipe shut = flowRecipe(FlowBuilder().way({"in", "out"}).shapes("in", {"cell"}).between("in", "out"),
                             "extra_rooms=2");
    shut.design.edit([](Design& design) { design.shapes = {Shape({"cell", {"+..", "..."}})}; });
    CHECK(mapOf(shut).warnings == std::vector<Warning>{{WarningKind::SideRooms, "extra_rooms", 2, 0,
                                                        Advice::ExtraRoomsNeedEntrances}});
}

TEST_CASE("a band's flow replaces the base's, and stairs beside it warn that they are not aligned",
          "[flows]") {
    const Recipe recipe = parseDocument(R"({"preset": "keep", "align_stairs": true, "flow": "hub", "bands": [
        {"from": 2, "recipe": {"generator": "flow"}}, {"from": 3, "recipe": {"generator": "flow", "flow": "two_ways"}},
        {"from": 4, "recipe": {"preset": "crypt"}}]})")
                              .recipe;
    const auto onFloor = [&](int floor) { return mapOf(Overrides(cat("floor=", floor)).appliedTo(recipe)); };
    const auto secondRoomOf = [](const Dungeon& map) { return std::string(map.tagOf(map.rooms[1])); };
    CHECK(secondRoomOf(onFloor(2)) == "hub");
    CHECK(secondRoomOf(onFloor(3)) == "fork");
    CHECK(secondRoomOf(onFloor(4)) == "porch");
    const std::vector<Warning> warnings = onFloor(1).warnings;
    CHECK(std::any_of(warnings.begin(), warnings.end(), [](const Warning& warning) {
        return warning.advice == Advice::StairsNeedAlignedNeighbor;
    }));
}

TEST_CASE("a flow whose rooms cannot fit the largest map says so", "[flows]") {
    Dungeon map;
    Workspace work;
    const std::optional<Problem> problem = generate(
        flowRecipe(starFlow(4, 2),
                   "room_width_min=3000 room_width_max=3000 room_height_min=3000 room_height_max=3000"),
        map, work);
    CHECK(problem.value_or(Problem{}).kind == ProblemKind::LayoutTooLarge);
}

}  // namespace wrn::test
