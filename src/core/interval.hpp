#pragma once

namespace wrn {

/// The whole numbers from `min` to `max`, of which each map draws one.
struct Interval {
    int min = 1;
    int max = 1;

    bool contains(int value) const { return value >= min && value <= max; }
    bool operator==(const Interval&) const = default;
};

}  // namespace wrn
