#pragma once

#include <vector>

#include "core/dungeon.hpp"
#include "core/errors.hpp"

namespace wrn {

/// Each room's number in walking order, from 1 at the start. The walk follows each branch to its end, takes
/// the way to the goal last, and passes a lock only with its key and a one-way door only in its direction.
/// What lies behind secret doors comes after all the rest. Throws Cancelled.
std::vector<int> roomNumbers(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
