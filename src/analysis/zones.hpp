#pragma once

#include <vector>

#include "core/dungeon.hpp"

namespace wrn {

/// Each open tile's zone. The start's is 0, and lock n belongs to zone n + 1, which it opens. So on the way
/// to the goal, the zone is the number of locks between a tile and the start.
Grid<uint8_t> zonesOf(const Dungeon& map);

/// The shortest walk from the start by way of every key that the goal needs, to the goal, both ends included.
/// Throws Cancelled.
std::vector<Point> solvingRoute(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
