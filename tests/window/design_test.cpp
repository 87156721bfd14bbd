// The Design workspace, with real input.

#include "analysis/zones.hpp"
#include "core/text.hpp"
#include "generate/generators.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "window/driver.hpp"

namespace wrn::test {
namespace {

Dungeon floorOf(const Recipe& recipe, int floor) {
    return mapOf(Overrides(cat("floor=", floor)).appliedTo(recipe));
}

/// Paints two pillars, two entrances and an enemy into the selected room, which is 9 × 7 tiles.
void paintBossRoom(Driver& window) {
    window.click("shape/new");
    const auto paint = [&](Point tile) {
        window.click(window.at("shape/grid", (tile.x + 0.5) / 9, (tile.y + 0.5) / 7));
    };
    for (const Point pillar : {Point{2, 2}, Point{6, 4}}) paint(pillar);
    window.click("shape/brush/Entrance");
    for (const Point entrance : {Point{0, 3}, Point{8, 3}}) paint(entrance);

    const Document sound = window.document();
    paint({4, 1});
    CHECK(window.has("shape/fault/4,1"));
    CHECK(window.document() == sound);
    window.click("shape/discard");

    window.click("shape/mark");
    window.click("mark/done");
    paint({4, 3});
}

void addBandFrom(Driver& window, int floor, const std::string& preset) {
    window.click(cat("floors/", floor));
    window.click("floors/add");
    window.pick("band/preset", preset);
    floor == 4 ? window.click("band/done") : window.key("Return");
}

void checkDesignedFloor(const Dungeon& map) {
    const auto tagged = [&](std::string_view tag) -> const Room& {
        const auto found =
            std::ranges::find(map.rooms, tag, [&](const Room& room) { return map.tagOf(room); });
        CAPTURE(tag);
        REQUIRE(found != map.rooms.end());
        return *found;
    };
    CHECK(tagged("entrance").contains(map.start));
    CHECK(tagged("shop").width == 7);
    CHECK(zonesOf(map)[tagged("treasure").anchor] > 0);

    const Room& boss = tagged("boss");
    REQUIRE(map.shapeOf(boss) != nullptr);
    CHECK(map.shapeOf(boss)->drawing().rows == std::vector<std::string>{".........", ".........", "..#......",
                                                                        "+...B...+", "......#..", ".........",
                                                                        "........."});
    CHECK(std::ranges::any_of(solvingRoute(map), [&](Point tile) { return boss.contains(tile); }));
}

void walkToGoal(Driver& window, const Dungeon& map) {
    constexpr std::array kArrowKeys{"Right ", "Down ", "Left ", "Up "};
    const std::vector<Point> route = solvingRoute(map);
    std::string keys;
    for (size_t i = 1; i < route.size(); ++i)
        keys += kArrowKeys.at(std::ranges::find(kSteps, route[i] - route[i - 1]) - kSteps.begin());
    window.key(keys);
}

}  // namespace

TEST_CASE("ten floors in three bands are built from a first start, saved, reopened and played") {
    const Sandbox box;
    // Nothing here reads pixels or populations, so the test does not wait for them.
    Driver window(box, Launch::forExploring(""));
    window.click("workspace/Design");
    window.pick("rooms/add", "Safe entrance");
    CHECK_THAT(window.report()["notice"].get<std::string>(), mentions("Routed"));
    for (const char* room : {"Shop", "Locked treasure", "Boss room"}) window.pick("rooms/add", room);
    paintBossRoom(window);
    addBandFrom(window, 4, "Caves");
    addBandFrom(window, 8, "Fortress");
    window.pick("rooms/owner", "Whole dungeon");
    window.click("floors/1");
    window.pick("menu/File", "Save");
    window.click("dialog/Save");
    const Document built = window.document();
    REQUIRE(window.terminate() == 0);
    CHECK(built.compare.empty());

    for (int floor = 1; floor <= 10; ++floor) {
        CAPTURE(floor);
        const Dungeon map = floorOf(built.recipe, floor);
        CHECK((generatorOf(map.settings).name == "caves") == (floor >= 4 && floor <= 7));
        CHECK((map.settings.corridorWidth == 2) == (floor >= 8));
        checkDesignedFloor(map);
    }

    Launch reopening = Launch::forExploring("recipe.json --workspace design --tab none");
    reopening.waitsForWorkers = true;
    Driver again(box, reopening);
    CHECK(again.document().recipe == built.recipe);
    again.click("map/play");
    for (int floor = 1; floor <= 10; ++floor) {
        CAPTURE(floor);
        REQUIRE(again.has(cat("play/floor", floor)));
        CHECK(again.has("play/band/Fortress") == (floor >= 8));
        walkToGoal(again, floorOf(built.recipe, floor));
        again.click(again.at("play/next"));
    }
}

TEST_CASE("all floors are exported from the recipe itself, whatever the panes compare") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--seed 42 --compare pairing=order,nearest --tab none"));
    window.pick("menu/File", "Export all floors…");
    window.click("export/json");
    window.click("dialog/Export…");
    window.key("Return");
    REQUIRE(window.terminate() == 0);
    CHECK(box.read("map-42-floor-2.json") == box.cli("generate --seed 42 --floor 2 --format json").out);
}

TEST_CASE("the map follows a dragged room, a refused drag leaves no trace, and the wall still pans") {
    const Sandbox box;
    Driver window(box, "--seed 42 --workspace design --tab none --layers tiles");
    const Document before = window.document();
    const Dungeon map = mapOf(before.recipe);
    const Room& room = map.rooms[0];
    const auto pixelOf = [&](Point tile) { return window.tileAt(0, map, tile); };

    window.moveTo(pixelOf(room.anchor));
    window.press(true);
    window.moveTo(pixelOf(room.anchor + Point{2, 0}));
    const Recipe dragged = window.document().recipe;
    REQUIRE(dragged.design->pins.size() == 1);
    CHECK(dragged.design->pins[0].area == Rect{room.x + 2, room.y, room.width, room.height});
    CHECK(window.screen()[pixelOf({room.right() + 2, room.anchor.y})] != kDarkPalette[Tile::Wall]);
    window.press(false);

    window.click("map/tool/Rock");
    window.drag(pixelOf({1, 1}), pixelOf(room.anchor + Point{2, 0}));
    CHECK(window.has("error"));
    CHECK(window.document().recipe == dragged);
    window.key("Control_L+z");
    CHECK(window.document() == before);

    window.click("map/tool/Select");
    const Point corner = pixelOf({0, 0});
    window.drag(corner, corner + Point{40, 20});
    CHECK(manhattan(pixelOf({0, 0}), corner + Point{40, 20}) <= 2);
    CHECK(window.document() == before);
}

}  // namespace wrn::test
