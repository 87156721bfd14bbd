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

/// If every try failed for want of space, makes the most numerous special room the problem's subject.
void blameCrowdingRoom(const Recipe& settings, Problem& problem);

}  // namespace wrn
