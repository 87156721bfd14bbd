#pragma once

#include "core/dungeon.hpp"
#include "core/random.hpp"
#include "parameters/parameters.hpp"

namespace wrn::test {

/// From text such as "seed=7 pairing=order", over a preset.
Recipe recipeOf(std::string_view settings, std::string_view preset = "classic");

/// Throws if the recipe gives no map.
Dungeon mapOf(const Recipe& recipe);
inline Dungeon mapOf(std::string_view settings, std::string_view preset = "classic") {
    return mapOf(recipeOf(settings, preset));
}

/// The map, if it was made at the first try.
std::optional<Dungeon> firstTry(const Recipe& recipe);

/// A small recipe with about half of the first release's parameters drawn from their sliders, and then
/// `fixed` applied.
Recipe randomRecipe(Random& random, const Overrides& fixed = {});

/// `full`, or a tenth of it where WARREN_QUICK is set, as it is under the sanitizers.
int trials(int full);

/// Whether WARREN_QUICK is set.
bool isQuickRun();

}  // namespace wrn::test
