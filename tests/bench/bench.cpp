// Times Warren beside rot.js and libtcod. Each figure is the best of several rounds, over varied seeds.
#include <fmt/core.h>
#include <libtcod/bsp.h>
#include <libtcod/mersenne.h>

#include "core/text.hpp"
#include "explore/statistics.hpp"
#include "flows.hpp"
#include "generate/generate.hpp"
#include "generate/stages.hpp"
#include "parameters/presets.hpp"
#include "release.hpp"
#include "sources.hpp"
#include "timing.hpp"
#include "wording/wording.hpp"

namespace wrn::bench {
namespace {

Recipe recipeOf(const char* preset, const std::string& settings) {
    return Overrides(settings).appliedTo(presetNamed(preset).recipe);
}

/// With the first `metricCount` metrics of the table.
double timeWarren(Recipe recipe, size_t metricCount, double roundSeconds = 0.2, int rounds = 5) {
    Dungeon map;
    Workspace work;
    return timeOf(
        [&](uint32_t seed) {
            recipe.seed = seed;
            if (const auto problem = generate(recipe, map, work))
                throw BadInput(describe(*problem, Voice::Names));
            Subject subject(map);
            for (const Metric& metric : metrics().first(metricCount)) metric.measure(subject);
        },
        roundSeconds, rounds);
}

void fillLeaves(const Build& build, const TCOD_bsp_t* node, Random& random) {
    const Recipe& r = build.recipe;
    const auto rooms = [&] { return static_cast<RoomId>(build.map.rooms.size()); };
    if (TCOD_bsp_is_leaf(const_cast<TCOD_bsp_t*>(node))) {
        const int width = random.between(r.roomWidthMin, std::min(r.roomWidthMax, node->w - r.gap));
        const int height = random.between(r.roomHeightMin, std::min(r.roomHeightMax, node->h - r.gap));
        build.addRoom({node->x + random.between(0, node->w - r.gap - width),
                       node->y + random.between(0, node->h - r.gap - height), width, height});
        return;
    }
    const RoomId begin = rooms();
    fillLeaves(build, TCOD_bsp_left(const_cast<TCOD_bsp_t*>(node)), random);
    const RoomId middle = rooms();
    fillLeaves(build, TCOD_bsp_right(const_cast<TCOD_bsp_t*>(node)), random);
    build.map.splits.push_back({{0, 0, int{node->horizontal}, 0}, node->level, begin, middle, rooms()});
}

/// The partition by Warren or by libtcod, and then the same rooms, pairing and digging. Also the mean room
/// count.
std::pair<double, double> timeBspLayout(bool libtcod) {
    const Recipe r = recipeOf("classic", "generator=bsp pairing=sibling");
    TCOD_random_t theirs = TCOD_random_new_from_seed(TCOD_RNG_CMWC, 1);
    Dungeon map;
    Workspace work;
    double rooms = 0;
    double maps = 0;
    const double time = timeOf([&](uint32_t seed) {
        const Build build{r, seed, map, work, nullptr, {}};
        map.reset(r.width, r.height);
        if (libtcod) {
            TCOD_bsp_t* root = TCOD_bsp_new_with_size(1, 1, r.width - 2 + r.gap, r.height - 2 + r.gap);
            TCOD_bsp_split_recursive(root, theirs, r.bspDepth, r.bspCellWidth, r.bspCellHeight, 1.5F, 1.5F);
            Random random(seed);
            fillLeaves(build, root, random);
            TCOD_bsp_delete(root);
        } else {
            partitionRooms(build);
        }
        pairRooms(build);
        digCorridors(build);
        rooms += static_cast<double>(map.rooms.size());
        ++maps;
    });
    TCOD_random_delete(theirs);
    return {time, rooms / maps};
}

double timeSurvey(int threads) {
    const Survey survey{{Recipe()}, usualMetrics(std::array{MapSource()}), {}, {50'000}, threads};
    return timeOf([&](uint32_t) {
               std::vector<Tally> tallies(survey.metrics.size());
               runSurvey(survey, {}, [&](const Sample& sample) {
                   for (size_t i = 0; i < tallies.size(); ++i) tallies[i].add(sample.values[i], sample.seed);
                   return true;
               });
           }) /
           50'000;
}

void printRow(const std::string& work, const std::string& rival, const std::function<double()>& timeOurs,
              const std::function<double()>& timeTheirs) {
    const auto [ours, theirs] = inTurns(timeOurs, timeTheirs);
    fmt::print("| {} | {:.2f} µs | {} | {:.4g} µs | {:.{}f}× |\n", work, ours, rival, theirs, theirs / ours,
               theirs / ours < 10 ? 2 : 0);
    std::fflush(stdout);
}

void compare(const std::string& script) {
    const auto warren = [](const char* preset, const char* settings, size_t metricCount) {
        return [=] { return timeWarren(recipeOf(preset, settings), metricCount); };
    };
    const auto rot = [&](const char* kind, int width) {
        return [=] { return timeRot(script, kind, width); };
    };
    const std::string uniform = "rot.js `Uniform`";

    fmt::print("| work | Warren | against | which takes | ratio |\n|---|---|---|---|---|\n");
    printRow("classic 60×30, six metrics", uniform, warren("classic", "", 6), rot("uniform", 60));
    printRow("classic 60×30, nine metrics", uniform, warren("classic", "", 9), rot("uniform", 60));
    printRow("classic 65×30, six metrics", uniform, warren("classic", "width=65", 6), rot("uniform", 65));
    printRow("classic 130×30, six metrics", uniform, warren("classic", "width=130", 6), rot("uniform", 130));
    printRow("`keep` layout, at its own size", "rot.js `Digger` 60×30",
             warren("keep", "locks=0 items=0 enemies=0", 0), rot("digger", 60));
    printRow("caves 60×30, connected", "rot.js `Cellular`, `connect`",
             warren("classic", "generator=caves", 0), rot("cellular", 60));
    printRow(
        fmt::format("BSP 60×30, layout only ({:.1f} rooms)", timeBspLayout(false).second),
        fmt::format("libtcod ({:.1f} rooms)", timeBspLayout(true).second),
        [] { return timeBspLayout(false).first; }, [] { return timeBspLayout(true).first; });
    printRow(
        "`stats` on two threads", "one thread", [] { return timeSurvey(2); }, [] { return timeSurvey(1); });
}

void designs() {
    const auto [keep, fortress] = inTurns([] { return timeWarren(recipeOf("keep", ""), 0); },
                                          [] { return timeWarren(recipeOf("fortress", ""), 0); });
    fmt::print("\n`fortress` takes {:.0f} µs and `keep` {:.0f} µs: {:.2f}×\n", fortress, keep,
               fortress / keep);
}

/// Only the rows whose words contain `only`.
void scale(std::string_view only) {
    fmt::print("\n| recipe | 632² | 2000² | ratio |\n|---|---|---|---|\n");
    const auto row = [only](const char* preset, const std::string& settings) {
        if (cat(preset, ' ', settings).find(only) == std::string::npos) return;
        const Recipe usual = recipeOf(preset, "");
        const auto timeAt = [&](int side) {
            const long long attempts = 1LL * usual.attempts * side * side / (usual.width * usual.height);
            return timeWarren(recipeOf(preset, cat(settings, " width=", side, " height=", side,
                                                   " attempts=", attempts)),
                              0, 0.2, 1) /
                   1000;
        };
        const auto [small, large] = inTurns([&] { return timeAt(632); }, [&] { return timeAt(2000); });
        fmt::print("| {} {} | {:.1f} ms | {:.0f} ms | {:.1f} |\n", preset, settings, small, large,
                   large / small);
        std::fflush(stdout);
    };
    for (const char* generator : {"rooms", "bsp"}) {
        for (const Choice& pairing : parameterNamed("pairing").choices) {
            for (const Choice& corridor : parameterNamed("corridor").choices)
                row("classic",
                    cat("generator=", generator, " pairing=", pairing.name, " corridor=", corridor.name));
        }
    }
    row("caves", "");
    row("caves", "cave_repair=largest");
    row("bsp", "");
    row("keep", "");
    for (const char* settings : {"tidy=true", "corridor_width=2 gap=5", "wall_thickness=2 gap=5",
                                 "align_stairs=true floor=2 map_growth=0"}) {
        for (const char* preset : {"keep", "bsp", "caves"}) row(preset, settings);
    }
    row("fortress", "");
}

}  // namespace
}  // namespace wrn::bench

int main(int argc, char** argv) try {
    if (argc == 2 && std::string_view(argv[1]) == "answer") {
        wrn::bench::answerRequests();
        return 0;
    }
    const std::string_view part = argc > 2 ? argv[2] : "";
    if (argc > 1 && (part.empty() || part == "compare")) wrn::bench::compare(argv[1]);
    if (part == "release" && argc > 3) wrn::bench::release(argv[3]);
    if (part.empty() || part == "designs") wrn::bench::designs();
    if (argc > 1 && (part.empty() || part == "flows")) wrn::bench::flows(argv[1], argc > 3 ? argv[3] : "");
    if (part.empty() || part == "sources") wrn::bench::sources(argv[0]);
    if (part.empty() || part == "scale") wrn::bench::scale(argc > 3 ? argv[3] : "");
} catch (const wrn::BadInput& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
