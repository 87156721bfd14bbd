#pragma once

#include "core/workspace.hpp"
#include "measure/rules.hpp"

namespace wrn {

/// Makes the recipe's map if that meets the rules, and else the first that does among seeds derived from the
/// recipe's: up to 10,000, as `EnforceBudget` allows. `map.recipe` makes the same map without the rules.
/// Returns the problem if no seed does. Throws Cancelled.
[[nodiscard]] std::optional<Problem> generateEnforced(const Recipe& recipe, std::span<const Rule> rules,
                                                      Dungeon& map, Workspace& work, Cancel cancel = {});

}  // namespace wrn
