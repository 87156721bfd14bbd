#include <cmath>

#include "core/text.hpp"
#include "explore/likeness.hpp"
#include "explore/population.hpp"
#include "explore/sweep.hpp"
#include "export/csv.hpp"
#include "support/catch.hpp"
#include "support/outside.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

TEST_CASE("panes are compared seed by seed, and unmade maps are counted", "[explore]") {
    const Metric& rooms = metricNamed("rooms");
    Population population;
    PopulationSurveyor()({{recipeOf("seed=0"), recipeOf("seed=0 attempts=100"), recipeOf("seed=0 width=5")},
                          {&rooms},
                          {},
                          {101}},
                         {}, [&](Population latest) { population = std::move(latest); });
    std::vector<double> gains;
    double mean = 0;
    for (int seed = 0; seed < 101; ++seed) {
        gains.push_back(static_cast<double>(mapOf(cat("attempts=100 seed=", seed)).rooms.size() -
                                            mapOf(cat("seed=", seed)).rooms.size()));
        mean += gains.back() / 101;
    }
    double squares = 0;
    for (const double gain : gains) squares += (gain - mean) * (gain - mean);
    const Estimate estimate = population.difference(1, rooms).value_or(Estimate());
    CHECK(estimate.mean == Approx(mean));
    CHECK(estimate.margin == Approx(1.984 * std::sqrt(squares / 100 / 101)).epsilon(0.001));
    CHECK(population.variants[2].verdict.failed() == 101);
    CHECK_FALSE(population.difference(2, rooms));
    CHECK(split(populationCsv(population, split("a,b,c", ',')), '\n').at(3) == "c,0,1,0,");
}

TEST_CASE("a long population is first shown at a hundred seeds, on the axis of the one before it",
          "[explore]") {
    const Metric& rooms = metricNamed("rooms");
    PopulationSurveyor surveyor;
    Population before;
    surveyor({{recipeOf("attempts=3")}, {&rooms}, {}, {200}}, {},
             [&](Population latest) { before = std::move(latest); });
    const double fewest = before.spanOf(rooms).low;

    std::vector<Population> shown;
    std::atomic<bool> enough = false;
    const auto take = [&](Population latest) {
        enough = latest.size() >= size_t{kUsualSurveyCount};
        shown.push_back(std::move(latest));
    };
    CHECK_THROWS_AS(surveyor({{Recipe()}, {&rooms}, {}, {kMaxSeedCount}}, Cancel(enough), take), Cancelled);
    const auto first = std::ranges::find(shown, 100U, &Population::size);
    REQUIRE(first != shown.end());
    CHECK(first->spanOf(rooms).low > fewest);
    CHECK(first->bins(rooms, 60).value_or(Bins()).low == fewest);
    CHECK(shown.back().bins(rooms, 60).value_or(Bins()).low == shown.back().spanOf(rooms).low);
}

TEST_CASE("a sweep follows its parameter", "[explore]") {
    Sweep sweep;
    runSweep({{{Recipe()}, {&metricNamed("rooms")}, {Rule("rooms > 12")}, {50}}, &parameterNamed("gap")}, {},
             [&](Sweep latest) { sweep = std::move(latest); });
    REQUIRE(sweep.stops.size() == 8);
    for (size_t i = 1; i < 8; ++i)
        CHECK(sweep.stops[i].summaries[0].value_or(Summary()).mean <
              sweep.stops[i - 1].summaries[0].value_or(Summary()).mean);
    CHECK_THAT(sweepCsv(sweep, split("base", ',')),
               mentions("variant,gap,count,failed,passed,rooms_mean,rooms_p5,rooms_p95\nbase,1,50,0,50,"));
}

TEST_CASE("a new rule judges outside maps again without asking for them", "[explore]") {
    const Sandbox box;
    for (const char* name : {"1.txt", "2.txt"}) box.write(name, "#####\n#...#\n#####\n");
    box.write("3.txt", "#####\n#.#.#\n#####\n");
    Survey survey{{sourceOfFiles(box / "")}, {&metricNamed("regions")}, {}, {3}};
    PopulationSurveyor surveyor;
    Population population;
    const auto keep = [&](Population latest) { population = std::move(latest); };
    surveyor(survey, {}, keep);
    CHECK(population.variants[0].verdict.passed() == 3);

    for (const char* name : {"1.txt", "2.txt", "3.txt"}) std::filesystem::remove(box / name);
    survey.rules = {Rule("regions = 1")};
    surveyor(survey, {}, keep);
    CHECK(population.variants[0].passed == std::vector{true, true, false});
    CHECK(population.variants[0].verdict.passed() == 2);
}

TEST_CASE("a rule that is made from maps leaves room round a figure that hardly varies", "[explore]") {
    CHECK(ruleLike(metricNamed("floor_percent"), {.p5 = 40, .p95 = 40.1}).text() ==
          "floor_percent in 38..42.2");
    CHECK(ruleLike(metricNamed("floor_percent"), {.p5 = 38, .p95 = 41}).text() == "floor_percent in 38..41");
    CHECK(ruleLike(metricNamed("rooms"), {.p5 = 9, .p95 = 9}).text() == "rooms = 9");
}

}  // namespace wrn::test
