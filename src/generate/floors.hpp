#pragma once

#include "core/recipe.hpp"

/// From a recipe for a whole dungeon to the settings of one floor.
namespace wrn {

/// The index of the band that covers the recipe's floor, or -1.
int bandIndexOf(const Recipe& recipe);
/// That band, or null.
const Band* bandOf(const Recipe& recipe);

/// The recipe with its floor's band laid over it, and without bands. Growth is not yet applied.
Recipe inBand(const Recipe& recipe);

/// The settings in force on the recipe's floor: its band and its growth are applied, as far as the limits and
/// the map allow, and rooms and gaps are as large as the corridors and walls need.
FloorRecipe resolved(const Recipe& recipe);

/// The first floor of the run of boards, each starting on the exit of the one above, that ends on the
/// recipe's floor. That is the recipe's own floor if it starts on no exit.
int firstOfLinkedBoards(const Recipe& recipe);

}  // namespace wrn
