#include "app/bench_fixture.hpp"
#include "app/state/figures.hpp"
#include "app/state/pane_edits.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {

TEST_CASE("a queued edit changes nothing until the update, and then the panes follow at once") {
    TestBench window(comparing("pairing"));
    EditQueue edits;
    edits.post([](Workbench& bench) {
        bench.setFocus(3);
        bench.edit([](Document& document) { setParameter(document, parameterNamed("pairing"), 0); });
        CHECK(bench.panes().shown.size() == 1);
        CHECK(bench.focus() == 0);
    });
    CHECK(window->panes().shown.size() == 4);
    window->update(edits);
    CHECK(window->scene().panes.size() == 1);
}

TEST_CASE("an exception in a queued edit becomes a notice, and the other edits are made") {
    TestBench window;
    EditQueue edits;
    edits.post([](Workbench& bench) {
        bench.edit([](Document& document) {
            document.recipe.gap = 9;
            throw std::bad_alloc();
        });
    });
    edits.post([](Workbench& bench) { bench.edit([](Document& document) { document.recipe.seed = 5; }); });
    window->update(edits);
    CHECK(window->document().recipe == recipeOf("seed=5"));
    CHECK(window->notice.isError);
    CHECK_THAT(window->notice.text, mentions("not enough memory"));
}

TEST_CASE("a drag is one undo step") {
    TestBench window;
    for (const int attempts : {90, 100, 110}) {
        window->edit([&](Document& document) { document.recipe.attempts = attempts; });
        window.update({.midGesture = true});
    }
    window.update();
    window->undo();
    CHECK(window->document() == Document());
    CHECK_FALSE(window->editor().canUndo());
    window->redo();
    CHECK(window->document().recipe.attempts == 110);
}

TEST_CASE("looking does not end redo, and undo leaves the layers as they are") {
    TestBench window;
    window.set("gap=4");
    window->undo();
    window.edit([](Document& document) { document.view.layers.show(Layer::Grid); });
    window->redo();
    CHECK(window->document().recipe == recipeOf("gap=4"));
    CHECK(window->document().view.layers.shows(Layer::Grid));
}

TEST_CASE("a preset that is picked among the pairings is the one that stays when a pane is kept") {
    TestBench window(welcomeDocument());
    window->usePreset("keep");
    CHECK(window->focusedPane().recipe == recipeOf("seed=42", "keep"));
}

TEST_CASE("unsaved values that a preset replaces are among the earlier states, and mere presets are not") {
    const Sandbox box;
    TestBench window({givenState({})}, box / "state");
    window.set("width=90");
    for (const char* name : {"caves", "keep", "bsp"})
        window.perform([name](Workbench& bench) { bench.usePreset(name); });
    const std::vector<StoredState> states = window->earlierStates();
    REQUIRE(states.size() == 1);
    CHECK(states[0].state.document.recipe == recipeOf("width=90"));
    for (int step = 0; step < 3; ++step) window.perform(&Workbench::undo);
    CHECK(window->document().recipe == recipeOf("width=90"));
}

TEST_CASE("the notice that the recipe is saved goes with the next edit") {
    const Sandbox box;
    TestBench window;
    window->save(box / "a.json");
    CHECK(window->notice.text.starts_with("Saved"));
    window.set("gap=4");
    CHECK(window->notice.text.empty());
}

TEST_CASE("a setting that cannot work keeps the last map up, with its cause") {
    TestBench window;
    window.set("width=5");
    CHECK(window->scene().panes[0].shown->map == mapOf(""));
    const Obstacle obstacle = window->scene().panes[0].obstacle.value_or(Obstacle());
    CHECK(obstacle.parameter == "room_width_min");
    CHECK_THAT(obstacle.text, !mentions("_"));
    CHECK(window->currentMap(0) == nullptr);
}

TEST_CASE("a slow map does not hold up a frame, and the newest request wins") {
    TestBench window;
    // The second is small, and slow only for its many loops.
    for (const char* settings :
         {"width=4096 height=4096 attempts=9000000",
          "width=125 height=125 attempts=3000 target_rooms=64 loop_links=10000 corridor=routed chokepoints=3 "
          "start_goal=farthest_pair"}) {
        window->edit([&](Document& document) { document.recipe = recipeOf(settings); });
        window.update();
        CHECK(window->stale());
        CHECK(window->scene().panes[0].shown->map.tiles.width() == 60);
    }
    window.edit([](Document& document) { document.recipe = recipeOf("width=70"); });
    CHECK(window->currentMap(0)->map == mapOf("width=70"));
}

TEST_CASE("a rule that the map fails is a finding") {
    TestBench window;
    window.edit([](Document& document) { document.rules = {Rule("rooms > 99"), Rule("rooms > 1")}; });
    const std::vector<Finding>& findings = *window->scene().panes[0].findings;
    CHECK(std::ranges::count(findings, FindingKind::BrokenRule, &Finding::kind) == 1);
}

