#pragma once

#include <vector>

#include "core/problem.hpp"
#include "core/recipe.hpp"

namespace wrn {

/// All that keeps the flow in force from being laid out or played, the most basic first. Each problem lists
/// the flow's rooms and links that are at fault. `settings` has no band left to apply.
///
/// A player must not get stuck, whichever secret doors they find and whichever keys they leave lying.
std::vector<Problem> problemsOfFlow(const Recipe& settings);

}  // namespace wrn
