#pragma once

#include "explore/statistics.hpp"

namespace wrn {

/// A mean, and half the width of its 95% interval.
struct Estimate {
    double mean = 0;
    double margin = 0;
};

/// Bins of one width over the values of all variants, so that their histograms share an axis.
struct Bins {
    double low = 0;
    double width = 1;
    int count = 1;

    double high() const { return low + width * count; }
    int of(double value) const;
};

/// Every sample of a survey so far. All recipes have the same number, and an outside source may have another.
struct Population {
    struct Variant {
        std::vector<uint32_t> seeds;
        std::vector<bool> made;
        std::vector<bool> passed;
        std::vector<std::vector<double>> columns;  ///< By `Survey::metrics`, then by sample.
        Verdict verdict;
        std::string firstFailure{};  ///< Why the first map that could not be made was not.
    };

    /// The lowest and the highest value of a metric.
    struct Span {
        const Metric* metric;
        double low;
        double high;
    };

    Survey survey;
    std::vector<Variant> variants;
    std::string fault{};  ///< What an outside source did that ended its part of the survey, or empty.
    /// While its first seeds come in, the span of each metric in the population before it. Bins cover that
    /// too, so that the axes hold still during a drag.
    std::vector<Span> earlierSpans{};

    /// The samples of the variant that has the most, and of all together.
    size_t size() const;
    size_t total() const;
    /// Whether a variant's maps have the seeds and the generator of the first one's.
    bool pairsWithFirst(size_t variant) const;
    /// NaN where there is no value, and empty for a metric that was not measured.
    std::span<const double> values(size_t variant, const Metric& metric) const;

    std::optional<double> mean(size_t variant, const Metric& metric) const;
    /// A variant minus the first. If they pair, it is taken seed by seed, where both have a value.
    std::optional<Estimate> difference(size_t variant, const Metric& metric) const;
    /// Its `low` is above its `high` if there are no values.
    Span spanOf(const Metric& metric) const;
    /// At most `most` bins, or nothing if there are no values.
    std::optional<Bins> bins(const Metric& metric, int most) const;
    /// The indexes of the samples that have a value, sorted by that value.
    std::vector<size_t> ranking(size_t variant, const Metric& metric, bool highestFirst) const;
};

/// Measures one population after another. It keeps what it has of an outside source, however little, while
/// the same metrics are asked of that source, so that a rule or a drag on a recipe's slider costs a slow
/// program nothing.
class PopulationSurveyor {
public:
    /// Fewer than this make a histogram that jumps about as more come.
    static constexpr long long kFirstSeeds = 100;

    /// Publishes the population, the recipes first: at `kFirstSeeds` unless the rest is about to follow, then
    /// ten times a second, and when it is complete. Throws Cancelled.
    void operator()(const Survey& survey, Cancel cancel, const std::function<void(Population)>& publish);

private:
    Population::Variant startOf(const Survey& survey, size_t variant) const;

    Population population_;
    std::vector<Population::Span> spans_;  ///< Of the last population that was complete.
};

}  // namespace wrn
