#pragma once

#include <span>
#include <vector>

#include "core/grid.hpp"
#include "core/room.hpp"

/// Counts over a map's open tiles. For all but the first, the outer ring must be wall: see `walledIn`.
namespace wrn {

int countTiles(const BitGrid& tiles);

/// Open tiles with exactly one open neighbour.
int countDeadEnds(const BitGrid& open);

/// Islands of wall (8-connected) apart from the outer wall, where the open tiles form this many regions.
int countLoops(const BitGrid& open, int regions = 1);

/// Blocks of 2 x 2 tiles in which the two tiles of one diagonal are open, and the other two are wall.
int countDiagonalGaps(const BitGrid& open);

/// Runs of two or more open tiles along one side of the ring round a room, corners left out.
int countBreaches(const BitGrid& open, std::span<const Room> rooms);
std::vector<Rect> findBreaches(const BitGrid& open, std::span<const Room> rooms);

}  // namespace wrn
