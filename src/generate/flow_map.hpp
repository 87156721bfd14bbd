#pragma once

#include "generate/build.hpp"

/// The `flow` generator. The `flow` layer checks a flow and plans its rooms and corridors, and these dig the
/// plan.
namespace wrn {

/// The first of the flow's problems, or a conflict among the settings that it uses.
std::optional<Problem> flowConflict(const Recipe& recipe);

/// About how large the flow's maps are.
Point estimateFlowSize(const Recipe& settings);

/// The whole pipeline.
std::optional<Problem> makeFlowMap(const Build& build);

/// Puts a door with a lock, a secret or a direction into the corridor of each link that asks for one.
void hangGates(const Build& build);

}  // namespace wrn
