#include "measure/findings.hpp"

#include <algorithm>
#include <map>

#include "analysis/corridors.hpp"
#include "analysis/counts.hpp"
#include "core/text.hpp"
#include "generate/generate.hpp"
#include "measure/metrics.hpp"
#include "parameters/conditions.hpp"

namespace wrn {
namespace {

constexpr size_t kMaxPlaces = 5000;

void addPlaced(std::vector<Finding>& findings, const char* code, std::string_view noun, std::string_view rest,
               const char* advice, std::vector<Rect> places) {
    if (places.empty()) return;
    const std::string count = counted(static_cast<long long>(places.size()), noun);
    places.resize(std::min(places.size(), kMaxPlaces));
    findings.push_back({code, cat(count, rest), advice, std::move(places)});
}

void addDiggingFaults(std::vector<Finding>& findings, const Dungeon& map, Cancel cancel) {
    addPlaced(findings, "breaches", "breach", " in room walls",
              "Corridors scrape along rooms. Routed ones never do.", findBreaches(map.tiles.open, map.rooms));

    Subject subject(map);
    const double unplanned =
        metricNamed("loops").measure(subject) - metricNamed("planned_loops").measure(subject);
    if (unplanned > 0) {
        // Which loops are the planned ones cannot be told; accidents are nearly always the smallest.
        std::vector<Rect> islands = findIslands(map.tiles.open, cancel);
        islands.resize(static_cast<size_t>(unplanned));
        addPlaced(findings, "loops", "unplanned loop", "",
                  "Corridors meet by accident. Shorter or routed ones do not.", std::move(islands));
    }

    std::vector<Rect> crossings;
    findCrossings(map).forEach([&](Point tile) { crossings.push_back(Rect::of(tile)); });
    addPlaced(findings, "crossings", "crossing", "",
              "Long links cut across each other. Pair near rooms instead.", std::move(crossings));

    std::vector<Rect> trespasses = findTrespasses(map, kMaxPlaces);
    const bool more = trespasses.size() >= kMaxPlaces;
    addPlaced(findings, "trespasses", "cut", more ? " or more through rooms" : " through rooms",
              "A corridor runs through a room that it was not meant to reach.", std::move(trespasses));
}

/// Mildest first.
std::vector<std::string> remediesFor(const std::string& code, const Recipe& r) {
    if (code == "breaches") return {"corridor=routed"};
    if (code == "loops" || code == "crossings" || code == "trespasses")
        return {"pairing=mst", "loop_choice=short", "corridor=routed"};
    if (code == "too_few_rooms") {
        const auto attempts = [&](int times) {
            return cat("attempts=", std::min<long long>(kMaxAttempts, 1LL * r.attempts * times));
        };
        return {attempts(2),
                attempts(8),
                cat("room_width_max=", (r.roomWidthMin + r.roomWidthMax) / 2),
                cat("room_width_max=", r.roomWidthMin),
                cat("room_height_max=", r.roomHeightMin),
                "gap=1"};
    }
    if (code == "too_few_loop_links") return {"loop_choice=short", "loop_choice=random", "chokepoints=0"};
    if (code == "too_few_chokepoints") return {"start_goal=farthest_pair", "pairing=nearest"};
    if (code == "too_few_locks")
        return {cat("chokepoints=", r.locks), "corridor=routed", "start_goal=farthest_pair", "side_rooms=0"};
    if (code == "too_few_side_rooms") return {cat("route_length_max=", r.routeLengthMin)};
    return {};
}

}  // namespace

std::vector<Finding> findingsOf(const Dungeon& map, Cancel cancel) {
    std::vector<Finding> findings;
    for (const Warning& warning : map.warnings) {
        const size_t cut = warning.message.find("; ");
        findings.push_back(
            {warning.code, warning.message.substr(0, cut), cat(warning.message.substr(cut + 2), '.')});
    }
    if (when::paired(map.recipe)) addDiggingFaults(findings, map, cancel);
    return findings;
}

void findCures(std::vector<Finding>& findings, const Recipe& recipe, Cancel cancel) {
    Dungeon map;
    Workspace work;
    std::map<std::string, std::vector<Finding>> tried;  // What is left with each remedy.
    for (Finding& finding : findings) {
        for (const std::string& remedy : remediesFor(finding.code, recipe)) {
            const Recipe changed = Overrides(remedy).appliedTo(recipe);
            if (!tried.contains(remedy)) {
                tried[remedy] = changed == recipe || generate(changed, map, work, cancel)
                                    ? findings
                                    : findingsOf(map, cancel);
            }
            const std::vector<Finding>& left = tried[remedy];
            if (std::any_of(left.begin(), left.end(),
                            [&](const Finding& other) { return other.code == finding.code; }))
                continue;
            finding.cure = Overrides(remedy);
            break;
        }
    }
}

}  // namespace wrn
