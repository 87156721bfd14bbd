// Times the real window: how soon it follows a slider, and its frames in each look. It needs an X server of
// 1600 × 900 or more.

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "generate/floors.hpp"
#include "generate/generators.hpp"
#include "parameters/presets.hpp"
#include "window/driver.hpp"

namespace wrn::bench {
namespace {

using test::Driver;

constexpr size_t kTurns = 3;
constexpr int kMovesOneWay = 6;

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

/// Drags from one place to another and back, and adds the time of each move.
void timeDrag(Driver& window, Point from, Point to, std::vector<double>& times) {
    window.moveTo(from);
    window.press(true);
    for (int move = 1; move <= 2 * kMovesOneWay; ++move) {
        const Point way = (to - from) * std::min(move, 2 * kMovesOneWay - move);
        times.push_back(slowestFrameOfMove(window, from + Point{way.x / kMovesOneWay, way.y / kMovesOneWay}));
    }
    window.press(false);
}

/// Calls `time` with the index of each look while that is on show. The looks take turns, so that a slow spell
/// of the machine falls on all.
void inEachLook(Driver& window, const std::function<void(size_t)>& time) {
    for (size_t turn = 0; turn < kTurns * kLookNames.size(); ++turn) {
        time(turn % kLookNames.size());
        window.key("v");
    }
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
        Timings timings;
        inEachLook(window, [&](size_t look) {
            timeDrag(window, window.at(scenario.slider, 0.35), window.at(scenario.slider, 0.65),
                     timings[look]);
        });
        printRow(scenario.name, timings);
    }
}

/// Prints the median time from a move of the slider to the frames that show each of its results.
void timeFollowing(const std::string& name, const std::string& arguments, const std::string& slider) {
    constexpr int kMoves = 21;
    fmt::print("| {} |", name);
    for (const bool showsPixels : {true, false}) {
        const test::Sandbox box;
        test::Launch launch = launchWith(arguments);
        launch.showsPixels = showsPixels;
        Driver window(box, launch);
        window.reveal(slider);
        window.moveTo(window.at(slider, 0.5));
        window.press(true);
        std::map<std::string, std::vector<double>> delays;
        for (int move = 0; move < kMoves; ++move) {
            const Recipe before = window.document().recipe;
            window.moveTo(window.at(slider, move % 2 == 0 ? 0.62 : 0.5));
            if (window.document().recipe == before) throw std::runtime_error(slider + " did not move");
            for (const auto& [part, delay] : window.report()["delay_ms"].items())
                delays[part].push_back(delay);
        }
        window.press(false);
        fmt::print(" {:.0f}, {:.0f}, {:.0f} ms |", medianOf(delays.at("map")), medianOf(delays.at("plots")),
                   medianOf(delays.at("population")));
    }
    fmt::print("\n");
    std::fflush(stdout);
}

void timeFollowing() {
    fmt::print(
        "| to the map, the first plots, all 1,000 seeds | drawn by llvmpipe | without filling pixels "
        "|\n|---|---|---|\n");
    timeFollowing("the first screen", "", "attempts");
    for (const Preset& preset : presets()) {
        // Each of these changes the maps, but hardly the time that they take.
        const Traits traits = generatorOf(inBand(preset.recipe)).traits;
        const char* slider = traits.cellular ? "cave_min_region"
                             : traits.board  ? "side_branching"
                                             : "door_percent";
        timeFollowing(cat('`', preset.name, '`'), cat("--preset ", preset.name, " --tab population"), slider);
    }
    fmt::print("\n");
}

void timePanning() {
    constexpr int kSide = 4096;
    constexpr std::array kNotches{0, 13, 3, 4,
                                  4};  // Of the wheel, from a fit and then from each zoom to the next.
    const test::Sandbox box;
    Driver window(box, launchWith(cat("--preset bsp --width ", kSide, " --height ", kSide, " --tab none")));
    const Point middle = window.at("pane0");
    std::array<Timings, kNotches.size()> timings;
    std::array<double, kNotches.size()> scales{};
    inEachLook(window, [&](size_t look) {
        window.key("f");
        for (size_t zoom = 0; zoom < kNotches.size(); ++zoom) {
            window.scroll(middle, -kNotches[zoom]);
            scales[zoom] = (window.at("map0", 1).x - window.at("map0", 0).x) / double{kSide};
            timeDrag(window, middle, middle + Point{160, 80}, timings[zoom][look]);
        }
    });
    fmt::print("\n| 4096 × 4096, pixels to a tile | flat | ink | stone |\n|---|---|---|---|\n");
    for (size_t zoom = 0; zoom < kNotches.size(); ++zoom)
        printRow(fmt::format("{:.1f}", scales[zoom]), timings[zoom]);
}

}  // namespace
}  // namespace wrn::bench

int main(int argc, char** argv) try {
    const std::string_view part = argc > 1 ? argv[1] : "";
    if (part.empty() || part == "follow") wrn::bench::timeFollowing();
    if (part.empty() || part == "drag") wrn::bench::timeSliders();
    if (part.empty() || part == "pan") wrn::bench::timePanning();
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
