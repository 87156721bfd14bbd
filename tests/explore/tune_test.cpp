#include "explore/tune.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

namespace {

Tuning tuned(const char* preset, const std::string& rules, const std::string& free, int threads = 2) {
    TuneRequest request{recipeOf("", preset), parseRules(split(rules, ',')), {}, threads};
    for (const std::string& name : split(free, ',')) request.free.push_back(&parameterNamed(name));
    Tuning last;
    tune(request, {}, [&](Tuning tuning) { last = std::move(tuning); });
    const Overrides changes = differences(request.source.recipe(), last.source.recipe());
    for (const Setting& change : changes.settings()) CHECK_THAT(free, mentions(cat(change.parameter->name)));
    return last;
}

/// Counted here, on seeds that tuning never sees.
int passesIn500(Recipe recipe, const std::string& rules) {
    int passed = 0;
    for (recipe.seed = 1000; recipe.seed < 1500; ++recipe.seed) {
        const Dungeon map = mapOf(recipe);
        Subject subject(map);
        bool all = true;
        for (const Rule& rule : parseRules(split(rules, ',')))
            all = all && rule.holds(rule.metric().measure(subject));
        passed += int{all};
    }
    return passed;
}

}  // namespace

TEST_CASE("tuning reaches goals for rooms, caves and the board", "[tuning]") {
    const std::vector<std::array<const char*, 3>> goals{
        {"classic", "rooms in 20..24, loops in 2..5",
         "attempts,room_width_max,room_height_max,target_rooms,loop_percent,loop_choice"},
        {"classic", "rooms in 18..22, loops in 2..4, path_length >= 70",
         "attempts,target_rooms,room_width_max,room_height_max,loop_links,loop_choice,corridor,start_goal"},
        {"caves", "floor_percent in 28..38", "cave_wall_percent,cave_rounds"},
        {"board", "route_shortest >= 14, rooms in 22..26",
         "route_length_min,route_length_max,side_rooms,route_crowding,route_noise"}};
    for (const auto& [preset, rules, free] : std::span(goals).first(trials(4))) {
        CAPTURE(preset);
        const Tuning tuning = tuned(preset, rules, free);
        CHECK(tuning.before.passPercent() < 30);
        CHECK(tuning.after.passPercent() >= 90);
        CHECK(passesIn500(tuning.source.recipe(), rules) >= 450);
    }
}

TEST_CASE("an impossible goal names its obstacle, the same on any number of threads", "[explore]") {
    const Tuning tuning = tuned("classic", "rooms >= 200, farthest > 10", "gap", 1);
    CHECK(tuning.after.passed() == 0);
    CHECK_THAT(tuning.after.obstacle(), mentions("'rooms >= 200'") && mentions("nearest was seed"));
    CHECK(tuning.source.recipe().gap == 1);
    CHECK(tuned("classic", "rooms >= 200, farthest > 10", "gap", 3).after.obstacle() ==
          tuning.after.obstacle());
    CHECK_THROWS_WITH(tuned("caves", "loops > 1", "attempts"), mentions("no effect"));
}

TEST_CASE("tuning gives the results of the first release", "[tuning]") {
    const auto changes = [](const char* preset, const char* rules, const char* free) {
        return differences(recipeOf("", preset), tuned(preset, rules, free).source.recipe()).label();
    };
    CHECK(changes("classic", "rooms >= 18", "attempts,gap") == "attempts=250 gap=1");
    // Nothing passes for so long here that a scout is sent, and the search then goes on.
    CHECK(changes("classic", "rooms >= 1000", "attempts,width,height") ==
          "width=472 height=354 attempts=3554");
}

TEST_CASE("every result of tuning has the pass rate of its recipe on the seeds tuned on", "[explore]") {
    const TuneRequest request{recipeOf(""), {Rule("rooms >= 18")}, {&parameterNamed("attempts")}};
    std::vector<Tuning> results;
    tune(request, {}, [&](Tuning tuning) { results.push_back(std::move(tuning)); });
    REQUIRE(results.size() > 1);
    for (const Tuning& tuning : results) CHECK(tuning.best.count() == 200);
    CHECK(results.back().best.passPercent() > 90);
}

TEST_CASE("tuning toward a rule that is out of reach stops early, and names it", "[tuning]") {
    const Tuning tuning = tuned("classic", "rooms > 9999", "attempts,width,height");
    CHECK(tuning.finished);
    CHECK(tuning.best.count() == 3);  // Only the scout went to the large maps.
    CHECK(tuning.source.recipe().width > 700);
    CHECK(tuning.after.passed() == 0);
    CHECK_THAT(tuning.after.obstacle(), mentions("'rooms > 9999'"));
}

TEST_CASE("tuning that is cancelled on the way stops, and publishes no finished result", "[explore]") {
    const TuneRequest request{recipeOf(""), {Rule("rooms >= 18")}, {&parameterNamed("attempts")}};
    std::atomic<bool> stop = false;
    const auto stopAtFirstResult = [&](const Tuning& tuning) {
        CHECK_FALSE(tuning.finished);
        stop = true;
    };
    CHECK_THROWS_AS(tune(request, Cancel(stop), stopAtFirstResult), Cancelled);
}

}  // namespace wrn::test
