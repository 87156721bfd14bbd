#pragma once

#include "parameters/presets.hpp"

/// The recipes of the presets that have a design.
namespace wrn {

Recipe fortressRecipe();
Recipe cryptRecipe();

/// Its bands point to the two presets, which must outlive it.
Recipe descentRecipe(const Preset& caves, const Preset& fortress);

}  // namespace wrn
