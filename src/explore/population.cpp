#include "explore/population.hpp"

#include <algorithm>
#include <cmath>

#include "explore/pace.hpp"

namespace wrn {
namespace {

/// With fewer seeds than this, an interval for a difference would say little.
constexpr int kFewestPairs = 10;

/// Half the width of a 95% interval, in standard errors. This series is within 0.01 of Student's t from nine
/// degrees of freedom on.
double studentT95(double degreesOfFreedom) {
    return 1.96 + 2.4 / degreesOfFreedom + 3 / (degreesOfFreedom * degreesOfFreedom);
}

}  // namespace

int Bins::of(double value) const {
    return std::clamp(static_cast<int>(std::floor((value - low) / width)), 0, count - 1);
}

std::span<const double> Population::values(size_t variant, const Metric& metric) const {
    const auto found = std::find(survey.metrics.begin(), survey.metrics.end(), &metric);
    if (found == survey.metrics.end() || variant >= variants.size()) return {};
    return variants[variant].columns[found - survey.metrics.begin()];
}

std::optional<double> Population::mean(size_t variant, const Metric& metric) const {
    double sum = 0;
    int count = 0;
    for (const double value : values(variant, metric)) {
        if (std::isnan(value)) continue;
        sum += value;
        ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

std::optional<Estimate> Population::difference(size_t variant, const Metric& metric) const {
    const PairedDifference paired = pairedDifference(values(0, metric), values(variant, metric));
    if (paired.count < kFewestPairs) return std::nullopt;
    return Estimate{paired.mean, studentT95(paired.count - 1) * paired.standardError};
}

std::optional<Bins> Population::bins(const Metric& metric, int most) const {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (size_t variant = 0; variant < variants.size(); ++variant) {
        for (const double value : values(variant, metric)) {
            low = value < low ? value : low;
            high = value > high ? value : high;
        }
    }
    if (low > high) return std::nullopt;
    // A metric of whole numbers gets bins of a whole width. Otherwise some bins would span more of its values
    // than their neighbours, and the histogram would look like a comb.
    const double unit = metric.whole ? 1 : 0.1;
    const double width = unit * std::max(1., std::ceil((high - low) / unit / (most - 1)));
    low = std::floor(low / width) * width;
    return Bins{low, width, static_cast<int>((high - low) / width) + 1};
}

std::vector<size_t> Population::ranking(size_t variant, const Metric& metric, bool highestFirst) const {
    const std::span<const double> column = values(variant, metric);
    std::vector<size_t> order;
    for (size_t i = 0; i < column.size(); ++i) {
        if (!std::isnan(column[i])) order.push_back(i);
    }
    std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) {
        return highestFirst ? column[a] > column[b] : column[a] < column[b];
    });
    return order;
}

void surveyPopulation(const Survey& survey, Cancel cancel, const std::function<void(Population)>& publish) {
    Population population{survey, {}};
    for (size_t variant = 0; variant < survey.recipes.size(); ++variant) {
        population.variants.push_back({{},
                                       {},
                                       {},
                                       std::vector<std::vector<double>>(survey.metrics.size()),
                                       Verdict(survey.rulesOf(variant))});
    }
    Pace pace;
    runSurvey(survey, cancel, [&](const Sample& sample) {
        Population::Variant& variant = population.variants[sample.variant];
        variant.seeds.push_back(sample.seed);
        variant.made.push_back(sample.made);
        variant.passed.push_back(sample.passed);
        for (size_t i = 0; i < sample.values.size(); ++i) variant.columns[i].push_back(sample.values[i]);
        variant.verdict.add(sample);
        if (sample.variant + 1 == survey.recipes.size() && pace.due()) publish(population);
        return true;
    });
    cancel.check();
    publish(std::move(population));
}

}  // namespace wrn
