#pragma once

#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "flow/graph.hpp"

namespace wrn {

/// Rooms on a lattice, one to a cell. The lowest column and row are 0.
struct CellArrangement {
    std::vector<Point> ofRoom;
    /// Rises with the length of the links, and steeply where straight lines between rooms cross or meet a
    /// room.
    int cost = 0;
};

/// Gives each room the free cell nearest its place, and then moves single rooms while that lowers the cost.
/// A cell is `cellSize` wide in the units of `places`.
CellArrangement snapToCells(const Graph& graph, std::span<const Point> places, int cellSize);

}  // namespace wrn
