#pragma once

#include "generate/build.hpp"

namespace wrn {

/// The tiles on which the recipe's floor starts and ends: those that it records, or else those that its seed
/// gives. There are none unless the floor's stairs are aligned.
Stairs stairsOf(const Recipe& recipe);

/// Warns if an end of a finished map does not meet the floor above or below.
void warnOfUnalignedStairs(const Build& build);

}  // namespace wrn
