#pragma once

#include <vector>

#include "generate/build.hpp"

namespace wrn {

/// A set of board cells, one bit each.
using Cells = uint64_t;

constexpr Cells bitOf(Point cell) {
    return Cells{1} << (cell.y * kBoardSide + cell.x);
}

/// The cells beside any of these, in the four directions.
constexpr Cells beside(Cells cells) {
    constexpr Cells kFirstColumn = 0x0101010101010101;
    return (cells << 1 & ~kFirstColumn) | (cells & ~kFirstColumn) >> 1 | cells << 8 | cells >> 8;
}

/// The main route's cells from the start to the goal, and then the exit. Empty if no route was found.
std::vector<Point> walkRoute(const Build& build, std::optional<Point> start);

/// The cell that the route must start on, or nothing if it is to be drawn. Below the first floor that may be
/// the exit of the floor above, which is found by walking the route of every floor down to that one.
std::optional<Point> boardEntrance(const Build& build);

}  // namespace wrn
