#include "flows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "analysis/flow_of_map.hpp"
#include "core/text.hpp"
#include "generate/generate.hpp"
#include "parameters/bundled_flows.hpp"
#include "parameters/presets.hpp"
#include "serial/document.hpp"
#include "serial/entry_reader.hpp"
#include "system/files.hpp"
#include "timing.hpp"
#include "wording/wording.hpp"

namespace wrn::bench {
namespace {

constexpr uint32_t kSeeds = 1000;

struct NamedRecipe {
    std::string name;
    Recipe recipe;
};

std::vector<NamedRecipe> recipesIn(const std::string& file) {
    std::vector<NamedRecipe> recipes;
    int number = 0;
    for (const std::string& line : split(readFile(file), '\n')) {
        const std::string place = cat("line ", ++number);
        if (trimmed(line).empty()) continue;
        recipes.push_back(readingIn(cat(file, ", ", place), [&] {
            const Json json = Json::parse(line, nullptr, false);
            const bool named = json.contains("name") && json.contains("recipe");
            return NamedRecipe{named ? scalarIn("name", json["name"]) : place,
                               parseDocument(named ? jsonText(json["recipe"]) : line).recipe};
        }));
    }
    return recipes;
}

std::vector<NamedRecipe> usualRecipes() {
    std::vector<NamedRecipe> recipes;
    const auto add = [&](std::string name, const Flow& flow) {
        Recipe recipe = Overrides("generator=flow").appliedTo({});
        recipe.design.edit([&](Design& design) { design.flow = flow; });
        recipes.push_back({std::move(name), recipe});
    };
    for (const BundledFlow& bundled : bundledFlows()) add(std::string(bundled.name), bundled.flow);
    Dungeon map;
    Workspace work;
    for (const char* preset : {"keep", "bsp"}) {
        for (const int width : {60, 100, 160}) {
            const Overrides larger(cat("width=", width, " height=", width / 2, " attempts=", width * 5));
            if (!generate(larger.appliedTo(presetNamed(preset).recipe), map, work))
                add(cat(preset, " at width ", width), flowOfMap(map));
        }
    }
    return recipes;
}

struct Result {
    std::string name;
    std::optional<Problem> problem{};  ///< Of the first seed that gave no map.
    int maps = 0;
    double time = 0;  ///< In microseconds. This and all below but `slowest` are means over the seeds.
    double slowest = 0;
    double rooms = 0;
    double corridor = 0;  ///< The tiles outside the rooms, for each link.
    double floorPercent = 0;
};

Result survey(NamedRecipe named) {
    Result result{named.name};
    Dungeon map;
    Workspace work;
    for (named.recipe.seed = 0; named.recipe.seed < kSeeds; ++named.recipe.seed) {
        std::optional<Problem> problem;
        const auto timeOnce = [&] {
            const auto began = std::chrono::steady_clock::now();
            problem = generate(named.recipe, map, work);
            return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began)
                .count();
        };
        double time = timeOnce();
        // A new worst is timed again, so that a pause of the machine is not taken for one.
        if (time > result.slowest) time = std::min({time, timeOnce(), timeOnce()});
        result.slowest = std::max(result.slowest, time);
        result.time += time / kSeeds;
        if (!result.problem) result.problem = problem;
        if (problem) continue;
        ++result.maps;
        int floor = 0;
        int open = 0;
        map.tiles.floor.forEach([&](Point) { ++floor; });
        map.tiles.open.forEach([&](Point) { ++open; });
        result.rooms += 1.0 * static_cast<double>(map.rooms.size()) / kSeeds;
        result.corridor += 1.0 * (open - floor) / std::max(1, static_cast<int>(map.links.size())) / kSeeds;
        result.floorPercent += 100.0 * floor / map.tiles.bounds().area() / kSeeds;
    }
    return result;
}

std::vector<double> sortedValues(const std::vector<Result>& results, double Result::* member) {
    std::vector<double> values;
    for (const Result& result : results) {
        if (result.maps > 0) values.push_back(result.*member);
    }
    std::sort(values.begin(), values.end());
    return values;
}

double medianOf(const std::vector<Result>& results, double Result::* member) {
    const std::vector<double> values = sortedValues(results, member);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace

void flows(const std::string& rotScript, const std::string& file) {
    const std::vector<NamedRecipe> recipes = file.empty() ? usualRecipes() : recipesIn(file);
    const double before = timeRot(rotScript, "digger", 60);
    std::vector<Result> results;
    results.reserve(recipes.size());
    for (const NamedRecipe& named : recipes) results.push_back(survey(named));
    const double digger = std::min(before, timeRot(rotScript, "digger", 60));

    fmt::print("\n| flow | rooms | maps | time | of `Digger` | slowest seed | corridor | room floor |\n");
    fmt::print("|---|---|---|---|---|---|---|---|\n");
    for (const Result& r : results) {
        if (r.maps == 0) continue;
        fmt::print("| {} | {:.0f} | {} | {:.0f} µs | {:.2f}× | {:.1f}× | {:.1f} | {:.0f}% |\n", r.name,
                   r.rooms, r.maps, r.time, r.time / digger, r.slowest / digger, r.corridor, r.floorPercent);
    }
    for (const Result& r : results) {
        if (r.problem)
            fmt::print("\n{} gives no map, after {:.0f} µs: {}\n", r.name, r.time,
                       describe(*r.problem, Voice::Names));
    }
    if (sortedValues(results, &Result::time).empty()) return;
    fmt::print(
        "\n`Digger` takes {:.0f} µs. The median flow takes {:.2f}× that, the slowest flow {:.1f}× and the "
        "slowest seed {:.1f}×.\n",
        digger, medianOf(results, &Result::time) / digger,
        sortedValues(results, &Result::time).back() / digger,
        sortedValues(results, &Result::slowest).back() / digger);
    fmt::print("The median corridor has {:.1f} tiles, and the median share of room floor is {:.1f}%.\n",
               medianOf(results, &Result::corridor), medianOf(results, &Result::floorPercent));
}

}  // namespace wrn::bench
