// The ways in which a window could lose work, each with real input.

#include <thread>

#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "window/driver.hpp"

namespace wrn::test {

TEST_CASE("an earlier state has no file, so Save asks for a name") {
    const Sandbox box;
    const std::string mine = R"({"seed": 777})";
    box.write("mine.json", mine);
    Driver(box, Launch::unseen("--preset keep --seed 1 --tab none")).key("Right");

    Driver window(box, Launch::unseen("mine.json --tab none"));
    window.pick("menu/File", "Open an earlier state…");
    window.click("earlier0");
    CHECK(window.document().recipe == recipeOf("seed=2", "keep"));
    window.key("Control_L+s");
    CHECK(window.has("picker/name"));
    CHECK(box.read("mine.json") == mine);
}

TEST_CASE("the state is stored while a search runs, so that it outlives a kill") {
    const Sandbox box;
    Driver window(box, Launch{.arguments = "--preset keep --seed 1 --rule 'rooms > 999' --tab search",
                              .waitsForWorkers = false});
    window.key("Right");
    // The writer has half a second. The deadline is far longer, because this is no test of speed.
    const std::string stored = "grep -qs '\"seed\": 2,' ../state/warren/state-*.json";
    for (int tries = 0; tries < 300 && box.run(stored).status != 0; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    window.key("Shift_L");
    CHECK_FALSE(window.report()["idle"].get<bool>());
    window.terminate(SIGKILL);
    CHECK(Driver(box, Launch::unseen("--tab none")).document().recipe.seed == 2);
}

TEST_CASE("a restart brings back the open file, the tab and the height that it was dragged to") {
    const Sandbox box;
    box.write("mine.json", R"({"seed": 777})");
    Driver window(box, Launch::unseen("mine.json"));
    window.click("tab/Replay");
    const Point edge = window.at("tabs/edge");
    window.drag(edge, {edge.x, edge.y - 120});
    CHECK(window.at("tabs/edge").y == Approx(edge.y - 120).margin(2));
    window.key("Right");
    const Point dragged = window.at("tabs/edge");
    CHECK(window.terminate() == 0);

    Driver again(box, Launch::unseen(""));
    CHECK(again.report()["tab"] == "replay");
    CHECK(again.at("tabs/edge") == dragged);
    again.key("Control_L+s");
    CHECK(loadDocument(box / "mine.json").recipe.seed == 778);
}

TEST_CASE(
    "quitting asks about a file's unsaved changes, and those that are not saved can still be had back") {
    const Sandbox box;
    box.write("mine.json", R"({"seed": 777})");
    Driver window(box, Launch::unseen("mine.json --tab none"));
    window.key("Right Control_L+q");
    const auto quit = [&] {
        window.click("dialog/Don't save");
        window.waitUntil([] { return false; });
    };
    CHECK_THROWS_WITH(quit(), "the window has exited with status 0");

    Driver again(box, Launch::unseen(""));
    CHECK(again.document().recipe.seed == 777);
    again.pick("menu/File", "Open an earlier state…");
    again.click("earlier0");
    CHECK(again.document().recipe.seed == 778);
}

TEST_CASE("an exception in a frame becomes a notice, and the window goes on") {
    const Sandbox box;
    // The fault is thrown where this control is drawn: in a panel, in a list, or in a popup's own scrolling
    // list.
    const auto [faulty, opener] = GENERATE(table<std::string, std::string>(
        {{"gap", "seed/next"}, {"pairing/In order", "pairing"}, {"rule/metric/loops", "rule/add"}}));
    Driver window(box, Launch{.arguments = "--seed 3 --tab none",
                              .environment = cat("WARREN_UI_FAULT='", faulty, "'"),
                              .expectsFaults = true});
    window.click(opener);
    CHECK(window.report()["faults"] == Json{"a planted fault"});
    CHECK(window.has("error"));
    window.enter("seed", "9");
    CHECK(window.terminate() == 0);
    CHECK(Driver(box, Launch::unseen("")).document().recipe.seed == 9);
}

TEST_CASE("the file dialog makes a folder, completes with Tab, takes the arrows and lists recent files") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--seed 3 --tab none"));
    window.key("Control_L+s");
    window.enter("picker/folder", "levels");
    window.type("crypt");
    window.key("Return");
    window.key("Right Control_L+Shift_L+s");
    window.type("cave");
    window.key("Return");
    CHECK(loadDocument(box / "levels/cave.json").recipe.seed == 4);

    window.key("Control_L+o");
    window.type("cr");
    CHECK((window.has("picker/entry/crypt.json") && !window.has("picker/entry/cave.json")));
    window.key("Tab Return");
    CHECK(window.document().recipe.seed == 3);

    window.key("Control_L+o");
    window.key("Down Down Return");  // The first entry is the folder above.
    CHECK(window.document().recipe.seed == 4);

    window.key("Control_L+o");
    window.click("picker/recent1");
    CHECK(window.report()["file"] == (box / "levels/crypt.json").string());
}

TEST_CASE("the file dialog stays when a name is refused, and comes back when a replacement is declined") {
    const Sandbox box;
    box.write("mine.json", R"({"seed": 5})");
    box.write("old.tmx", "old");
    Driver window(box, Launch::unseen("--tab none"));
    window.key("Control_L+e");
    window.key("Return");
    for (const char* name : {"mine.json", "old.tmx", "new.tmx"}) {
        REQUIRE(window.has("picker/name"));
        window.key("Control_L+a");
        window.type(name);
        window.key("Return");
        CHECK(window.has("dialog/Replace") == (name == std::string_view("old.tmx")));
        if (window.has("dialog/Replace")) window.key("Escape");
    }
    CHECK(box.read("mine.json") == R"({"seed": 5})");
    CHECK(box.read("old.tmx") == "old");
    CHECK(box.read("new.tmx").starts_with("<?xml"));
}

}  // namespace wrn::test
