#include "app/bench_fixture.hpp"
#include "import/recipe_file.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"
#include "system/files.hpp"

namespace wrn::test {

namespace {

namespace fs = std::filesystem;

/// Opens a window with arguments, changes the seed without saving, and closes it.
void leaveUnsavedSeed(const fs::path& folder, int seed) {
    TestBench(startWith(givenState({}), folder), folder).set(cat("seed=", seed));
}

std::vector<uint32_t> seedsOf(const std::vector<StoredState>& states) {
    std::vector<uint32_t> seeds;
    seeds.reserve(states.size());
    for (const StoredState& stored : states) seeds.push_back(stored.state.document.recipe.seed);
    return seeds;
}

}  // namespace

TEST_CASE("a restart brings back the document, its file, the tab and its height") {
    const Sandbox box;
    {
        TestBench window(resume(box / "state"), box / "state");
        CHECK(window->document() == welcomeDocument());
        window->save(box / "mine.json");
        window->preferences.tab = Tab::Replay;
        window->preferences.tabsHeight = 333;
        window.set("gap=4");
    }
    const WindowState state = resume(box / "state").state;
    CHECK(state.document.recipe == recipeOf("seed=42 gap=4"));
    CHECK(state.source == Source{box / "mine.json", welcomeDocument()});
    CHECK(state.preferences == Preferences{Tab::Replay, 333, {box / "mine.json"}});
    CHECK(fs::status(box / "state").permissions() == fs::perms::owner_all);
}

TEST_CASE("a restart follows a file that has changed or gone, and keeps unsaved work whatever happened") {
    const Sandbox box;
    const bool unsaved = GENERATE(false, true);
    {
        TestBench window({givenState({})}, box / "state");
        window->save(box / "mine.json");
        if (unsaved) window.set("seed=5");
    }
    box.write("mine.json", R"({"seed": 9})");
    CHECK(resume(box / "state").state.document.recipe.seed == (unsaved ? 5 : 9));
    fs::remove(box / "mine.json");
    const Start start = resume(box / "state");
    CHECK(start.state.document.recipe.seed == (unsaved ? 5 : Recipe().seed));
    CHECK(start.state.source == Source());
    CHECK_THAT(start.notice.text, mentions("mine.json"));
}

TEST_CASE("the work of two windows can both be had back") {
    const Sandbox box;
    {
        TestBench closedLast({givenState({})}, box / "");
        TestBench closedFirst({givenState({})}, box / "");
        closedLast.set("seed=11");
        closedFirst.set("seed=22");
    }
    TestBench window(resume(box / ""), box / "");
    CHECK(window->document().recipe.seed == 11);
    CHECK(seedsOf(window->earlierStates()) == std::vector<uint32_t>{22});
}

TEST_CASE("each start with arguments leaves the unsaved work before it in the list") {
    const Sandbox box;
    for (const int seed : {11, 22, 33}) leaveUnsavedSeed(box / "", seed);
    CHECK(seedsOf(earlierStates(box / "", {})) == std::vector<uint32_t>{33, 22, 11});
}

TEST_CASE("starts that change nothing never push unsaved work out of the folder") {
    const Sandbox box;
    leaveUnsavedSeed(box / "", 11);
    for (size_t start = 0; start < kMaxStoredStates + 5; ++start)
        TestBench(startWith(givenState({}), box / ""), box / "").update();
    CHECK(seedsOf(earlierStates(box / "", {})) == std::vector<uint32_t>{11});
    CHECK(split(box.listing(), ' ').size() == kMaxStoredStates + 1);
}

TEST_CASE("the states of version 1 come back whole, and stay as they are") {
    const Sandbox box;
    const fs::path stored = WARREN_SOURCE "/tests/data/version-1/state.json";
    box.write("state.json", readFile(stored));
    box.write("previous.json", R"({"version": 1, "seed": 77})");
    {
        TestBench window(resume(box / ""), box / "");
        CHECK(window->document() == loadDocument(stored));
        CHECK(window->editor().file().empty());
        CHECK(seedsOf(window->earlierStates()) == std::vector<uint32_t>{77});
    }
    CHECK(resume(box / "").state.document == loadDocument(stored));
    CHECK(box.read("state.json") == readFile(stored));
}

TEST_CASE("a state of the second release comes back whole") {
    const fs::path path = WARREN_SOURCE "/tests/data/release-2/state.json";
    const StoredState stored = readState(path);
    CHECK(stored.state.preferences.mode == Mode::Design);
    CHECK(stored.state.document.view.sources.size() == 2);
    for (const Json& change : Json::diff(Json::parse(readFile(path)), Json::parse(stateJson(stored))))
        CHECK(change["op"].dump() == R"("add")");
}

TEST_CASE("a restart brings back the Design workspace, and a state from before it had one opens in Tune") {
    const Sandbox box;
    Document designed;
    designed.usePreset("descent");
    WindowState state = givenState(designed);
    state.preferences.tab = Tab::Replay;
    state.preferences.mode = Mode::Design;
    state.preferences.designTab = Tab::Sweep;
    Json stored = Json::parse(stateJson({state, {}}));
    box.write("state-1.json", stored.dump());
    CHECK(resume(box / "").state.document == designed);
    CHECK(resume(box / "").state.preferences == state.preferences);

    for (const char* key : {"workspace", "design_tab", "design_tabs_height"}) REQUIRE(stored.erase(key) == 1);
    box.write("state-1.json", stored.dump());
    const Start start = resume(box / "");
    CHECK(start.notice.text.empty());
    CHECK(start.state.document == designed);
    CHECK(start.state.preferences == Preferences{Tab::Replay});
}

TEST_CASE("a damaged state is set aside with a notice, however the window starts") {
    const Sandbox box;
    leaveUnsavedSeed(box / "", 11);
    box.write("state-0.json", "{\"se");
    const bool withArguments = GENERATE(false, true);
    const Start start = withArguments ? startWith(givenState({}), box / "") : resume(box / "");
    CHECK(start.state.document.recipe.seed == (withArguments ? Recipe().seed : 11));
    CHECK_THAT(start.notice.text, mentions("damaged-001.json"));
    CHECK(box.read("damaged-001.json") == "{\"se");
}

TEST_CASE("a state with view keys from a later window is not damaged, and keeps them") {
    const Sandbox box;
    box.write("state.json", R"({"seed": 4, "view": {"look": "ink"}})");
    const Start start = resume(box / "");
    CHECK(start.notice.text.empty());
    CHECK_THAT(stateJson({start.state, {}}), mentions(R"("look": "ink")"));
}

TEST_CASE("a state that cannot be stored is reported, and stored once it can be") {
    const Sandbox box;
    box.write("state", "a file in the folder's place");
    {
        TestBench window({givenState({})}, box / "state");
        window.set("seed=11");
        CHECK(window->earlierStates().empty());
        window.update();
        CHECK_THAT(window->notice.text, mentions("save your recipe"));
        fs::remove(box / "state");
    }
    CHECK(resume(box / "state").state.document.recipe.seed == 11);
}

}  // namespace wrn::test
