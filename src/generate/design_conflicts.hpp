#pragma once

#include <optional>

#include "core/problem.hpp"
#include "core/recipe.hpp"

namespace wrn {

/// Whether the recipe, without its bands, has a special room or a pin that only routed corridors can serve.
bool needsRoutedCorridors(const Recipe& recipe);

/// Finds what can never work in a floor's design or widths. Lists that do not apply to its generator are not
/// looked at.
std::optional<Problem> designConflict(const FloorRecipe& settings);

}  // namespace wrn
