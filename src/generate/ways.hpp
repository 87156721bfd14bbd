#pragma once

#include "analysis/distances.hpp"
#include "generate/build.hpp"

namespace wrn {

/// Each tile's distance from the start, and how far it lies off the shortest way to the goal. All contents
/// are placed by these.
class Ways {
public:
    explicit Ways(const Build& build)
        : fromStart_(distancesFrom(build.map.tiles.open, build.map.start, build.cancel)),
          fromGoal_(distancesFrom(build.map.tiles.open, build.map.goal, build.cancel)),
          goal_(build.map.goal),
          length_(fromStart_[goal_]) {}

    int fromStart(Point tile) const { return fromStart_[tile]; }
    int toGoal(Point tile) const { return fromGoal_[tile]; }
    /// The steps that a visit to this tile adds to the shortest way.
    int detour(Point tile) const { return fromStart_[tile] + fromGoal_[tile] - length_; }

    // The same, by a tile's index in a Grid of the map's size.
    int fromStart(int index) const { return fromStart_[index]; }
    int detour(int index) const { return fromStart_[index] + fromGoal_[index] - length_; }
    Point pointOf(int index) const { return fromStart_.pointOf(index); }

    /// One shortest way, from the start to the goal.
    std::vector<Point> path() const { return pathTo(fromStart_, goal_); }

private:
    Distances fromStart_;
    Distances fromGoal_;
    Point goal_;
    int length_;
};

}  // namespace wrn
