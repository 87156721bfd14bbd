#pragma once

#include <vector>

#include "core/dungeon.hpp"

namespace wrn {

/// Each open tile's zone. The start's is 0, and lock n belongs to zone n + 1, which it opens. So on the way
/// to the goal, the zone is the number of locks between a tile and the start. In a flow, all the locks of key
/// n open zone n + 1, and a tile with several ways to it belongs to the one that can be taken first.
Grid<uint8_t> zonesOf(const Dungeon& map);

/// The shortest walk from the start by way of every key that the goal needs, to the goal, both ends included.
/// It passes no secret door, and no one-way door the wrong way. Throws Cancelled.
std::vector<Point> solvingRoute(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
