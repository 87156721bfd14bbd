#pragma once

#include <span>

#include "core/errors.hpp"
#include "core/workspace.hpp"

namespace wrn {

/// What a breadth-first search finds, short of each tile's distance.
struct Flood {
    bool reachedAll = false;
    int farthest = 0;    ///< Steps to the farthest tile.
    Point farthestTile;  ///< The first such tile in reading order.
    int target = -1;     ///< The target with the longest walk, lowest index on a tie; -1 if none was reached.
    int targetSteps = 0;

    bool operator==(const Flood&) const = default;
};

/// Searches `open`, whose outer ring must be clear, from the open tile `from`.
Flood flood(const BitGrid& open, Point from, std::span<const Point> targets, Workspace& work,
            Cancel cancel = {});

/// The plain search, which `flood` uses on all but small maps. Its time is in step with the open tiles.
Flood floodByQueue(const BitGrid& open, Point from, std::span<const Point> targets, Workspace& work,
                   Cancel cancel = {});

}  // namespace wrn
