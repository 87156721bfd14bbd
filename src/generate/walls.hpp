#pragma once

#include "generate/build.hpp"

namespace wrn {

/// Digs away the walls that the recipe forbids, until none is left: those thinner than `wall_thickness`, and
/// on a tidy map those where two open tiles meet only at a corner. Tiles in `kept` stay wall. Returns false
/// if that leaves such a wall outside the rooms.
bool mendWalls(const Build& build, const BitGrid& kept);

/// Whether two open tiles of the area meet only at a corner.
bool hasDiagonalGap(const BitGrid& open, Rect area);

}  // namespace wrn
