#include "measure/findings.hpp"

#include <algorithm>
#include <map>

#include "analysis/corridors.hpp"
#include "analysis/counts.hpp"
#include "core/text.hpp"
#include "measure/intended.hpp"
#include "parameters/conditions.hpp"

namespace wrn {
namespace {

void addBrokenRules(std::vector<Finding>& findings, const Dungeon& map, std::span<const Rule> rules,
                    Cancel cancel) {
    Subject subject(map, cancel);
    for (size_t i = 0; i < rules.size(); ++i) {
        const Metric& metric = rules[i].metric();
        if (!metric.applies.holds(map)) continue;
        const double value = metric.measure(subject);
        if (rules[i].holds(value)) continue;
        findings.push_back(
            {.kind = FindingKind::BrokenRule, .rule = rules[i], .ruleIndex = i, .value = value});
    }
}

/// Which loops are the planned ones cannot be told, but accidents are nearly always the smallest.
std::vector<Rect> findUnplannedLoops(const Dungeon& map, Cancel cancel) {
    Subject subject(map);
    const double unplanned =
        metricNamed("loops").measure(subject) - metricNamed("planned_loops").measure(subject);
    if (unplanned <= 0) return {};
    std::vector<Rect> islands = withoutPillars(map, findIslands(map.tiles.open, cancel));
    islands.resize(static_cast<size_t>(unplanned));
    return islands;
}

void addDiggingFaults(std::vector<Finding>& findings, const Dungeon& map, Cancel cancel) {
    const auto add = [&](FindingKind kind, std::vector<Rect> places, bool mayBeMore = false) {
        const size_t count = places.size();
        if (count == 0) return;
        places.resize(std::min(count, kMaxFindingPlaces));
        findings.push_back(
            {.kind = kind, .count = count, .mayBeMore = mayBeMore, .places = std::move(places)});
    };
    add(FindingKind::Breaches, findUnintendedBreaches(map));
    add(FindingKind::Loops, findUnplannedLoops(map, cancel));

    std::vector<Rect> crossings;
    findCrossings(map).forEach([&](Point tile) { crossings.push_back(Rect::of(tile)); });
    add(FindingKind::Crossings, std::move(crossings));

    std::vector<Rect> trespasses = findTrespasses(map, kMaxFindingPlaces);
    const bool stopped = trespasses.size() >= kMaxFindingPlaces;
    add(FindingKind::Trespasses, std::move(trespasses), stopped);
}

Finding unreachableFloor(const Dungeon& map, Cancel cancel) {
    constexpr size_t kMostMarkedRuns = 20 * kMaxFindingPlaces;
    Finding finding{.kind = FindingKind::Unreachable, .tiles = cutOffRuns(map, kMostMarkedRuns, cancel)};
    if (finding.tiles.empty()) return finding;
    const Regions regions = findRegions(map.tiles.open, cancel);
    const std::vector<Rect> extents = extentsOf(regions);
    const int reached = regionAt(regions, map.start);
    for (int region = 0; region < std::ssize(extents); ++region) {
        if (region == reached) continue;
        finding.count += regions.sizes[region];
        if (finding.places.size() < kMaxFindingPlaces) finding.places.push_back(extents[region]);
    }
    return finding;
}

Finding diagonalGaps(const BitGrid& open) {
    Finding finding{.kind = FindingKind::DiagonalGaps};
    open.forEach([&](Point tile) {
        for (const Point across : {Point{-1, 1}, Point{1, 1}}) {
            if (!open.has(tile + across) || open[{tile.x + across.x, tile.y}] || open[{tile.x, tile.y + 1}])
                continue;
            if (++finding.count <= kMaxFindingPlaces)
                finding.places.push_back(Rect::spanning(tile, tile + across));
        }
    });
    return finding;
}

Finding buriedThings(std::span<const Point> tiles) {
    Finding finding{.kind = FindingKind::Buried, .count = tiles.size()};
    for (const Point tile : tiles.first(std::min(tiles.size(), kMaxFindingPlaces)))
        finding.places.push_back(Rect::of(tile));
    return finding;
}

void addOutsideFaults(std::vector<Finding>& findings, const Dungeon& map, Cancel cancel) {
    if (!map.outside) return;
    for (const Finding& finding :
         {unreachableFloor(map, cancel), diagonalGaps(map.tiles.open), buriedThings(map.outside->buried)}) {
        if (finding.count > 0) findings.push_back(finding);
    }
}

/// `first`, and then a map that is wider or taller by a quarter, and by half.
std::vector<std::string> thenMoreSpace(std::vector<std::string> first, const Recipe& r) {
    for (const int quarters : {5, 6}) {
        first.push_back(cat("width=", std::min(kMaxMapSide, r.width * quarters / 4)));
        first.push_back(cat("height=", std::min(kMaxMapSide, r.height * quarters / 4)));
    }
    return first;
}

/// `r` has its band laid over it, so that the remedies start from the values on the map's floor.
std::vector<std::string> remediesFor(const Warning& warning, const Recipe& r) {
    const auto attemptsTimes = [&](int times) {
        return cat("attempts=", std::min<long long>(kMaxAttempts, 1LL * r.attempts * times));
    };
    switch (warning.kind) {
        case WarningKind::Rooms:
            return {attemptsTimes(2),
                    attemptsTimes(8),
                    cat("room_width_max=", (r.roomWidthMin + r.roomWidthMax) / 2),
                    cat("room_width_max=", r.roomWidthMin),
                    cat("room_height_max=", r.roomHeightMin),
                    "gap=1"};
        case WarningKind::SideRooms: return {cat("route_length_max=", r.routeLengthMin)};
        case WarningKind::LoopLinks: return {"loop_choice=short", "loop_choice=random", "chokepoints=0"};
        case WarningKind::Chokepoints: return {"start_goal=farthest_pair", "pairing=nearest"};
        case WarningKind::Locks:
            if (warning.advice == Advice::SideKeysNeedRooms)
                return thenMoreSpace({attemptsTimes(8), "target_rooms=0"}, r);
            return {cat("chokepoints=", r.locks), "corridor=routed", "start_goal=farthest_pair",
                    "side_rooms=0"};
        case WarningKind::Items:
        case WarningKind::Enemies: break;
        case WarningKind::MissingRoom: return thenMoreSpace({"corner_rooms=false", "gap=2"}, r);
        case WarningKind::Spawns:
            return thenMoreSpace({"room_shape=rect", cat("room_width_min=", r.roomWidthMax),
                                  cat("room_height_min=", r.roomHeightMax)},
                                 r);
        // Set in every band, it aligns the floors beside this one too.
        case WarningKind::Stairs: return thenMoreSpace({"align_stairs=true"}, r);
    }
    return {};
}

/// Settings that may remove the finding, as `Overrides` reads them, the mildest first.
std::vector<std::string> remediesFor(const Finding& finding, const Recipe& recipe) {
    switch (finding.kind) {
        case FindingKind::BrokenRule:
        case FindingKind::Unreachable:
        case FindingKind::DiagonalGaps:
        case FindingKind::Buried: break;
        case FindingKind::Shortfall: return remediesFor(finding.warning, inBand(recipe));
        case FindingKind::Breaches: return {"corridor=routed"};
        case FindingKind::Loops:
        case FindingKind::Crossings:
        case FindingKind::Trespasses: return {"pairing=mst", "loop_choice=short", "corridor=routed"};
    }
    return {};
}

bool hasLike(const std::vector<Finding>& findings, const Finding& finding) {
    return std::any_of(findings.begin(), findings.end(), [&](const Finding& other) {
        return other.kind == finding.kind && other.warning.kind == finding.warning.kind &&
               other.warning.entry == finding.warning.entry;
    });
}

}  // namespace

std::vector<Finding> findingsOf(const Dungeon& map, std::span<const Rule> rules, Cancel cancel) {
    std::vector<Finding> findings;
    addBrokenRules(findings, map, rules, cancel);
    for (const Warning& warning : map.warnings)
        findings.push_back({.kind = FindingKind::Shortfall, .warning = warning});
    if (when::kPaired.holds(map)) addDiggingFaults(findings, map, cancel);
    addOutsideFaults(findings, map, cancel);
    return findings;
}

std::vector<Rect> cutOffRuns(const Dungeon& map, size_t limit, Cancel cancel) {
    if (map.connected || !map.hasEnds()) return {};
    const Regions regions = findRegions(map.tiles.open, cancel);
    const int reached = regionAt(regions, map.start);
    std::vector<Rect> runs;
    for (const Run& run : regions.runs) {
        if (run.region != reached && runs.size() < limit) runs.push_back(run.tiles);
    }
    return runs;
}

void findCures(std::vector<Finding>& findings, const Recipe& recipe, Cancel cancel) {
    Dungeon map;
    Workspace work;
    std::map<std::string, std::vector<Finding>> leftWith;  // By remedy, so that each is tried only once.
    for (Finding& finding : findings) {
        for (const std::string& remedy : remediesFor(finding, recipe)) {
            if (!leftWith.contains(remedy)) {
                const Recipe changed = Overrides(remedy).appliedTo(recipe);
                const bool useless = changed == recipe || generate(changed, map, work, cancel).has_value();
                leftWith[remedy] = useless ? findings : findingsOf(map, {}, cancel);
            }
            if (hasLike(leftWith[remedy], finding)) continue;
            finding.cure = Overrides(remedy);
            break;
        }
    }
}

}  // namespace wrn
