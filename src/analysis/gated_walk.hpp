#pragma once

#include <vector>

#include "core/dungeon.hpp"
#include "core/errors.hpp"

/// The shortest walk from the start to the goal on any map. It passes a lock only with its key and a one-way
/// door only in its direction, and never passes a secret door. Both functions throw Cancelled.
namespace wrn {

/// Its tiles, both ends included, or none if there is no such walk.
std::vector<Point> shortestGatedWalk(const Dungeon& map, Cancel cancel = {});

/// The steps that it takes beyond the map's `pathLength`, which must be set. On a map with none of these
/// doors, it is 0 without a search. It is also 0 if there is no such walk.
int gatedDetours(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
