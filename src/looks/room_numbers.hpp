#pragma once

#include "analysis/distances.hpp"
#include "core/dungeon.hpp"
#include "looks/display_list.hpp"

namespace wrn {

/// Each room's number, from 1. Rooms are numbered by the steps from the start to their nearest floor.
std::vector<int> roomNumbers(const Dungeon& map, const Distances& fromStart);

/// For each room, a place in tiles near its middle where a number lies on its floor and hides no sign.
std::vector<Vec> placesForNumbers(const Dungeon& map);

}  // namespace wrn
