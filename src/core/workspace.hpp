#pragma once

#include <vector>

#include "core/grid.hpp"

namespace wrn {

/// Scratch memory that the caller owns, one for each thread. It carries nothing from one map to the next:
/// it only saves the allocations.
struct Workspace {
    struct alignas(32) FourWords {
        std::array<uint64_t, 4> words;
    };

    BitGrid marks;                 ///< A bit for each tile, for whichever stage is running.
    std::vector<FourWords> waves;  ///< The bit planes of `flood` on a small map.
    std::vector<int> front;        ///< The tiles that a breadth-first search reached in its last step.
    std::vector<int> nextFront;    ///< Those that it reaches in this one.
    std::vector<Point> centers;    ///< Of the rooms.
};

}  // namespace wrn
