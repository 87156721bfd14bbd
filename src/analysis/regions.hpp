#pragma once

#include <vector>

#include "core/errors.hpp"
#include "core/grid.hpp"

/// The connected areas of a grid, which may reach its edge.
namespace wrn {

/// A stretch of set tiles in one row.
struct Run {
    Rect tiles;
    int region = 0;
};

/// A region is a group of tiles that are joined by their sides.
struct Regions {
    std::vector<Run> runs;   ///< In reading order.
    std::vector<int> sizes;  ///< Regions are numbered by their first tile in reading order.
};

/// Labels the regions, by uniting each run with those that it touches in the row above. Throws Cancelled.
Regions findRegions(const BitGrid& tiles, Cancel cancel = {});

/// The region of a tile, which must be in one.
int regionAt(const Regions& regions, Point tile);
/// The first of the largest, or 0 if there is none.
int largestOf(const Regions& regions);
/// By region, the rectangle round it.
std::vector<Rect> extentsOf(const Regions& regions);

/// The tiles whose eight neighbours are all set too, which are the middles of the blocks of 3 x 3.
BitGrid blockCenters(const BitGrid& tiles);

/// Whether a tile of the outer ring is set. Those of Warren's own maps never are.
bool reachesEdge(const BitGrid& tiles);

/// The grid inside a ring of clear tiles, so that each tile lies one farther right and one farther down.
BitGrid walledIn(const BitGrid& tiles);

}  // namespace wrn
