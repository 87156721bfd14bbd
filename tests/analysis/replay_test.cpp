#include "analysis/replay.hpp"
#include "generate/generate.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

namespace {

void checkReplay(const Recipe& recipe, Trace& trace) {
    Dungeon map;
    Workspace work;
    if (generate(recipe, map, work, {}, &trace)) return;
    CAPTURE(differences({}, recipe).label());
    REQUIRE(map == mapOf(recipe));
    const Timeline timeline({&trace, 1});
    REQUIRE(timeline.frame(trace, map.tiles.bounds(), timeline.length()).tiles == map.tiles);
    REQUIRE_FALSE(timeline.frame(trace, map.tiles.bounds(), 0).tiles.open.any(map.tiles.bounds()));
}

}  // namespace

TEST_CASE("traced, untraced and fully replayed maps are identical", "[analysis]") {
    Random random(7);
    Trace trace;
    for (int trial = 0; trial < trials(2000); ++trial) checkReplay(randomRecipe(random), trace);
}

TEST_CASE("a long trace is thinned, and still ends on the map", "[analysis]") {
    for (const char* preset : {"classic", "keep", "caves"}) {
        Trace trace;
        checkReplay(recipeOf("width=1100 height=1000 attempts=100000 cave_rounds=1", preset), trace);
        size_t thinnest = 1;
        for (const Trace::Stage& stage : trace.stages()) {
            CHECK(stage.events.size() <= Trace::kMaxStageEvents);
            thinnest = std::max(thinnest, stage.keptOneIn);
        }
        CHECK(thinnest > 1);
    }
}

TEST_CASE("panes replay the same stage at the same time", "[analysis]") {
    std::array<Trace, 2> traces;
    Dungeon map;
    Workspace work;
    REQUIRE_FALSE(generate(recipeOf("attempts=20"), map, work, {}, traces.data()));
    REQUIRE_FALSE(generate(recipeOf("attempts=90 loop_links=2"), map, work, {}, &traces[1]));
    const Timeline timeline(traces);
    CHECK(timeline.stages()[2].name == "Add loops");
    CHECK(timeline.frame(traces[0], map.tiles.bounds(), 12).tiles ==
          timeline.frame(traces[1], map.tiles.bounds(), 12).tiles);
    for (const Trace& trace : traces)
        CHECK(timeline.frame(trace, map.tiles.bounds(), 91).standing.size() == 1);
}

}  // namespace wrn::test
