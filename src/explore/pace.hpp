#pragma once

#include <algorithm>
#include <chrono>

namespace wrn {

/// When to show partial results: soon at first, and then ten times a second. Results never depend on it.
class Pace {
public:
    bool due() {
        const auto now = Clock::now();
        if (now - last_ < interval_) return false;
        last_ = now;
        interval_ = std::min(2 * interval_, std::chrono::milliseconds(100));
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
    std::chrono::milliseconds interval_{6};
};

}  // namespace wrn
