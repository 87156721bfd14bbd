#pragma once

#include "core/dungeon.hpp"
#include "looks/display_list.hpp"

namespace wrn {

/// For each room, a place in tiles near its middle where a number lies on its floor and hides no sign.
/// Where there is room, it keeps clear of the walls too.
std::vector<Vec> placesForNumbers(const Dungeon& map);

}  // namespace wrn
