#include <thread>

#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "system/files.hpp"
#include "window/driver.hpp"

namespace wrn::test {

namespace {

void checkPanes(Driver& window) {
    const Document document = window.document();
    const std::vector<Overrides> variants = document.variants();
    for (int pane = 0; pane < static_cast<int>(variants.size()); ++pane) {
        const Dungeon map = mapOf(variants[pane].appliedTo(document.recipe));
        CHECK(window.tilesOnScreen(pane, map) == oracle::rowsOf(map));
    }
    CHECK_FALSE(window.has(cat("map", variants.size())));
}

}  // namespace

TEST_CASE("the map follows a slider before it is released, and the drag is one undo step") {
    const Sandbox box;
    Driver window(box, "--seed 3 --layers tiles");
    checkPanes(window);
    window.moveTo(window.at("attempts"));
    window.press(true);
    for (const double share : {0.15, 0.9}) {
        const Recipe before = window.document().recipe;
        window.moveTo(window.at("attempts", share));
        CHECK(mapOf(window.document().recipe).tiles != mapOf(before).tiles);
        checkPanes(window);
    }
    window.press(false);
    const Document dragged = window.document();
    window.key("Control_L+z");
    CHECK(window.document().recipe == Recipe());
    checkPanes(window);
    window.key("Control_L+Shift_L+z");
    CHECK(window.document() == dragged);
}

TEST_CASE("values are picked, typed, refused and reset") {
    const Sandbox box;
    Driver window(box, "--seed 3 --layers tiles");
    window.pick("pairing", "In order");
    window.enter("room_width_min", "5-7");
    window.click("seed");
    window.type("4294967295");
    window.key("Tab");
    window.click("seed/next");
    CHECK(window.document().recipe == recipeOf("pairing=order room_width_min=5 room_width_max=7 seed=0"));
    checkPanes(window);
    window.enter("gap", "99");
    CHECK_THAT(window.report()["typing_error"].get<std::string>(), mentions("1 to 16"));
    window.key("Escape");
    window.click("room_width_min/reset");
    CHECK(window.document().recipe == recipeOf("pairing=order seed=0"));
}

TEST_CASE("it opens on the pairings, and panes are changed, closed and compared anew") {
    const Sandbox box;
    Driver window(box, "--layers tiles");
    CHECK(window.document().compare == parseComparison(split("pairing", ' ')));
    checkPanes(window);
    window.click("pane0/close");
    window.click("pane1/edit");
    window.pick("override/add", "Gap");
    window.enter("override/gap", "4");
    window.click("override/base");
    CHECK(window.document().recipe == recipeOf("seed=42 gap=4"));
    checkPanes(window);

    window.moveTo(window.at("attempts"));
    window.click("attempts/compare");
    CHECK(window.document().compare == parseComparison(split("attempts=40,80,120,160", ' ')));
    checkPanes(window);
}

TEST_CASE("the heatmap is measured from a clicked tile, and the difference shows what a pane adds") {
    const Sandbox box;
    Driver window(box, "--compare pairing=mst,order --layers tiles");
    const Dungeon tree = mapOf("pairing=mst");
    const Dungeon tangle = mapOf("pairing=order");
    window.click("layer/difference");
    const Image differing = window.screen();
    int wrong = 0;
    forEachTile(tree.tiles.bounds(), [&](Point p) {
        wrong += int{(differing[window.tileAt(1, tangle, p)] == kGainedColor) !=
                     (tangle.tiles.open[p] && !tree.tiles.open[p])};
    });
    CHECK(wrong == 0);

    window.click(window.tileAt(0, tree, tree.goal));
    CHECK(window.document().view.origin == tree.goal);
    CHECK(window.screen()[window.tileAt(0, tree, tree.goal)] == kHeatColors.front());
}

TEST_CASE("a screenshot shows the window, and opening it restores the state") {
    const Sandbox box;
    Driver window(box, "--seed 7 --compare gap=1,3 --layers tiles");
    const Document shot = window.document();
    window.key("F12");
    window.key("F12");
    CHECK(box.listing() == "warren-001.png warren-002.png");
    CHECK_THAT(window.report()["notice"].get<std::string>(), mentions("warren-002.png"));
    const Image picture = readPng(box / "warren-001.png");
    const Image screen = window.screen();
    const Dungeon map = mapOf("seed=7 gap=3");
    int wrong = 0;
    forEachTile(map.tiles.bounds(), [&](Point p) {
        wrong += int{picture[window.tileAt(1, map, p)] != screen[window.tileAt(1, map, p)]};
    });
    CHECK(wrong == 0);

    window.key("o");
    window.key("Right");
    window.key("Control_L+o");
    window.type("warren-001.png");
    window.key("Return");
    CHECK(window.document().recipe.seed == 8);
    window.click("dialog/Open anyway");
    CHECK(window.document() == shot);
    checkPanes(window);
}

TEST_CASE("a sheet has its captions, theme and scale, and a file is replaced only on request") {
    const Sandbox box;
    box.write("sheet.png", "old");
    Driver window(box, "--compare pairing=order,mst");
    window.key("Control_L+p");
    window.click("picture/Theme/Light");
    window.click("picture/Scale/3×");
    window.enter("picture/caption1", "Tidy");
    window.click("dialog/Save…");
    window.type("sheet");
    window.key("Return");
    CHECK(box.read("sheet.png") == "old");
    window.click("dialog/Replace");
    const Image sheet = readPng(box / "sheet.png");
    CHECK(sheet.width() == 3 * 1548);
    CHECK(sheet[Point{sheet.width() - 1, sheet.height() - 1}] == kLightPalette.page);
    CHECK(loadDocument(box / "sheet.png").view.captions == std::vector<std::string>{"", "Tidy"});
}

TEST_CASE("a recipe goes through the clipboard and a file, and the last state comes back") {
    const Sandbox box;
    Driver window(box, "--preset looped");
    const Document looped = window.document();
    window.key("Control_L+c");
    window.key("space");
    window.key("Control_L+v");
    CHECK(window.document() == looped);
    window.key("Control_L+s");
    window.type("none/a");
    window.key("Return");
    CHECK(window.has("dialog/Save"));  // There is no such folder.
    window.type("first");
    window.key("Return");
    window.key("Control_L+Shift_L+s");
    window.type("second");
    window.key("Return");
    CHECK(box.listing() == "first.json second.json");
    CHECK(loadDocument(box / "second.json") == looped);
    window.key("Left");
    const Document last = window.document();
    CHECK(window.terminate() == 0);
    CHECK(Driver(box, "").document() == last);
    CHECK(Driver(box, "--gap 1").document().recipe == recipeOf("gap=1"));
}

TEST_CASE("a rule that cannot be enforced moves no control") {
    const Sandbox box;
    Driver window(box, "--rule 'rooms > 99'");
    const Point before = window.at("gap");
    window.click("rule/enforce");
    CHECK(window.at("gap") == before);
}

TEST_CASE("an idle window draws no frames") {
    const Sandbox box;
    Driver window(box, "");
    window.key("Right");
    const int frame = window.report()["frame"];
    std::this_thread::sleep_for(std::chrono::milliseconds(1200));
    window.waitUntil([] { return true; });
    CHECK(window.report()["frame"].get<int>() == frame);
}

TEST_CASE("without a display or OpenGL 3.3 the window says so, and screenshots need no display") {
    const Sandbox box;
    const std::string headless =
        "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_STATE_HOME=../state warren ";
    CHECK_THAT(box.run(headless).err, mentions("no display"));
    CHECK_THAT(box.run("MESA_GL_VERSION_OVERRIDE=3.0 XDG_STATE_HOME=../state timeout 20 warren").err,
               mentions("OpenGL 3.3"));
    CHECK(box.run(headless + "--screenshot none/a.png").status == 2);
    REQUIRE(box.run(headless + "--seed 9 --size 1000x700 --scale 1.5 --screenshot a.png").status == 0);
    CHECK(readPng(box / "a.png").bounds() == Rect{0, 0, 1500, 1050});
    CHECK(loadDocument(box / "a.png").recipe.seed == 9);
}

}  // namespace wrn::test
