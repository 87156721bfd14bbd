#pragma once

#include <functional>
#include <span>
#include <vector>

#include "measure/rules.hpp"

namespace wrn {

inline constexpr long long kMaxSeedCount = 1LL << 32;
inline constexpr long long kUsualSurveyCount = 1000;
inline constexpr int kMaxThreads = 256;

/// `count` seeds from each recipe's own upward, modulo 2^32.
struct Seeds {
    long long count = kUsualSurveyCount;
    /// The seeds follow one random stream, and do not count up: each is the state of that stream after the
    /// map before it has made all its attempts at a room.
    bool chained = false;

    uint32_t at(long long index, const Recipe& recipe) const;
    /// How many seeds come before the first one comes round again.
    long long period(const Recipe& recipe) const;

    bool operator==(const Seeds&) const = default;
};

/// Gives the recipe a seed. Stairs that were recorded for another seed are dropped.
inline void reseed(Recipe& recipe, uint32_t seed) {
    if (seed != recipe.seed) recipe.stairs = {};
    recipe.seed = seed;
}

/// Several recipes, measured over the same seeds.
struct Survey {
    std::vector<Recipe> recipes;
    std::vector<const Metric*> metrics;
    std::vector<Rule>
        rules;  ///< The base's. A recipe on the floor of a band that has rules is judged by those.
    Seeds seeds;
    int threads = 0;  ///< 0 for one on each core.

    std::vector<Rule> rulesOf(size_t variant) const { return rulesFor(recipes[variant], rules); }

    bool operator==(const Survey&) const = default;
};

/// One map of a survey. A value is NaN where the map was not made or the metric does not apply.
struct Sample {
    long long index;
    size_t variant;
    uint32_t seed;
    bool made;
    bool passed;                         ///< Made, and meets every rule.
    std::span<const double> values;      ///< By `Survey::metrics`.
    std::span<const double> ruleValues;  ///< By `Survey::rulesOf`.
};

/// Hands over the samples one at a time, by index and then by variant, whatever the number of threads; `take`
/// returns false to stop. Memory does not grow with the count. Returns false if it was cancelled, and then
/// every variant has had the same seeds.
bool runSurvey(const Survey& survey, Cancel cancel, const std::function<bool(const Sample&)>& take);

}  // namespace wrn
