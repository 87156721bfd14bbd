#pragma once

#include <optional>
#include <vector>

#include "flow/graph.hpp"

namespace wrn {

/// A way to draw a graph without crossings: for each dart, the next one clockwise round the room it leaves.
using Embedding = std::vector<int>;

bool isPlanar(const Graph& graph);

/// Nothing if the graph cannot be drawn without a crossing.
std::optional<Embedding> embed(const Graph& graph);

/// Links that cannot all be drawn without a crossing, though they can without any one of them: a Kuratowski
/// subgraph. Only the first `removable` links are weighed and listed. The graph must not be planar.
std::vector<int> linksThatMustCross(const Graph& graph, int removable);

}  // namespace wrn
