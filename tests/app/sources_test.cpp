#include "app/bench_fixture.hpp"
#include "app/state/fog.hpp"
#include "app/state/pane_edits.hpp"
#include "app/state/source_edits.hpp"
#include "explore/likeness.hpp"
#include "image/png.hpp"
#include "support/catch.hpp"
#include "support/outside.hpp"
#include "system/files.hpp"

namespace wrn::test {
namespace {

void openSourceIn(TestBench& bench, const SourceChoice& choice) {
    bench.perform([choice](Workbench& changed) { changed.openSource(choice); });
    bench.settle();
}

/// Draws frames until something holds, for half a minute at most.
bool comesToHold(TestBench& bench, const std::function<bool()>& holds) {
    for (int frame = 0; frame < 6000; ++frame) {
        bench.update();
        if (holds()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return false;
}

/// -1 without a current map.
int pathInPane(TestBench& bench, size_t pane) {
    return bench->currentMap(pane) != nullptr ? bench->currentMap(pane)->map.pathLength : -1;
}

void setLengthInPane(TestBench& bench, size_t pane, Value length) {
    const Pane shown = bench->panes().shown.at(pane);
    bench.perform([shown, length](Workbench& changed) {
        changed.edit([&](Document& document) {
            setInPane(document, shown.variant, shown.source.parameterNamed("length"), length);
        });
    });
}

}  // namespace

TEST_CASE("no opened file, picture, paste or stored state starts a command unasked") {
    const Sandbox box;
    Document document;
    document.view.sources = {
        {.command = "echo ran >> log; echo ... # {seed}", .folder = (box / "").string()}};
    box.write("recipe.json", documentJson(document));
    box.write("picture.png", encodePng(Image(1, 1), documentJson(document)));
    const auto isAsking = [](TestBench& bench) {
        bench.perform([](Workbench& changed) { changed.restartSource(0); });
        bench.settle();
        return bench->outsideOf(bench->panes().shown.at(1))->state == OutsidePane::State::Asking;
    };
    {
        TestBench bench({givenState({})}, box / "state");
        bench->preferences.showTab(Tab::Population);
        bench.perform([&](Workbench& changed) { changed.open(box / "picture.png"); });
        CHECK(bench->document().view.sources.empty());
        bench.perform([&](Workbench& changed) { changed.open(box / "recipe.json"); });
        CHECK(isAsking(bench));
        bench.perform(&Workbench::undo);
        bench.perform([&](Workbench& changed) { changed.paste(documentJson(document)); });
        CHECK(isAsking(bench));
        REQUIRE_FALSE(std::filesystem::exists(box / "log"));

        bench->preferences.showTab(Tab::None);
        bench.perform([&](Workbench& changed) { changed.allow(document.view.sources[0]); });
        bench.settle();
        CHECK(pathInPane(bench, 1) == 2);

        // What was agreed to does not cover the same words in another folder.
        std::filesystem::create_directory(box / "other");
        Document moved = document;
        moved.view.sources[0].folder = (box / "other").string();
        bench.perform([&](Workbench& changed) { changed.paste(documentJson(moved)); });
        CHECK(isAsking(bench));
        bench.perform(&Workbench::undo);
    }
    std::filesystem::remove(box / "log");
    TestBench restarted(resume(box / "state"), box / "state");
    CHECK(isAsking(restarted));
    CHECK(box.run("find . -name log").out.empty());
}

TEST_CASE("a command that could hide a part of itself is refused") {
    for (const std::string& command :
         {cat("echo a\\n; echo b"), cat("echo \\u001b[2K"), std::string(3000, 'a')})
        CHECK_THROWS_AS(parseDocument(cat(R"({"view": {"sources": [{"program": ")", command, "\"}]}}")),
                        BadInput);
}

TEST_CASE("a program's pane follows its values, undo and the edits of its script") {
    const Sandbox box;
    TestBench bench(comparing("pairing"));
    openSourceIn(bench,
                 {.command = writeGenerator(box, cat("echo $$ > '", (box / "shell").string(), "'; answer"))});
    REQUIRE(bench->panes().shown.size() == 2);
    CHECK(bench->focusedPane().title == "Hall, seed 3");
    setLengthInPane(bench, 1, 9);
    bench.settle();
    CHECK(pathInPane(bench, 1) == 8);
    CHECK(parseDocument(documentJson(bench->document())) == bench->document());

    writeGenerator(box, "echo longer >&2; row=$row..; answer");
    CHECK(comesToHold(bench, [&] { return pathInPane(bench, 1) == 10; }));
    CHECK_THAT(bench->outsideOf(bench->focusedPane())->remarks.errorOutput, mentions("longer"));
    CHECK(processEnds(box, "shell"));

    box.write("generator.sh", "echo 'syntax error in line 1' >&2; exit 2");
    REQUIRE(comesToHold(bench, [&] { return bench->scene().panes[1].obstacle.has_value(); }));
    CHECK_THAT(bench->scene().panes[1].obstacle.value_or(Obstacle()).text,
               mentions("syntax error in line 1") && !mentions("{seed}"));
    writeGenerator(box);
    CHECK(comesToHold(bench, [&] { return pathInPane(bench, 1) == 8; }));

    bench.perform(&Workbench::undo);
    bench.settle();
    CHECK(pathInPane(bench, 1) == 2);
    bench.perform(&Workbench::undo);
    CHECK(bench->document().compare.size() == 4);
    CHECK(bench->document().view.sources.empty());
}

TEST_CASE("a program that writes a file of its command comes to rest, and still follows its script") {
    const Sandbox box;
    box.write("run.log", "");
    TestBench bench;
    bench->preferences.showTab(Tab::None);
    const std::string logs = R"(echo "$seed" >> "$1"; )";
    openSourceIn(
        bench, {.command = writeGenerator(box, logs + "answer") + " run.log", .folder = (box / "").string()});
    const auto outputs = [&] { return bench->outsideOf(bench->focusedPane())->remarks.outputs; };
    REQUIRE(comesToHold(bench, [&] { return outputs() == std::vector<std::string>{"run.log"}; }));

    // A script that is saved again and again, even with faults, is not taken for the program's output.
    const auto endsWith = [&](int status) {
        return comesToHold(bench, [&] {
            const std::string text = bench->scene().panes[1].obstacle.value_or(Obstacle()).text;
            return text.find(cat("status ", status)) != std::string::npos;
        });
    };
    for (const int status : {4, 5, 6, 7}) {
        writeGenerator(box, cat(logs, "exit ", status));
        REQUIRE(endsWith(status));
    }
    box.write("generator.sh", "exit 9");
    REQUIRE(endsWith(9));

    // The log is still known for what it is, so the mended script is started once.
    writeGenerator(box, logs + "row=$row..; answer");
    CHECK(comesToHold(bench, [&] { return pathInPane(bench, 1) == 4; }));
    const MapSource running = bench->focusedPane().source;
    REQUIRE(comesToHold(bench, [&] { return outputs() == std::vector<std::string>{"run.log"}; }));
    for (int frame = 0; frame < 100; ++frame) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        bench.update();
    }
    CHECK(bench->focusedPane().source == running);
}

TEST_CASE("a program that is stuck holds up neither the recipe's pane and plot, nor its own next request") {
    const Sandbox box;
    TestBench bench;
    openSourceIn(bench, {.command = writeGenerator(box, "[ $length != 5 ] || sleep 600; answer"),
                         .timeoutSeconds = 600});
    bench.edit([](Document& document) { document.view.population.count = 30; });
    bench->preferences.showTab(Tab::Population);
    setLengthInPane(bench, 1, 5);
    bench.perform(
        [](Workbench& changed) { changed.edit([](Document& document) { document.recipe.width = 40; }); });
    CHECK(comesToHold(bench, [&] {
        const auto status = bench->lab.population.status();
        return bench->currentMap(0) != nullptr && status.current &&
               status.result->variants[0].seeds.size() == 30;
    }));
    CHECK(bench->currentMap(1) == nullptr);

    setLengthInPane(bench, 1, 7);
    bench.settle();
    CHECK(pathInPane(bench, 1) == 6);
    CHECK(bench->lab.population.status().result->mean(1, metricNamed("farthest")) == 6);
}

TEST_CASE("a change of the recipe does not ask the program beside it for its maps again") {
    const Sandbox box;
    TestBench bench;
    bench.edit([](Document& document) { document.view.population.count = 30; });
    bench->preferences.showTab(Tab::Population);
    openSourceIn(bench,
                 {.command = writeGenerator(box, cat("echo >> '", (box / "log").string(), "'; answer"))});
    const std::string asked = box.read("log");
    bench.set("attempts=20");
    CHECK(box.read("log") == asked);
    CHECK(bench->lab.population.status().result->total() == 60);
}

TEST_CASE("panes that compare a program's values share its other ones") {
    const Sandbox box;
    TestBench bench;
    openSourceIn(bench, {.command = writeGenerator(box)});
    const MapSource source = bench->focusedPane().source;
    const Parameter& style = source.parameterNamed("style");
    bench.edit(
        [&](Document& document) { compareInSource(document, 0, style, valuesToCompare(style, source)); });
    REQUIRE(bench->panes().shown.size() == 4);
    CHECK(bench->panes().shown[2].title == "Hall, Very rough");
    setLengthInPane(bench, 2, 12);
    bench.settle();
    for (const size_t pane : {1, 2, 3}) CHECK(pathInPane(bench, pane) == 11);

    // A drag through the value of another pane does not take that pane along.
    for (const Value value : {1, 2})
        bench.edit([&](Document& document) { setInSource(document, 0, style, value); });
    CHECK(bench->panes().shown[2].source.get(style) == 1);
}

TEST_CASE("a program at fault ends its own plot and no other") {
    const Sandbox box;
    TestBench bench;
    bench.edit([](Document& document) { document.view.population.count = 30; });
    bench->preferences.showTab(Tab::Population);
    openSourceIn(bench, {.command = writeGenerator(box, "[ $length.$seed != 3.9 ] || exit 4; answer")});
    bench.edit([](Document& document) { addPane(document, kFirstSourceVariant); });
    setLengthInPane(bench, 2, 5);
    bench.settle();
    const auto population = bench->lab.population.status().result;
    CHECK_THAT(population->fault, mentions("on seed 9, the program ended with status 4"));
    CHECK((population->variants[1].seeds.size() <= 9 && population->variants[2].seeds.size() == 30));
}

TEST_CASE("files are ticked into walls, measured whole, followed as they change, and never saved over") {
    const Sandbox box;
    box.run("mkdir maps; echo 5,7,7,7 > maps/1.csv; echo 7,7,9,5 > maps/2.csv; echo '[[7]]' > maps/3.json");
    TestBench bench;
    bench->preferences.showTab(Tab::Population);
    openSourceIn(bench, {.paths = {(box / "maps").string()}});
    REQUIRE(bench->scene().panes[1].obstacle);
    const std::vector<ValueCount> values = bench->outsideOf(bench->focusedPane())->fetched->values;
    CHECK(values == std::vector<ValueCount>{{"7", 3, false}, {"5", 1, false}});
    bench.edit([&](Document& document) { toggleWall(document, 0, values, "5"); });
    CHECK(pathInPane(bench, 1) == 2);
    const auto population = bench->lab.population.status().result;
    CHECK((population->variants[0].seeds.size() == 1000 && population->variants[1].seeds.size() == 3));

    box.write("maps/1.csv", "5,7,7,7,7,7\n");
    CHECK(comesToHold(bench, [&] { return pathInPane(bench, 1) == 4; }));
    bench.perform([&](Workbench& changed) { changed.save(box / "maps/3.json"); });
    CHECK(bench->notice.isError);
    CHECK(box.read("maps/3.json") == "[[7]]\n");
}

TEST_CASE("the first seed chooses which maps of a batch are measured, if it has one of that number") {
    const Sandbox box;
    box.cli("generate --count 9 -o batch.txt");
    TestBench bench;
    bench->preferences.showTab(Tab::Population);
    openSourceIn(bench, {.paths = {(box / "batch.txt").string()}});
    const auto measuredFrom = [&](uint32_t seed) {
        bench.edit([seed](Document& document) {
            document.view.population.count = 3;
            document.view.population.seed = seed;
        });
        return bench->lab.population.status().result->variants[1].seeds;
    };
    CHECK(measuredFrom(0) == std::vector<uint32_t>{1, 2, 3});
    CHECK(measuredFrom(8) == std::vector<uint32_t>{8, 9});
    CHECK(measuredFrom(10) == std::vector<uint32_t>{1, 2, 3});
}

TEST_CASE("a pane without a map never shows that of a pane that was closed") {
    const Sandbox box;
    box.write("good.txt", "...\n");
    box.write("bad.csv", "1,1\n1\n");
    TestBench bench;
    for (const char* name : {"good.txt", "bad.csv"}) openSourceIn(bench, {.paths = {(box / name).string()}});
    REQUIRE(bench->scene().panes.size() == 3);
    CHECK(pathInPane(bench, 1) == 2);
    bench.edit([](Document& document) { closePane(document, kFirstSourceVariant); });
    REQUIRE(bench->scene().panes.size() == 2);
    CHECK(bench->scene().panes[1].obstacle.has_value());
    CHECK(bench->scene().panes[1].shown == nullptr);
}

TEST_CASE("an outside map with floor on its edge is walked to its goal") {
    const Sandbox box;
    box.write("edge.txt", "...#.\n.#...\n");
    TestBench bench;
    openSourceIn(bench, {.paths = {(box / "edge.txt").string()}});
    bench.perform(&Workbench::startPlay);
    std::optional<Play>& walk = bench->play;
    if (!walk) throw std::logic_error("the walk has not begun");
    Play& play = *walk;
    for (const Point step : kSteps) play.move(step);
    play.walkTo(play.map().goal);
    for (int step = 0; step < 3 && !play.atGoal(); ++step) {
        CHECK(visibilityOver(play, play.map().tiles.bounds().grown(2), 2).width() == 18);
        for (const Point tile :
             pathTo(distancesFrom(play.map().tiles.open, play.walker().at()), play.map().goal))
            play.move(tile - play.walker().at());
    }
    CHECK((play.atGoal() && play.onLastFloor()));
}

TEST_CASE("rules made from outside maps tune the recipe, which gets its pane back") {
    const Sandbox box;
    box.write("a.txt", "...\n");
    TestBench bench;
    openSourceIn(bench, {.paths = {(box / "a.txt").string()}});
    bench.edit([](Document& document) { closePane(document, 0); });
    REQUIRE(bench->panes().shown.size() == 1);
    const Rule rule = ruleLike(metricNamed("rooms"), {.p5 = 4, .p95 = 6});
    bench.perform([rule](Workbench& changed) { changed.tuneToward({&rule, 1}); });
    bench.settle();
    bench.settle();
    CHECK(bench->focus() == 0);
    CHECK(bench->rules() == std::vector{Rule("rooms in 4..6")});
    CHECK(bench->lab.tuner.search().status().result->after.passPercent() > 90);
    CHECK(rule.holds(static_cast<double>(bench->currentMap(0)->map.rooms.size())));
}

}  // namespace wrn::test
