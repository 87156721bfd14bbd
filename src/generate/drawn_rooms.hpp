#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"
#include "core/recipe.hpp"
#include "core/room.hpp"

namespace wrn {

/// Whether ordinary rooms take drawn shapes.
bool hasDrawnRooms(const Recipe& settings);

/// Decides which ordinary rooms are drawn, and as what. Small shapes fit more often than large ones, so it
/// leans against chance to keep the share of drawn rooms near the recipe's.
class DrawnRooms {
public:
    explicit DrawnRooms(const Recipe& settings);

    /// A drawn room somewhere in `space`, or nothing if the next room is to be plain or no shape fits.
    std::optional<Room> propose(Random random, Rect space) const;
    /// Counts an ordinary room that was placed.
    void count(const Room& room);

private:
    const Recipe& settings_;
    std::vector<int> shapes_;
    int rooms_ = 0;
    int drawn_ = 0;
    int leaves_ = 0;  ///< Those with a single entrance.
};

}  // namespace wrn
