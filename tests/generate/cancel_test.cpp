#include <atomic>
#include <chrono>
#include <ctime>
#include <functional>
#include <thread>

#include "generate/generate.hpp"
#include "measure/enforce.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

// Times here are the process's CPU time, which a busy machine does not stretch.
namespace wrn::test {
namespace {

struct Interruption {
    bool cancelled = false;
    std::clock_t overrun = 0;  ///< From when the flag was set until the work ended.
};

/// Runs `work`, and sets its flag from another thread once it has run for `delay`.
Interruption interrupt(const std::function<void(Cancel)>& work, std::clock_t delay) {
    std::atomic<bool> flag = false;
    std::atomic<bool> ended = false;
    std::clock_t setAt = 0;
    std::thread setter([&, began = std::clock()] {
        while (!ended && std::clock() - began < delay)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        flag = true;
        setAt = std::clock();
    });
    Interruption result;
    try {
        work(Cancel(flag));
    } catch (const Cancelled&) {
        result.cancelled = true;
    }
    const std::clock_t endedAt = std::clock();
    ended = true;
    setter.join();
    result.overrun = endedAt - setAt;
    return result;
}

/// Wherever in `work` the flag is set, it must end within a quarter of the time that all of it takes.
void checkStopsSoon(const std::function<void(Cancel)>& work) {
    const std::clock_t began = std::clock();
    work({});
    const std::clock_t whole = std::clock() - began;
    int cancelled = 0;
    for (const int percent : {10, 35, 60}) {
        CAPTURE(percent);
        const Interruption result = interrupt(work, whole * percent / 100);
        CHECK(result.overrun < whole / 4);
        cancelled += int{result.cancelled};
    }
    CHECK(cancelled > 0);
}

}  // namespace

TEST_CASE("a flag that is set in the middle of a stage stops it soon, and spoils no later map",
          "[generate]") {
    // Most of each recipe's time goes to one stage.
    const std::vector<const char*> recipes{
        "width=400 height=400 attempts=10000000",
        "width=500 height=500 attempts=10000 pairing=order corridor=routed",
        "width=100 height=100 attempts=2000 corridor=routed loop_links=999 chokepoints=3 "
        "start_goal=farthest_pair",
        "generator=bsp width=1600 height=1600 loop_percent=100 loop_choice=short",
        "generator=bsp width=3000 height=3000 bsp_depth=4 room_width_max=700 room_height_max=700 "
        "start_goal=farthest_pair",
        "generator=caves width=1500 height=1500 cave_wall_percent=55",
        "generator=caves width=1200 height=1200 locks=8 items=100 enemies=100"};
    Dungeon map;
    Workspace work;
    for (const char* settings : std::span(recipes).first(trials(static_cast<int>(recipes.size())))) {
        CAPTURE(settings);
        checkStopsSoon(
            [&](Cancel cancel) { static_cast<void>(generate(recipeOf(settings), map, work, cancel)); });
        REQUIRE_FALSE(generate(recipeOf("", "keep"), map, work));
        CHECK(map == mapOf("", "keep"));
    }
}

TEST_CASE("a flag that is set between the tries of enforcing stops it soon", "[generate]") {
    const std::vector<Rule> impossible{Rule("rooms < 0")};
    Dungeon map;
    Workspace work;
    checkStopsSoon(
        [&](Cancel cancel) { static_cast<void>(generateEnforced({}, impossible, map, work, cancel)); });
}

}  // namespace wrn::test
