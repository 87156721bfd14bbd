// Times the frames of the real window in each look. It needs an X server of 1600 × 900 or more.

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "window/driver.hpp"

namespace wrn::bench {
namespace {

using test::Driver;

constexpr int kTurns = 3;
constexpr int kMovesInTurn = 16;

/// Milliseconds for each move, by Look.
using Timings = std::array<std::vector<double>, kLookNames.size()>;

test::Launch launchWith(const std::string& arguments) {
    return {.arguments = arguments, .geometry = "--size 1600x900 --scale 1"};
}

/// A move is followed by a few frames. The slowest is the one that makes the maps and paints them, and it is
/// the one that every frame of a steady drag is like.
double slowestFrameOfMove(Driver& window, Point to) {
    const int before = window.report()["frame"];
    window.moveTo(to);
    const std::vector<double> times = window.report()["frame_ms"];
    const auto frames = std::min<ptrdiff_t>(window.report()["frame"].get<int>() - before, std::ssize(times));
    return *std::max_element(times.end() - frames, times.end());
}

/// Drags from one place to another and back in each look. The looks take turns, so that a slow spell of the
/// machine falls on all.
Timings timeDrag(Driver& window, Point from, Point to) {
    constexpr int kMovesOneWay = kMovesInTurn / 2;
    Timings timings;
    for (int turn = 0; turn < kTurns; ++turn) {
        for (std::vector<double>& ofLook : timings) {
            window.moveTo(from);
            window.press(true);
            for (int move = 1; move <= kMovesInTurn; ++move) {
                const Point way = (to - from) * std::min(move, kMovesInTurn - move);
                ofLook.push_back(
                    slowestFrameOfMove(window, from + Point{way.x / kMovesOneWay, way.y / kMovesOneWay}));
            }
            window.press(false);
            window.key("v");
        }
    }
    return timings;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void printRow(const std::string& name, const Timings& timings) {
    const double flat = medianOf(timings[0]);
    fmt::print("| {} | {:.1f} ms |", name, flat);
    for (const std::vector<double>& ofLook : std::span(timings).subspan(1))
        fmt::print(" {:.1f} ms, {:.2f}× |", medianOf(ofLook), medianOf(ofLook) / flat);
    fmt::print("\n");
    std::fflush(stdout);
}

void timeSliders() {
    struct Scenario {
        const char* name;
        const char* arguments;
        const char* slider;
    };
    fmt::print("| four panes | flat | ink | stone |\n|---|---|---|---|\n");
    for (const Scenario& scenario :
         {Scenario{"the first screen", "", "attempts"},
          Scenario{"`keep`, no tab", "--preset keep --compare seed=1,2,3,4 --tab none", "attempts"},
          Scenario{"`caves`, no tab", "--preset caves --compare seed=1,2,3,4 --tab none",
                   "cave_wall_percent"}}) {
        const test::Sandbox box;
        Driver window(box, launchWith(scenario.arguments));
        window.reveal(scenario.slider);
        printRow(scenario.name,
                 timeDrag(window, window.at(scenario.slider, 0.35), window.at(scenario.slider, 0.65)));
    }
}

void timePanning() {
    constexpr int kSide = 4096;
    constexpr double kLargestScale = 40;
    const test::Sandbox box;
    Driver window(box, launchWith(cat("--preset bsp --width ", kSide, " --height ", kSide, " --tab none")));
    const Point middle = window.at("pane0");
    const auto scale = [&] { return (window.at("map0", 1).x - window.at("map0", 0).x) / double{kSide}; };
    fmt::print("\n| 4096 × 4096, pixels to a tile | flat | ink | stone |\n|---|---|---|---|\n");
    for (const double wanted : {0., 1., 3., 6., 16., kLargestScale}) {
        while (scale() < wanted) window.scroll(middle, -1);
        printRow(fmt::format("{:.1f}", scale()), timeDrag(window, middle, middle + Point{160, 80}));
    }
}

}  // namespace
}  // namespace wrn::bench

int main(int argc, char** argv) try {
    const std::string_view part = argc > 1 ? argv[1] : "";
    if (part.empty() || part == "drag") wrn::bench::timeSliders();
    if (part.empty() || part == "pan") wrn::bench::timePanning();
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
