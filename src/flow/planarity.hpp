#pragma once

#include <vector>

#include "flow/graph.hpp"

namespace wrn {

/// A way to draw a graph without crossings: for each dart, the next one clockwise round the room it leaves.
using Embedding = std::vector<int>;

bool isPlanar(const Graph& graph);

/// The graph must be planar.
Embedding embed(const Graph& graph);

/// The darts round a region that no link divides, in order.
using Face = std::vector<int>;

std::vector<Face> facesOf(const Embedding& embedding);

/// Links that cannot all be drawn without a crossing, though they can without any one of them: a Kuratowski
/// subgraph. Only the first `removable` links are weighed and listed. The graph must not be planar.
std::vector<int> linksThatMustCross(const Graph& graph, int removable);

}  // namespace wrn
