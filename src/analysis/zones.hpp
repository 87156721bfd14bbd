#pragma once

#include <vector>

#include "core/dungeon.hpp"

namespace wrn {

/// For each open tile, how many locks lie between it and the start. A lock belongs to the zone that it opens.
Grid<uint8_t> zonesOf(const Dungeon& map);

/// The shortest walk from the start by way of every key that the goal needs, to the goal, both ends included. Throws Cancelled.
std::vector<Point> solvingRoute(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
