#pragma once

#include <algorithm>
#include <chrono>

namespace wrn {

/// When to show partial results: soon at first, and then ten times a second. Results never depend on it.
class Pace {
public:
    /// Whether it is time for the next result. If so, the wait for the one after it begins.
    bool due() {
        const auto now = Clock::now();
        if (now - last_ < interval_) return false;
        last_ = now;
        interval_ = std::min(2 * interval_, kLongestInterval);
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;

    /// The first results are in time for the frame that asked for them.
    static constexpr std::chrono::milliseconds kFirstInterval{6};
    static constexpr std::chrono::milliseconds kLongestInterval{100};

    Clock::time_point last_ = Clock::now();
    std::chrono::milliseconds interval_ = kFirstInterval;
};

}  // namespace wrn
