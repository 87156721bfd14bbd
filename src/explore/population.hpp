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

/// Every sample of a survey so far. All variants have the same number.
struct Population {
    struct Variant {
        std::vector<uint32_t> seeds;
        std::vector<bool> made;
        std::vector<bool> passed;
        std::vector<std::vector<double>> columns;  ///< By `Survey::metrics`, then by sample.
        Verdict verdict;
    };

    Survey survey;
    std::vector<Variant> variants;

    size_t size() const { return variants.empty() ? 0 : variants[0].seeds.size(); }
    /// NaN where there is no value, and empty for a metric that was not measured.
    std::span<const double> values(size_t variant, const Metric& metric) const;

    std::optional<double> mean(size_t variant, const Metric& metric) const;
    /// A variant minus the first, seed by seed, over the seeds for which both have a value.
    std::optional<Estimate> difference(size_t variant, const Metric& metric) const;
    /// At most `most` bins, or nothing if there are no values.
    std::optional<Bins> bins(const Metric& metric, int most) const;
    /// The indexes of the samples that have a value, sorted by that value.
    std::vector<size_t> ranking(size_t variant, const Metric& metric, bool highestFirst) const;
};

/// Publishes the population as it grows, and when it is complete. Throws Cancelled.
void surveyPopulation(const Survey& survey, Cancel cancel, const std::function<void(Population)>& publish);

}  // namespace wrn
