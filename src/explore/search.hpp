#pragma once

#include "explore/statistics.hpp"

namespace wrn {

inline constexpr long long kUsualSearchCount = 1'000'000;

struct SearchRequest {
    Survey survey;  ///< Of one source.
    long long limit = 10;

    bool operator==(const SearchRequest&) const = default;
};

/// Tries the seeds in order until `limit` of them meet the rules, or it is cancelled. `report` hears of every
/// seed tried, and whether it matched.
Verdict searchSeeds(const SearchRequest& request, Cancel cancel,
                    const std::function<void(const Sample&, const Verdict&)>& report);

}  // namespace wrn
