#pragma once

#include <span>
#include <vector>

#include "core/errors.hpp"
#include "core/grid.hpp"

namespace wrn {

inline constexpr int kUnreached = -1;

/// Steps from the nearest source to each tile, or kUnreached.
using Distances = Grid<int>;

/// A source need not be open, as the start of an outside map that is all wall is not.
Distances distancesFrom(const BitGrid& open, std::span<const Point> sources, Cancel cancel = {});

inline Distances distancesFrom(const BitGrid& open, Point source, Cancel cancel = {}) {
    return distancesFrom(open, std::span(&source, 1), cancel);
}

/// A shortest walk from a source to `to`, both included, that goes straight on where it can.
/// Empty if `to` was not reached.
std::vector<Point> pathTo(const Distances& distances, Point to);

}  // namespace wrn
