#pragma once

#include "flow/layout.hpp"
#include "flow/sketch.hpp"

namespace wrn {

/// Turns a sketch into a plan that is sound but very loose. It puts each room into its box at its true size,
/// and leads each path on from the rim of the box to a port of the room.
FloorPlan dockPaths(const LayoutOrder& order, const Sketch& sketch, Random& random);

}  // namespace wrn
