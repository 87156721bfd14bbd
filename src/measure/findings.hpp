#pragma once

#include <optional>
#include <vector>

#include "core/dungeon.hpp"
#include "measure/rules.hpp"

namespace wrn {

enum class FindingKind : uint8_t {
    BrokenRule,  ///< A metric is outside what a rule demands.
    Shortfall,   ///< The map has less of something than was asked for.
    Breaches,    ///< Corridors have opened lengths of the rooms' walls.
    Loops,       ///< There are loops that no loop link planned.
    Crossings,   ///< Corridors run through each other.
    Trespasses,  ///< Corridors run through rooms that they do not link.
    // Of maps from outside.
    Unreachable,   ///< Regions are cut off from the start. The count is of their tiles.
    DiagonalGaps,  ///< Open tiles meet only at a corner.
    Buried,        ///< A start, a goal or an entity was given on wall.
};

/// Finding stops at this many places of one kind.
inline constexpr size_t kMaxFindingPlaces = 5000;

/// One way in which a map is not what the recipe planned or the rules demand.
struct Finding {
    FindingKind kind{};

    // Of a broken rule.
    std::optional<Rule> rule{};
    size_t ruleIndex = 0;  ///< Among the rules that were given.
    double value = 0;      ///< Of its metric on this map.

    // Of a shortfall.
    Warning warning{};

    // Of the other kinds.
    size_t count = 0;
    bool mayBeMore = false;      ///< Counting stopped at `count`.
    std::vector<Rect> places{};  ///< Up to kMaxFindingPlaces.
    std::vector<Rect>
        tiles{};  ///< If places are no rectangles, these cover them exactly, and are what is marked.

    Overrides cure{};  ///< One setting with which this map was seen to be free of it, or empty.
};

/// Broken rules first, then shortfalls, then faults of the digging or of an outside map, all without cures. A
/// rule whose metric does not apply is skipped. Throws Cancelled.
std::vector<Finding> findingsOf(const Dungeon& map, std::span<const Rule> rules, Cancel cancel = {});

/// Rows of the tiles that the start has no way to, up to `limit` of them. Throws Cancelled.
std::vector<Rect> cutOffRuns(const Dungeon& map, size_t limit, Cancel cancel = {});

/// Makes the map again with each likely setting, and keeps the first that removes a finding. A broken rule
/// gets no cure: that takes tuning. Throws Cancelled.
void findCures(std::vector<Finding>& findings, const Recipe& recipe, Cancel cancel = {});

}  // namespace wrn
