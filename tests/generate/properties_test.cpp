#include <algorithm>

#include "core/text.hpp"
#include "generate/generate.hpp"
#include "play/explorer.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "wording/wording.hpp"

namespace wrn::test {

namespace {

template <class Item>
bool startsWith(const std::vector<Item>& longer, const std::vector<Item>& shorter) {
    return longer.size() >= shorter.size() && std::equal(shorter.begin(), shorter.end(), longer.begin());
}

}  // namespace

TEST_CASE("every map keeps every rule", "[properties]") {
    for (const Choice& generator : parameterNamed("generator").choices) {
        CAPTURE(generator.name);
        const Overrides fixed(cat("generator=", generator.name));
        Random random(3);
        Dungeon map;  // Reused, so that leftovers would show.
        Workspace work;
        int made = 0;
        const int count = trials(10'500);
        for (int trial = 0; trial < count; ++trial) {
            const Recipe recipe = randomRecipe(random, fixed);
            if (const auto problem = generate(recipe, map, work)) {
                REQUIRE_THAT(describe(*problem, Voice::Names),
                             mentions(cat(parameterNamed(problem->parameter).name)));
                continue;
            }
            ++made;
            if (const std::string broken = oracle::brokenRule(map); !broken.empty()) FAIL(broken);
            if (explore(map).trail.back() != map.goal)
                FAIL("the explorer is stuck: " << differences({}, recipe).label());
            if (trial % 8 == 0) REQUIRE(map == mapOf(recipe));
        }
        CHECK(made >= count * 0.96);
    }
}

TEST_CASE("tuning is stable", "[generate]") {
    Random random(4);
    int compared = 0;
    for (int trial = 0; trial < trials(2000); ++trial) {
        const Recipe recipe = randomRecipe(random, Overrides("generator=rooms"));
        CAPTURE(differences({}, recipe).label());
        const auto map = firstTry(recipe);
        const auto changed = [&](const std::string& settings) {
            return firstTry(Overrides(settings).appliedTo(recipe));
        };
        if (!map) continue;
        ++compared;
        if (const auto other =
                changed("pairing=order bend=random loop_percent=40 corridor=edge door_percent=30"))
            REQUIRE(other->rooms == map->rooms);
        if (const auto other = changed(cat("attempts=", recipe.attempts + 50)))
            REQUIRE(startsWith(other->rooms, map->rooms));
        if (const auto other = changed(cat("loop_links=", recipe.loopLinks + 3))) {
            REQUIRE(startsWith(other->links, map->links));
            REQUIRE(startsWith(other->corners, map->corners));
        }
    }
    CHECK(compared > trials(1800));
}

TEST_CASE("a parameter that does not apply has no effect", "[generate]") {
    Random random(5);
    for (int trial = 0; trial < trials(2000); ++trial) {
        const Recipe recipe = randomRecipe(random);
        const Recipe donor = randomRecipe(random);
        Recipe changed = recipe;
        for (const Parameter& parameter : parameters()) {
            if (!parameter.applies.holds(recipe)) parameter.field.set(changed, parameter.get(donor));
        }
        CAPTURE(differences({}, recipe).label(), differences(recipe, changed).label());
        auto map = firstTry(changed);
        if (map) map->recipe = recipe;
        if (map) map->settings = resolved(recipe);
        REQUIRE(map == firstTry(recipe));
    }
}

TEST_CASE("a warning excuses no missing loop link, and a floor no wrong size", "[generate]") {
    for (const char* settings : {"loop_choice=random", "loop_choice=short", "corridor=routed"}) {
        Dungeon map = mapOf(settings);
        map.recipe.loopLinks = 2;
        map.warnings.push_back({WarningKind::LoopLinks, "loop_links", 2, 0});
        CHECK_THAT(oracle::brokenRule(map), mentions("run out only when"));
    }
    Dungeon map = mapOf("floor=3 map_growth=10");
    map.recipe.mapGrowth = 11;
    CHECK_THAT(oracle::brokenRule(map), mentions("its floor's size"));
}

}  // namespace wrn::test
