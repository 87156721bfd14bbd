// The flow editor, with real input.

#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "window/driver.hpp"

namespace wrn::test {
namespace {

void doubleClick(Driver& window, Point pixel) {
    window.burst([&] {
        window.click(pixel);
        window.click(pixel);
    });
}

void dragFromRim(Driver& window, int room, Point to) {
    window.drag(window.at(cat("flow/room", room), 0.5, 1), to);
}

/// The sentence under the diagram, or empty while the flow is sound.
std::string faultOnShow(const Driver& window) {
    for (const auto& landmark : window.report()["landmarks"].items()) {
        if (landmark.key().starts_with("flow/fault/")) return landmark.key();
    }
    return "";
}

}  // namespace

TEST_CASE("a flow is drawn with the mouse, checked as it grows, and laid out beside its diagram") {
    const Sandbox box;
    box.write("few.json", R"({"view": {"population": {"count": 5}}})");
    Launch launch = Launch::forExploring(cat("'", (box / "few.json").string(), "'"));
    launch.waitsForWorkers = true;
    Driver window(box, launch);
    window.pick("generator", "Flow");
    window.click("flow/open");
    window.pick("flow/starters", "Two rooms");
    const Point mapCorner = window.at("map0", 0, 0);

    doubleClick(window, window.at("flow/canvas", 0.15, 0.15));
    CHECK_THAT(faultOnShow(window), mentions("room1"));
    CHECK_FALSE(window.has("error"));
    CHECK(window.at("map0", 0, 0) == mapCorner);
    window.type("vault");  // As shortcuts, these letters would change the look.
    window.key("Return");
    CHECK_THAT(faultOnShow(window), mentions("vault"));
    CHECK(window.document().view.look == Look::Flat);
    doubleClick(window, window.at("flow/room2"));
    window.type("armoury");
    window.key("Return");
    dragFromRim(window, 0, window.at("flow/room2"));
    CHECK(window.has("flow/sound"));

    window.click("link/Locked");
    window.click("flow/room2");
    window.pick("room/key", "Key A");
    CHECK_THAT(faultOnShow(window), mentions("armoury") && mentions("before its lock"));
    window.key("Control_L+z Control_L+z");
    CHECK(window.has("flow/sound"));
    window.pick("room/key", "Key A");
    window.click(window.at("flow/link0"), 3);
    window.click("flow/popup/Locked");
    window.key("Escape");

    dragFromRim(window, 2, window.at("flow/canvas", 0.15, 0.85));
    window.enter("room/count", "2");
    dragFromRim(window, 3, window.at("flow/room0"));
    window.click("link/One way");
    const Document drawn = window.document();
    CHECK(drawn.recipe.design->flow ==
          Flow{.rooms =
                   {{"entrance"}, {"stairs"}, {.id = "armoury", .key = 0}, {.id = "room1", .count = {2, 2}}},
               .links = {{0, 1, Gate::Lock, 0}, {0, 2}, {2, 3}, {3, 0, Gate::OneWay}},
               .start = 0,
               .goal = 1});

    const Dungeon map = mapOf(drawn.recipe);
    const auto door = std::ranges::find(map.entities, EntityKind::OneWay, &Entity::kind);
    REQUIRE(door != map.entities.end());
    window.click(window.tileAt(0, map, map.goal));
    CHECK(window.has("flow/selected/room1"));
    window.click(window.tileAt(0, map, door->at));
    CHECK(window.has("flow/selected/link3"));
    window.click("flow/room2");
    CHECK(manhattan(window.at("map/selected"), window.tileAt(0, map, map.rooms[2].center())) <=
          manhattan(window.tileAt(0, map, {0, 0}), window.tileAt(0, map, {1, 1})));

    window.drag(window.at("flow/room1"), window.at("flow/canvas", 0.85, 0.15));
    CHECK(window.document().recipe == drawn.recipe);
    CHECK(window.document().view.diagrams != drawn.view.diagrams);
    window.key("Delete");
    CHECK_THAT(faultOnShow(window), mentions("goal"));
    window.key("Control_L+z Control_L+z");
    CHECK(window.document() == drawn);
}

}  // namespace wrn::test
