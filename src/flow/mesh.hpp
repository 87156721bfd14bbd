#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "flow/graph.hpp"

namespace wrn {

/// Spreads the rooms of a connected planar graph evenly over a square, `side` units wide, in a way that
/// follows one of its planar embeddings. Unlike a stress layout it does not fold a graph over on itself, but
/// its links are longer. The graph must have a link, and `side` is at most 16384.
std::vector<Point> spreadAsMesh(const Graph& graph, int side, Random& random);

}  // namespace wrn
