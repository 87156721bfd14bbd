#include "app/state/last_state.hpp"
#include "app/state/typed.hpp"
#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"
#include "system/files.hpp"

namespace wrn::test {

namespace {

Document comparing(const std::string& specs) {
    Document document;
    document.compare = parseComparison(split(specs, ' '));
    return document;
}

}  // namespace

TEST_CASE("a drag is one undo step") {
    Workbench bench({}, [] {});
    for (const int attempts : {90, 100, 110}) bench.document.recipe.attempts = attempts;
    bench.settle();
    bench.undo();
    CHECK(bench.document == Document());
    CHECK_FALSE(bench.history().canUndo());
    bench.redo();
    CHECK(bench.document.recipe.attempts == 110);
}

TEST_CASE("values past the fourth are named as left out") {
    const Panes panes = panesOf(comparing("attempts=10,20,40,80,160"));
    CHECK(panes.shown.size() == 4);
    CHECK(panes.leftOut == std::vector<std::string>{"Attempts 160"});
}

TEST_CASE("panes whose overrides stop applying fold into one, and come back") {
    Document document = comparing("pairing");
    document.recipe.generator = Generator::Caves;
    CHECK(panesOf(document).shown.size() == 1);
    document.recipe.generator = Generator::Bsp;
    CHECK(panesOf(document).shown.size() == 4);
}

TEST_CASE("any parameter can be compared in one action") {
    for (const Parameter& parameter : parameters()) {
        CAPTURE(parameter.name);
        if (!parameter.applies.holds({}) || parameter.range.max == 0) continue;
        Document document;
        compareBy(document, parameter);
        CHECK(panesOf(document).shown.size() >= 2);
    }
}

TEST_CASE("making a pane the base changes no pane's map") {
    Document document;
    document.compare = {Overrides("gap=1"), Overrides("pairing=order attempts=30")};
    const Panes before = panesOf(document);
    makeBase(document, 1);
    CHECK(document.recipe == before.shown[1].recipe);
    CHECK(panesOf(document).shown[0].recipe == before.shown[1].recipe);
    CHECK(panesOf(document).shown[1].recipe == before.shown[0].recipe);
    closePane(document, 0);
    CHECK(document.compare.empty());
    CHECK(document.recipe == before.shown[0].recipe);
}

TEST_CASE("a setting that cannot work keeps the last map up, with its cause") {
    Workbench bench({}, [] {});
    bench.refresh();
    bench.document.recipe.width = 5;
    bench.refresh();
    CHECK(bench.scene().panes[0].shown->map == mapOf(""));
    CHECK(bench.scene().panes[0].problem.value_or(Problem()).parameter == "room_width_min");
    CHECK(bench.currentMap(0) == nullptr);
}

TEST_CASE("a big map is made on a worker, and the newest request wins") {
    Workbench bench({}, [] {});
    bench.refresh();
    for (const char* settings : {"width=4096 height=4096 attempts=9000000", "width=700 height=700"}) {
        bench.document.recipe = recipeOf(settings);
        bench.refresh();
        CHECK(bench.onWorker());
    }
    for (; bench.stale(); bench.refresh()) {
        CHECK(bench.scene().panes[0].shown->map.tiles.width() == 60);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    CHECK(bench.currentMap(0)->map == mapOf(bench.document.recipe));
}

TEST_CASE("a file that cannot be used changes nothing") {
    const Sandbox box;
    box.write("bad.json", R"({"seed": 9, "room_width_min": 20})");
    Workbench bench(comparing("pairing"), [] {});
    CHECK_FALSE(bench.attempt([&] { bench.open(box / "bad.json"); }));
    CHECK_THAT(bench.notice.text, mentions("room_width_min"));
    CHECK_FALSE(bench.attempt([&] { bench.paste("hello"); }));
    CHECK(bench.document == comparing("pairing"));
}

TEST_CASE("Save never aims at the map that was opened") {
    const Sandbox box;
    box.cli("generate --seed 8 -o map.json");
    Workbench bench({}, [] {});
    bench.open(box / "map.json");
    CHECK(bench.document.recipe.seed == 8);
    CHECK(bench.file().empty());
}

TEST_CASE("undoing an open lets go of the file, and what a sheet or a game gets counts as unsaved") {
    const Sandbox box;
    box.write("mine.json", R"({"seed": 777})");
    Workbench bench({}, [] {});
    bench.open(box / "mine.json");
    bench.document.view.layers.show(Layer::Grid);
    CHECK_FALSE(bench.unsaved());
    bench.document.view.enforce = true;
    CHECK(bench.unsaved());
    bench.undo();
    CHECK(bench.file() == box / "mine.json");
    bench.undo();
    CHECK(bench.document == Document());
    CHECK(bench.file().empty());
}

TEST_CASE("starts with arguments that change nothing leave the previous state alone") {
    const Sandbox box;
    LastState(box / "").store(comparing("gap=1,2"));
    for (const char* given : {"pairing", "generator", "pairing"}) {
        LastState state(box / "");
        state.setAside(comparing(given));
        state.store(comparing(given));
    }
    CHECK(loadDocument(box / "previous.json") == comparing("gap=1,2"));
}

TEST_CASE("tuning stays with its pane when another is focused") {
    Workbench bench(comparing("target_rooms=5,6"), [] {});
    bench.document.rules = {Rule("rooms = 9")};
    bench.lab.tab = Tab::Tune;
    bench.lab.free = {&parameterNamed("target_rooms")};
    bench.refresh();
    bench.lab.startTuning(bench.document, bench.focusedPane());
    bench.focus = 1;
    while (bench.busy()) bench.refresh();
    bench.refresh();
    CHECK(bench.document.compare == comparing("target_rooms=9,6").compare);
}

TEST_CASE("the last state comes back, and a damaged one is set aside") {
    const Sandbox box;
    Notice notice;
    LastState(box / "").store(comparing("gap=1,2"));
    CHECK(LastState(box / "").restore(notice) == comparing("gap=1,2"));
    box.write("state.json", "{\"se");
    CHECK(LastState(box / "").restore(notice) == welcomeDocument());
    CHECK(notice.isError);
    CHECK(box.read("damaged-001.json") == "{\"se");
}

TEST_CASE("the window goes on while files are written, in order, and a failure stays on show") {
    Workbench bench({}, [] {});
    std::promise<void> disk;
    const std::future<void> ready = disk.get_future();
    std::string written;
    bench.errands.start([&] {
        ready.wait();
        return written += 'a';
    });
    bench.errands.start([]() -> std::string { throw BadInput("the disk is full"); });
    bench.errands.start([&] { return written += 'b'; });
    bench.document.recipe.seed = 8;
    bench.refresh();
    CHECK(bench.currentMap(0)->map.recipe.seed == 8);
    CHECK(bench.errands.busy());
    disk.set_value();
    while (bench.errands.busy()) bench.refresh();
    CHECK(written == "ab");
    CHECK(bench.notice.text == "the disk is full");
}

TEST_CASE("quitting waits for every file, and reports a failure") {
    int written = 0;
    Errands errands([] {});
    errands.start([]() -> std::string { throw BadInput("the disk is full"); });
    errands.start([&] { return cat(++written); });
    CHECK_THROWS_WITH(errands.finish(), "the disk is full");
    CHECK(written == 1);
}

TEST_CASE("a range is typed in any usual way") {
    const Parameter& width = parameterNamed("room_width_min");
    for (const char* text : {"5-7", "5 – 7", "5..7", "5 7", "5 to 7"})
        CHECK(parseSpan(width, text) == Overrides("room_width_min=5 room_width_max=7"));
    CHECK(parseSpan(parameterNamed("target_rooms"), "9") == Overrides("target_rooms=9 target_rooms_max=0"));
    CHECK_THROWS_WITH(parseSpan(width, "9-4"), mentions("above"));
}

TEST_CASE("zooming keeps the tile under the cursor still") {
    Camera camera;
    camera.update({0, 0, 60, 30}, {600, 400});
    const auto under = [&] { return camera.center().x + 120 / camera.scale(); };
    const float before = under();
    camera.zoom(3, {120, 0});
    CHECK(camera.scale() == 30);
    CHECK(under() == Approx(before));
}

}  // namespace wrn::test
