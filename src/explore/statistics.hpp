#pragma once

#include <bit>
#include <optional>
#include <span>
#include <unordered_map>

#include "explore/survey.hpp"

namespace wrn {

/// Percentiles are nearest-rank, and `sd` divides by the count.
struct Summary {
    double mean = 0;
    double sd = 0;
    double min = 0;
    double p5 = 0;
    double median = 0;
    double p95 = 0;
    double max = 0;
    uint32_t minSeed = 0;  ///< The first seed that gave `min`.
    uint32_t maxSeed = 0;
};

/// The exact distribution of one metric. A metric has few distinct values, so this stays small.
class Tally {
public:
    /// Ignores NaN.
    void add(double value, uint32_t seed);
    /// Nothing if there were no values.
    std::optional<Summary> summary() const;

private:
    struct Bin {
        long long count = 0;
        uint32_t firstSeed = 0;
    };
    /// The standard hash of a double goes through its bytes one by one.
    struct HashOfBits {
        size_t operator()(double value) const {
            const auto bits = std::bit_cast<uint64_t>(value + 0.0);  // Adding makes -0 into 0.
            return static_cast<size_t>(bits ^ bits >> 32U);
        }
    };
    std::unordered_map<double, Bin, HashOfBits> bins_;
};

/// How far the mean of one series of values lies from that of another.
struct MeanDifference {
    int count = 0;  ///< Of the pairs, or of the values in the shorter series.
    double mean = 0;
    double standardError = 0;
};

/// `to` minus `from`, taken seed by seed where both have a value. The mean and its error are 0 for a count
/// below two.
MeanDifference pairedDifference(std::span<const double> from, std::span<const double> to);
/// The same for series that have nothing to do with each other, with Welch's standard error.
MeanDifference unpairedDifference(std::span<const double> from, std::span<const double> to);

/// How a run of maps fared against the rules.
class Verdict {
public:
    Verdict() = default;
    /// The source names the maps in `obstacle`.
    explicit Verdict(std::vector<Rule> rules, MapSource source = {})
        : rules_(std::move(rules)), source_(std::move(source)), perRule_(rules_.size()) {}

    void add(const Sample& sample);

    bool hasRules() const { return !rules_.empty(); }
    long long count() const { return count_; }
    long long passed() const { return passed_; }
    /// Maps that could not be made.
    long long failed() const { return failed_; }
    double passPercent() const;
    /// Such as "99.7%". Neither 0 nor 100 is shown unless it is exact.
    std::string passText(int decimals = 1) const;
    /// Which rule stands in the way most, and how near the best map came.
    std::string obstacle(Voice voice = Voice::Names) const;

private:
    struct PerRule {
        long long passed = 0;
        double nearest = 0;       ///< The value that came nearest to passing.
        double nearestMiss = -1;  ///< Its `Rule::miss`, or -1 before the first map.
        uint32_t nearestSeed = 0;
    };

    std::vector<Rule> rules_;
    MapSource source_;
    std::vector<PerRule> perRule_;
    long long count_ = 0;
    long long passed_ = 0;
    long long failed_ = 0;
    /// The map that came nearest to meeting all rules: the sum of its misses (-1 before the first map), its
    /// seed, and its values by rule.
    double bestMiss_ = -1;
    uint32_t bestSeed_ = 0;
    std::vector<double> bestValues_;
};

}  // namespace wrn
