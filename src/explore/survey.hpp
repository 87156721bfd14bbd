#pragma once

#include <functional>
#include <span>
#include <vector>

#include "explore/map_source.hpp"

namespace wrn {

inline constexpr long long kMaxSeedCount = 1LL << 32;
inline constexpr long long kUsualSurveyCount = 1000;
inline constexpr int kMaxThreads = 256;

/// `count` seeds from each source's own upward, modulo 2^32. Files give no more than they have.
struct Seeds {
    long long count = kUsualSurveyCount;
    /// The seeds follow one random stream, and do not count up: each is the state of that stream after the
    /// map before it has made all its attempts at a room. Outside sources always count up.
    bool chained = false;

    uint32_t at(long long index, const MapSource& source) const;
    /// How many seeds come before the first one comes round again.
    long long period(const MapSource& source) const;

    bool operator==(const Seeds&) const = default;
};

/// Several sources, measured over the same seeds.
struct Survey {
    std::vector<MapSource> sources;
    std::vector<const Metric*> metrics;
    std::vector<Rule>
        rules;  ///< The base's. A recipe on the floor of a band that has rules is judged by those.
    Seeds seeds;
    int threads = 0;  ///< 0 for one on each core.

    std::vector<Rule> rulesOf(size_t variant) const { return rulesFor(sources[variant].recipe(), rules); }
    long long countOf(size_t variant) const { return std::min(seeds.count, sources[variant].mapsLeft()); }
    /// That of the variant with the most.
    long long longestCount() const;
    bool hasFiles() const;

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
    std::string_view failure{};          ///< Why no map was made.
};

/// The outside source of one variant is at fault.
struct SourceFault : BadInput {
    SourceFault(const BadInput& cause, size_t faulty) : BadInput(cause), variant(faulty) {}

    size_t variant;
};

/// Hands over the samples one at a time, by index and then by variant, whatever the number of threads; `take`
/// returns false to stop. Memory does not grow with the count. Returns false if it was cancelled, and then
/// every variant has had the same seeds. `skipped` may say for each variant how many of its first seeds are
/// left out. Throws SourceFault.
bool runSurvey(const Survey& survey, Cancel cancel, const std::function<bool(const Sample&)>& take,
               std::span<const long long> skipped = {});

}  // namespace wrn
