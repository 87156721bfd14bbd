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

    BitGrid marks;
    std::vector<FourWords> waves;
    std::vector<int> front;
    std::vector<int> nextFront;
    std::vector<Point> centers;
};

}  // namespace wrn
