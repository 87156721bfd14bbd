#pragma once

#include "explore/statistics.hpp"

namespace wrn {

struct TuneRequest {
    MapSource source;
    std::vector<Rule> rules;  ///< The base's, which those of the floor's band replace.
    std::vector<const Parameter*> free;
    int threads = 0;

    bool operator==(const TuneRequest&) const = default;
};

struct Tuning {
    MapSource source;     ///< The best so far.
    double progress = 0;  ///< 0 to 1.
    bool finished = false;
    /// Once finished: the first settings and the best, on seeds that the search never saw.
    Verdict before{};
    Verdict after{};
    Verdict best{};  ///< How `source` fares on the seeds that are being tuned on.
};

/// Throws BadInput unless there are rules and free parameters, and all of them apply.
void requireTunable(const TuneRequest& request);

/// Moves the free parameters toward the highest pass rate. The result depends on the request alone, threads
/// apart. Where the rules are out of reach it stops early, and `after` names the obstacle. Publishes as it
/// goes. Throws Cancelled, and BadInput if a program is at fault.
void tune(const TuneRequest& asked, Cancel cancel, const std::function<void(Tuning)>& publish);

}  // namespace wrn