TEST_CASE("a figure that one pane has is listed for all") {
    TestBench window(comparing("enemies=0,10"));
    const std::vector<const Metric*> figures = usualFigures(window->scene());
    CHECK(std::ranges::count(figures, &metricNamed("enemies")) == 1);
    CHECK(figureText(metricNamed("enemies"), *window->currentMap(0)) == "0 enemies");
    CHECK(figureText(metricNamed("enemies"), *window->currentMap(1)) == "10 enemies");
}

TEST_CASE("a file that cannot be used changes nothing") {
    const Sandbox box;
    box.write("bad.json", R"({"seed": 9, "room_width_min": 20})");
    TestBench window(comparing("pairing"));
    CHECK_THROWS_WITH(window->open(box / "bad.json"), mentions("Room width"));
    CHECK_THROWS_AS(window->paste("hello"), BadInput);
    CHECK(window->document() == comparing("pairing"));
    CHECK_FALSE(window->editor().canUndo());
}

TEST_CASE("Save never aims at the map that was opened") {
    const Sandbox box;
    box.cli("generate --seed 8 -o map.json");
    TestBench window;
    window->open(box / "map.json");
    CHECK(window->document().recipe.seed == 8);
    CHECK(window->editor().file().empty());
}

TEST_CASE("undoing an open brings back the earlier file as it was") {
    const Sandbox box;
    box.write("a.json", R"({"seed": 1})");
    box.write("b.json", R"({"seed": 2})");
    TestBench window;
    window->open(box / "a.json");
    window->open(box / "b.json");
    window->undo();
    CHECK(window->document().recipe.seed == 1);
    CHECK(window->editor().file() == box / "a.json");
    CHECK_FALSE(window->editor().unsaved());
    window->undo();
    CHECK(window->editor().file().empty());
}

TEST_CASE("what a sheet or a game gets counts as unsaved, and a layer does not") {
    TestBench window;
    window.edit([](Document& document) { document.view.layers.show(Layer::Grid); });
    CHECK_FALSE(window->editor().unsaved());
    window.edit([](Document& document) { document.view.enforce = true; });
    CHECK(window->editor().unsaved());
}

TEST_CASE("a file that something else has rewritten is noticed before Save") {
    const Sandbox box;
    TestBench window;
    window->save(box / "mine.json");
    CHECK_FALSE(window->editor().changedOnDisk());
    box.write("mine.json", R"({"seed": 777})");
    CHECK(window->editor().changedOnDisk());
}

TEST_CASE("tuning starts from the parameters that move the rules, and stays with its pane") {
    TestBench window(comparing("target_rooms=5,6"));
    window->preferences.tab = Tab::Tune;
    window.edit([](Document& document) { document.rules = {Rule("rooms = 9")}; });
    Tuner& tuner = window->lab.tuner;
    const Parameter& target = parameterNamed("target_rooms");
    CHECK(std::ranges::count(tuner.free(), &target) == 1);
    CHECK(std::ranges::count(tuner.free(), &parameterNamed("door_percent")) == 0);
    for (const Parameter* parameter : tuner.free()) {
        if (parameter != &target) tuner.toggle(*parameter);
    }
    tuner.start(window->document().rules, window->focusedPane());
    window->setFocus(1);
    window.settle();
    CHECK(window->document().compare == comparing("target_rooms=9,6").compare);
}

TEST_CASE("tuning that is stopped keeps its best values, and changes nothing until they are taken") {
    TestBench window;
    // No map has an even and an odd number of rooms, so the search cannot succeed by itself.
    window.edit([](Document& document) { document.rules = {Rule("rooms = 20"), Rule("rooms = 21")}; });
    const Document before = window->document();
    Tuner& tuner = window->lab.tuner;
    tuner.toggle(parameterNamed("attempts"));
    tuner.start(before.rules, window->focusedPane());
    const auto best = [&] {
        const auto result = tuner.search().status().result;
        return result ? result->source.recipe() : before.recipe;
    };
    while (best() == before.recipe && window->busy()) window.update();
    tuner.stop();
    window.settle();
    CHECK(window->document() == before);

    const Recipe offered = best();
    REQUIRE(offered != before.recipe);
    tuner.accept();
    window.settle();
    CHECK(window->document().recipe == offered);
    window.perform(&Workbench::undo);
    CHECK(window->document() == before);
}

TEST_CASE("the window goes on while files are written, in order, and a failure stays on show") {
    TestBench window;
    std::promise<void> disk;
    const std::future<void> ready = disk.get_future();
    std::string written;
    window->saves.start([&] {
        ready.wait();
        return written += 'a';
    });
    window->saves.start([]() -> std::string { throw BadInput("the disk is full"); });
    window->saves.start([&] { return written += 'b'; });
    window->quit();
    window.update();
    CHECK(window->saves.busy());
    CHECK_FALSE(window->finished());
    disk.set_value();
    window.settle();
    CHECK(written == "ab");
    CHECK(window->notice.text == "the disk is full");
    CHECK_FALSE(window->finished());
}

TEST_CASE("quitting waits for every file, and reports a failure") {
    int written = 0;
    BackgroundSaves saves([] {});
    saves.start([]() -> std::string { throw BadInput("the disk is full"); });
    saves.start([&] { return cat(++written); });
    CHECK_THROWS_WITH(saves.finish(), "the disk is full");
    CHECK(written == 1);
}

}  // namespace wrn::test
