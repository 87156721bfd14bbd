#pragma once

#include <vector>

#include "core/dungeon.hpp"

namespace wrn {

struct Exploration {
    std::vector<Point> trail;     ///< From the start to the goal.
    double backtrackPercent = 0;  ///< Of its steps, those onto a tile that it had walked on.
    double seenPercent = 0;       ///< Of the open tiles.

    int steps() const { return static_cast<int>(trail.size()) - 1; }
};

/// Walks the map with the recipe's sight, knowing only what it has seen. It takes the goal once it knows a
/// way there, else the nearest key that it knows a way to, else the nearest edge of the unseen. Throws
/// Cancelled.
Exploration explore(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
