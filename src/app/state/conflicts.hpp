#pragma once

#include <optional>

#include "core/problem.hpp"
#include "parameters/parameters.hpp"

/// Which conflicts the window refuses. A flow is unsound at most steps of drawing it, so the window edits,
/// saves and opens one with faults, and marks them on its diagram.
namespace wrn {

bool isFlowFault(const Problem& problem);

/// The recipe's first conflict, unless that is a fault of a flow.
std::optional<Problem> conflictOutsideFlow(const Recipe& recipe);
/// Throws that as BadInput.
void requireShowable(const Recipe& recipe, Voice voice);

}  // namespace wrn
