#pragma once

#include <vector>

#include "core/flow.hpp"
#include "core/geometry.hpp"

namespace wrn {

/// A cell of a lattice for each of the flow's rooms, for a diagram. No two rooms share one, linked rooms lie
/// close, few links cross, and the lowest column and row are 0. The flow need not be sound.
std::vector<Point> arrangeDiagram(const Flow& flow);

}  // namespace wrn
