#include "app/state/figures.hpp"

#include <algorithm>

#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "parameters/conditions.hpp"

namespace wrn {
namespace {

std::string loopsText(long long loops, const ShownMap& shown) {
    const std::optional<double> asked = shown.metric("planned_loops");
    if (!asked) return counted(loops, "loop");
    const auto planned = static_cast<long long>(*asked);
    if (loops == 0 && planned == 0) return "no loops";
    if (loops < planned) return cat(counted(loops, "loop"), " of ", planned, " planned");
    return cat("loops: ", planned, " planned + ", loops - planned, " accidental");
}

}  // namespace

std::vector<const Metric*> usualFigures(const Scene& scene) {
    std::vector<const Metric*> figures;
    const auto add = [&](std::string_view name, const Condition& wanted = when::kAnyMap) {
        const Metric& metric = metricNamed(name);
        const auto wantsIt = [&](const PaneScene& pane) {
            return pane.shown && pane.shown->metric(name) && wanted.holds(pane.shown->map);
        };
        if (std::ranges::any_of(scene.panes, wantsIt)) figures.push_back(&metric);
    };
    if (scene.layers.shows(Layer::Trail)) add("explorer_steps");
    for (const char* name : {"rooms", "route_length", "route_shortest", "corridor_tiles", "floor_percent"})
        add(name);
    // The last figures may find no room, and where there are locks the solving route matters more.
    const bool anyLocks = std::ranges::any_of(
        scene.panes, [](const PaneScene& pane) { return pane.shown && when::kLocks.holds(pane.shown->map); });
    if (!anyLocks) add("farthest");
    add("path_length");
    add("solve_length", when::kLocks);
    const bool anyOutside = std::ranges::any_of(
        scene.panes, [](const PaneScene& pane) { return pane.shown && pane.shown->map.outside; });
    if (anyOutside) add("regions");
    add("loops");
    if (!anyOutside) add("breaches", when::kPaired);
    add("enemies", when::kEnemies);
    if (anyLocks) add("farthest");
    return figures;
}

std::string figureText(const Metric& metric, const ShownMap& shown) {
    const std::string_view name = metric.name;
    const std::optional<double> value = shown.metric(name);
    if (!value && shown.map.pathLength == kNoPath && name == "path_length") return "no path to goal";
    if (!value && name == "rooms") return "no rooms";
    if (!value) return cat(metric.label, ": n/a");
    const auto whole = static_cast<long long>(*value);
    if (name == "rooms") return counted(whole, "room");
    if (name == "route_length") return cat("route of ", whole);
    if (name == "route_shortest") return cat("shortest route ", whole);
    if (name == "corridor_tiles") return counted(whole, "corridor tile");
    if (name == "floor_percent") return cat(metricText(metric, *value), "% floor");
    if (name == "farthest") return cat("farthest tile ", whole);
    if (name == "path_length") return cat("path to goal ", whole);
    if (name == "solve_length") return cat("solving route ", whole);
    if (name == "loops") return loopsText(whole, shown);
    if (name == "regions") return counted(whole, "region");
    if (name == "breaches") return counted(whole, "breach");
    if (name == "enemies") return counted(whole, "enemy");
    if (name == "explorer_steps") return cat("explorer ", counted(whole, "step"));
    return cat(metric.label, ": ", metricText(metric, *value));
}

}  // namespace wrn
