#pragma once

#include <optional>
#include <vector>

#include "core/dungeon.hpp"
#include "core/errors.hpp"

/// The shortest walk from the start to the goal on any map. It passes a lock only with its key and a one-way
/// door only in its direction, and never passes a secret door. All of these throw Cancelled.
namespace wrn {

/// Its tiles, both ends included, or none if there is no such walk.
std::vector<Point> shortestGatedWalk(const Dungeon& map, Cancel cancel = {});

/// Its steps, if there is such a walk. The map's `pathLength` must be set, and on a map with none of these
/// doors it is the answer, without a search.
std::optional<int> gatedWalkLength(const Dungeon& map, Cancel cancel = {});

/// The steps that it takes beyond `pathLength`, or 0 if there is no such walk.
int gatedDetours(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
