#pragma once

#include <vector>

#include "core/dungeon.hpp"

/// What looks like a fault on the tiles, but was asked for: a drawn shape's pillars, which are not loops, and
/// the doorways of wide corridors, which are not breaches. The metrics and the findings both leave these out.
namespace wrn {

int countPillars(const Dungeon& map);
/// `islands` are the extents of islands of wall.
std::vector<Rect> withoutPillars(const Dungeon& map, std::vector<Rect> islands);

bool hasWideDoorways(const Dungeon& map);
/// The runs of open tiles in rooms' walls, but for those exactly as wide as one of the map's corridors.
std::vector<Rect> findUnintendedBreaches(const Dungeon& map);

}  // namespace wrn
