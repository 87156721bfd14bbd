#include <cmath>
#include <future>

#include "explore/job.hpp"
#include "explore/statistics.hpp"
#include "explore/sweep.hpp"
#include "serial/document.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

TEST_CASE("a survey hands over the same samples on any number of threads", "[explore]") {
    Survey survey{{recipeOf("seed=4294967000"), recipeOf("room_width_min=70 room_width_max=80")},
                  {&metricNamed("farthest")},
                  {Rule("rooms >= 15")},
                  {700}};
    const auto samples = [&](int threads) {
        survey.threads = threads;
        std::vector<std::array<double, 4>> all;
        runSurvey(survey, {}, [&](const Sample& s) {
            all.push_back({1.0 * s.seed, s.made ? 1. : 0., s.passed ? 1. : 0., s.made ? s.values[0] : -1});
            return true;
        });
        return all;
    };
    const auto alone = samples(1);
    REQUIRE(alone.size() == 1400);
    const Dungeon wrapped = mapOf("seed=4");
    CHECK(alone[600] ==
          std::array<double, 4>{4, 1, wrapped.rooms.size() >= 15 ? 1. : 0., 1.0 * wrapped.farthest});
    CHECK(alone[601][1] == 0);
    for (const int threads : {2, 7}) CHECK(samples(threads) == alone);
}

TEST_CASE("a cancelled survey stops, with every variant at the same seed", "[explore]") {
    std::atomic<bool> flag = false;
    std::array<int, 2> seen{};
    const Survey survey{{Recipe(), Recipe()}, {}, {}, {kMaxSeedCount}, 3};
    CHECK_FALSE(runSurvey(survey, Cancel(flag), [&](const Sample& sample) {
        if (++seen.at(sample.variant) == 500) flag = true;
        return true;
    }));
    CHECK(seen[0] == seen[1]);
}

TEST_CASE("percentiles are nearest-rank and sd divides by n", "[explore]") {
    Tally tally;
    CHECK_FALSE(tally.summary());
    for (uint32_t seed = 0; seed < 40; ++seed) tally.add(20 - seed % 20, seed);
    const Summary s = tally.summary().value_or(Summary());
    CHECK(std::array{s.mean, s.min, s.p5, s.median, s.p95, s.max} ==
          std::array<double, 6>{10.5, 1, 1, 10, 19, 20});
    CHECK(s.sd == Approx(std::sqrt(399.0 / 12)));
    CHECK(std::pair(s.minSeed, s.maxSeed) == std::pair(19U, 0U));
}

TEST_CASE("on a job the newest request wins, and an older result is never current", "[explore]") {
    std::promise<void> started;
    Job<int, int> job(
        [&](int request, Cancel cancel, const auto& publish) {
            if (request == 1) started.set_value();
            while (request == 1 && !cancel.requested()) std::this_thread::yield();
            if (request == 3) throw BadInput("three");
            publish(request);
        },
        [] {});
    const auto finished = [&](int request) {
        job.request(request);
        while (job.status().busy) std::this_thread::yield();
        return job.status();
    };
    job.request(1);
    started.get_future().wait();
    CHECK(*finished(2).result == 2);
    CHECK(job.status().current);
    CHECK(finished(3).error == "three");
    CHECK_FALSE(job.status().current);
}

TEST_CASE("the period of chained seeds is where the first one comes round again", "[explore]") {
    const Seeds chained{.chained = true};
    for (const char* attempts : {"attempts=65536", "attempts=98304", "attempts=10000000"}) {
        const Recipe recipe = recipeOf(attempts);
        long long index = 1;
        while (chained.at(index, recipe) != recipe.seed) ++index;
        CHECK(chained.period(recipe) == index);
    }
    CHECK(Seeds().period(Recipe()) == kMaxSeedCount);
}

TEST_CASE("a sweep over the floor measures and judges each floor by its band", "[explore]") {
    const Document document = parseDocument(R"({"rules": ["rooms > 0"], "bands": [
        {"from": 3, "recipe": {"preset": "caves", "rules": ["loops < 0", "farthest > 0"]}},
        {"from": 5, "recipe": {"target_rooms": 4}}]})");
    const Survey survey{{document.recipe}, {&metricNamed("rooms")}, document.rules, {3}};
    Sweep sweep;
    runSweep({survey, &parameterNamed("floor")}, {}, [&](Sweep sofar) { sweep = std::move(sofar); });
    REQUIRE(sweep.stops.back().value >= 5);
    for (const Sweep::Stop& stop : sweep.stops) {
        const bool caves = stop.value == 3 || stop.value == 4;
        CHECK(stop.verdicts.at(0).passed() == (caves ? 0 : 3));
        CHECK(stop.summaries.at(0).has_value() == !caves);
        if (caves) CHECK_THAT(stop.verdicts[0].obstacle(), mentions("loops < 0"));
        if (stop.value >= 5) CHECK(stop.summaries[0].value_or(Summary()).max == 4);
    }
}

}  // namespace wrn::test
