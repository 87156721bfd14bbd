#include "explore/influence.hpp"

#include <future>

#include "core/text.hpp"
#include "explore/tune.hpp"
#include "generate/generate.hpp"
#include "serial/document.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

namespace {

std::vector<std::string> influentialNames(const Recipe& recipe, const std::string& rules) {
    std::vector<std::string> names;
    for (const Parameter* parameter : influentialParameters(recipe, parseRules(split(rules, ',')), {}))
        names.emplace_back(parameter->name);
    return names;
}

}  // namespace

TEST_CASE("tuning the influential parameters meets everyday rules, on a full map of the same size",
          "[tuning]") {
    const std::vector<std::array<const char*, 2>> goals{{"", "rooms >= 18"},
                                                        {"pairing=nearest", "loops = 0"},
                                                        {"", "loops = 0"},
                                                        {"", "farthest >= 90"},
                                                        {"", "rooms = 9"}};
    for (const auto& [settings, rule] : std::span(goals).first(trials(5))) {
        CAPTURE(settings, rule);
        TuneRequest request{recipeOf(settings), {Rule(rule)}, {}};
        request.free = influentialParameters(request.source.recipe(), request.rules, {});
        CHECK(request.free.size() <= kMaxInfluentialParameters);
        Tuning result;
        tune(request, {}, [&](Tuning tuning) { result = std::move(tuning); });
        CHECK(result.after.passPercent() >= 95);
        CHECK(mapSize(result.source.recipe()) == mapSize(request.source.recipe()));
        CHECK(mapOf(result.source.recipe()).rooms.size() >= 9);
    }
}

TEST_CASE("the map's size is influential only where nothing else suffices", "[tuning]") {
    const auto names = [](const char* rule) { return join(influentialNames(recipeOf(""), rule), " "); };
    CHECK_THAT(names("rooms >= 18"), Catch::Matchers::StartsWith("attempts"));
    const auto resizes = Catch::Matchers::Matches("(.* )?(width|height)( .*)?");
    CHECK_THAT(names("rooms >= 18"), !resizes);
    CHECK_THAT(names("rooms >= 200"), resizes);
}

TEST_CASE("a parameter is influential only if it moves the metric and may be tuned", "[tuning]") {
    CHECK(influentialNames(recipeOf(""), "items >= 5") == std::vector<std::string>{"items"});
    CHECK(influentialNames(recipeOf("", "caves"), "rooms >= 5").empty());
    CHECK(influentialNames(recipeOf("room_width_min=20"), "rooms >= 5").empty());
    const Recipe huge = recipeOf("width=4096 height=4096 floor=50", "caves");
    CHECK_THAT(join(influentialNames(huge, "floor_percent < 30"), " "), mentions("cave_wall_percent"));
}

TEST_CASE("the choice of parameters can be cancelled while it runs", "[tuning]") {
    std::atomic<bool> stop = false;
    auto choice = std::async(std::launch::async, [&] {
        return influentialParameters(recipeOf("", "keep"), std::array{Rule("rooms >= 200")}, Cancel(stop));
    });
    // This makes thousands of maps, which takes far longer than the wait.
    REQUIRE(choice.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout);
    stop = true;
    CHECK_THROWS_AS(choice.get(), Cancelled);
}

TEST_CASE("parameters are chosen for the generator and the rules of the floor's band", "[explore]") {
    const Document document = parseDocument(R"({"floor": 2, "rules": ["rooms > 30", "loops > 3"],
        "bands": [{"from": 2, "recipe": {"preset": "caves", "rules": ["floor_percent > 60"]}}]})");
    const std::vector<const Parameter*> chosen = influentialParameters(document.recipe, document.rules, {});
    CHECK(chosen.at(0)->name == "cave_wall_percent");
}

TEST_CASE("a cave's wall share is the first choice for a floor share near its own", "[tuning]") {
    const std::vector<std::string> names = influentialNames(recipeOf("", "caves"), "floor_percent in 37..41");
    REQUIRE_FALSE(names.empty());
    CHECK(names.front() == "cave_wall_percent");
}

}  // namespace wrn::test
