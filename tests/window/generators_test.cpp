#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "window/driver.hpp"

namespace wrn::test {

TEST_CASE("every generator shows its own tiles and only its own controls") {
    const Sandbox box;
    Driver window(box, "--seed 3 --layers tiles");
    for (const char* label : {"Partition (BSP)", "Caves", "8×8 board"}) {
        window.pick("generator", label);
        const Dungeon map = mapOf(window.document().recipe);
        CHECK(window.tilesOnScreen(0, map) == oracle::rowsOf(map));
        CHECK(window.has("cave_rounds") == (std::string(label) == "Caves"));
    }
    window.click("layer/board");
    const Dungeon board = mapOf("generator=board");
    CHECK(window.tilesOnScreen(0, board) != oracle::rowsOf(board));
}

TEST_CASE("the focused pane is exported, and a failure is shown") {
    const Sandbox box;
    box.write("map-3-tiles.png", "art");
    Driver window(box, "--compare gap=1,3");
    window.click("pane1/title");
    const auto exportMap = [&] {
        window.key("Control_L+e");
        window.key("Return");
        window.key("Return");
    };
    exportMap();
    CHECK(window.has("error"));
    CHECK(box.listing() == "map-3-tiles.png");
    box.run("mv map-3-tiles.png art");
    exportMap();
    const std::string exported = box.read("map-3.tmx");
    box.cli("generate --gap 3 -o map-3.tmx");
    CHECK(exported == box.read("map-3.tmx"));

    window.key("Control_L+e");
    window.hold("Return");  // It must neither answer the next dialog nor take the focus from its field.
    window.type("typed.csv");
    window.key("Return");
    CHECK(box.read("typed.csv") == box.cli("generate --gap 3 --format csv").out);
}

TEST_CASE("a finding zooms to its place, and its cure applies") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--seed 42 --layers tiles"));
    const int fitted = window.at("map0", 1).x - window.at("map0", 0).x;
    window.click("finding/breaches");
    CHECK(window.at("map0", 1).x - window.at("map0", 0).x > 2 * fitted);
    window.click("cure/breaches");
    CHECK(window.document().recipe == recipeOf("seed=42 corridor=routed"));
    CHECK_FALSE(window.has("finding/breaches"));
}

TEST_CASE("the replay starts on solid wall, steps, and ends on the map") {
    const Sandbox box;
    Driver window(box, "--seed 3 --layers tiles");
    const Dungeon map = mapOf("");
    window.click("tab/Replay");
    window.click(window.at("replay/timeline", 0));
    CHECK(window.tilesOnScreen(0, map) == std::vector(30, std::string(60, '#')));
    window.key("period");
    const Point center = map.rooms[0].center();
    CHECK(window.tilesOnScreen(0, map)[center.y][center.x] == '.');
    window.click("replay/speed/16×");
    window.click("replay/play");
    window.waitUntil([&] { return window.tilesOnScreen(0, map) == oracle::rowsOf(map); });
}

}  // namespace wrn::test
