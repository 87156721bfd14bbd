#pragma once

#include "flow/floor_plan.hpp"

namespace wrn {

/// Replaces each corridor that winds by a straight one or one with a single bend, where there is space for
/// it. Compacting alone cannot do that, since it never moves a corridor round a corner. Returns how many it
/// replaced.
int takeShortcuts(FloorPlan& plan);

}  // namespace wrn
