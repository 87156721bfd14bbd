#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace wrn {

/// Places round a circle are angles, and an angle past a whole turn or below 0 has gone round.
using Angle = int64_t;

struct CyclicMatching {
    /// For each source, its target's index, plus or minus the number of targets if the way there passes 0.
    std::vector<int> targets;
    Angle cost = 0;  ///< The sum of the ways.
};

/// Gives each source a target of its own so that no two ways cross and their sum is least. Both lists rise
/// and span less than one turn, and there are no more sources than targets.
CyclicMatching matchRoundCircle(std::span<const Angle> sources, std::span<const Angle> targets, Angle turn);

}  // namespace wrn
