#pragma once

#include "explore/statistics.hpp"

namespace wrn {

struct SweepRequest {
    Survey survey;  ///< With one metric, or none for the pass rate alone.
    const Parameter* parameter = nullptr;

    bool operator==(const SweepRequest&) const = default;
};

/// A metric and the pass rate, at values along a parameter's slider.
struct Sweep {
    struct Stop {
        Value value;
        std::vector<std::optional<Summary>> summaries;  ///< By variant.
        std::vector<Verdict> verdicts;
    };

    SweepRequest request;
    std::vector<Stop> stops;
};

/// Up to `most` values spread along the slider, in order.
std::vector<Value> valuesAlong(const Parameter& parameter, int most);

/// Publishes after each value. Throws Cancelled.
void runSweep(const SweepRequest& request, Cancel cancel, const std::function<void(Sweep)>& publish);

}  // namespace wrn
