#include "measure/enforce.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

// A stored recipe may have found its map on the last of these tries, so none of the counts may ever fall.
TEST_CASE("enforcing tries as many seeds as the first release did", "[measure]") {
    struct Pin {
        const char* preset;
        const char* settings;
        int tries;
        const char* rule = "farthest < 0";
    };
    const std::vector<Pin> pins{
        {"classic", "", 10'000},
        {"classic", "width=400 height=300 attempts=3000", 1626},
        {"classic", "attempts=20000 floor=3 room_count_growth=50 target_rooms=5", 4784},
        {"classic", "width=300 height=300 attempts=1 room_width_max=900", 711},
        {"classic",
         "width=100 height=80 attempts=300 target_rooms=40 loop_links=300 start_goal=farthest_pair", 1188},
        {"classic", "width=100 height=80 corridor=routed gap=3 loop_links=9", 296},
        {"keep", "loop_links=40 start_goal=farthest_pair", 102},
        {"bsp", "width=200 height=150", 751},
        {"board", "room_width_max=60 room_height_max=60", 787},
        {"caves", "width=400 height=400", 1250},
        {"caves", "width=120 height=90 sight=square sight_radius=30", 661, "explorer_steps < 0"}};
    Dungeon map;
    Workspace work;
    for (const Pin& pin : std::span(pins).first(trials(static_cast<int>(pins.size())))) {
        CAPTURE(pin.preset, pin.settings);
        const Rule impossible(pin.rule);
        const auto problem =
            generateEnforced(recipeOf(pin.settings, pin.preset), {&impossible, 1}, map, work);
        CHECK(problem.value_or(Problem()).tries == pin.tries);
    }
}

}  // namespace wrn::test
