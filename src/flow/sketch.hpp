#pragma once

#include <optional>
#include <vector>

#include "core/errors.hpp"
#include "core/geometry.hpp"
#include "core/random.hpp"
#include "flow/graph.hpp"

namespace wrn {

/// A drawing of a graph on a lattice, without crossings and without sizes. It settles what lies beside what.
/// No two boxes or paths share a point of the lattice, except that a path ends on the rims of its two boxes.
struct Sketch {
    std::vector<Rect> boxes;                ///< For each room.
    std::vector<std::vector<Point>> paths;  ///< For each link, its ends and bends, from its `from`.
};

/// Draws a connected planar graph with short, straight paths if it can, and else with bars.
Sketch sketchOf(const Graph& graph, Random& random, Cancel cancel);

/// Draws rooms that stand on the `cells` of a coarser lattice, and routes each link round what is there
/// already. Nothing if some link finds no way.
std::optional<Sketch> sketchOnCells(const Graph& graph, std::span<const Point> cells, Cancel cancel);

/// Draws any connected planar graph, though with long links: each room is a bar in a row of its own, and each
/// link runs down a column of its own. This is known as a visibility representation.
Sketch sketchWithBars(const Graph& graph, Random& random);

}  // namespace wrn
