#pragma once

#include <array>
#include <vector>

#include "core/grid.hpp"

namespace wrn {

/// The line of sight of `look`, for an eye that moves about one map and wants only what is new to it. It
/// works on rows of bits, so a look costs time for each row in view and not for each tile.
class Shadowcaster {
public:
    static constexpr int kMaxRadius = 32;

    /// Light passes the `clear` tiles.
    Shadowcaster(const BitGrid& clear, int radius);

    void makeClear(Point tile);
    /// Replaces `fresh` with the tiles in view from `eye` that no earlier call has given.
    void reveal(Point eye, std::vector<Point>& fresh);

private:
    /// The map within a margin of wall, either as it is or with x and y swapped. A quarter of the view that
    /// faces left or right is a quarter that faces up or down in the swapped one.
    struct Side {
        BitGrid clear;
        BitGrid unseen;
    };
    struct Quarter;

    int radius_;
    std::array<int, kMaxRadius + 1> halfWidths_{};  ///< Of the circle of sight, by the distance ahead.
    std::array<Side, 2> sides_;
    BitGrid lookedFrom_;  ///< The tiles from which there is nothing new to see.
};

}  // namespace wrn
