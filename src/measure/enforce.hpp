#pragma once

#include "core/workspace.hpp"
#include "measure/rules.hpp"

namespace wrn {

/// Makes the recipe's map if that meets the rules, and else the first that does among seeds derived from the
/// recipe's: 10,000 tries, or fewer where maps are costly. `map.recipe` makes the same map without the rules.
/// Returns the obstacle if none does. Throws Cancelled.
[[nodiscard]] std::optional<Problem> generateEnforced(const Recipe& recipe, std::span<const Rule> rules,
                                                      Dungeon& map, Workspace& work, Cancel cancel = {});

}  // namespace wrn
