#include "explore/population.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace wrn {
namespace {

/// With fewer seeds than this, an interval for a difference would say little.
constexpr int kFewestPairs = 10;

/// Half the width of a 95% interval, in standard errors. This series is within 0.01 of Student's t from nine
/// degrees of freedom on.
double studentT95(double degreesOfFreedom) {
    return 1.96 + 2.4 / degreesOfFreedom + 3 / (degreesOfFreedom * degreesOfFreedom);
}

/// The same samples under the survey's rules, unless one of those needs a metric that was not measured.
std::optional<Population::Variant> judgedAnew(Population::Variant samples, const Survey& survey,
                                              size_t variant) {
    const std::vector<Rule> rules = survey.rulesOf(variant);
    std::vector<size_t> columns;
    for (const Rule& rule : rules) {
        columns.push_back(std::ranges::find(survey.metrics, &rule.metric()) - survey.metrics.begin());
        if (columns.back() == survey.metrics.size()) return std::nullopt;
    }
    samples.verdict = Verdict(rules, survey.sources[variant]);
    std::vector<double> values(rules.size());
    for (size_t i = 0; i < samples.seeds.size(); ++i) {
        bool passed = samples.made[i];
        for (size_t rule = 0; rule < rules.size(); ++rule) {
            values[rule] = samples.columns[columns[rule]][i];
            passed = passed && rules[rule].holds(values[rule]);
        }
        samples.passed[i] = passed;
        samples.verdict.add(
            {static_cast<long long>(i), variant, samples.seeds[i], samples.made[i], passed, {}, values});
    }
    return samples;
}

/// When a growing population is shown.
class PopulationPace {
public:
    explicit PopulationPace(long long seeds) : seeds_(seeds) {}

    /// Whether to show it now that this many seeds are done.
    bool due(long long done) {
        const Clock::time_point now = Clock::now();
        const bool firstAreIn =
            done == PopulationSurveyor::kFirstSeeds && (now - began_) * seeds_ > kWorthWaitingFor * done;
        if (!firstAreIn && now - last_ < kInterval) return false;
        last_ = now;
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;

    /// A population that will be complete within this time is shown only then, in the frame that asked for
    /// it.
    static constexpr std::chrono::milliseconds kWorthWaitingFor{12};
    static constexpr std::chrono::milliseconds kInterval{100};

    long long seeds_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point last_ = began_;
};

}  // namespace

int Bins::of(double value) const {
    return std::clamp(static_cast<int>(std::floor((value - low) / width)), 0, count - 1);
}

size_t Population::size() const {
    size_t most = 0;
    for (const Variant& variant : variants) most = std::max(most, variant.seeds.size());
    return most;
}

size_t Population::total() const {
    size_t sum = 0;
    for (const Variant& variant : variants) sum += variant.seeds.size();
    return sum;
}

bool Population::pairsWithFirst(size_t variant) const {
    return survey.sources[variant].outside() == survey.sources[0].outside();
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
    const MeanDifference gain = (pairsWithFirst(variant) ? pairedDifference : unpairedDifference)(
        values(0, metric), values(variant, metric));
    if (gain.count < kFewestPairs) return std::nullopt;
    return Estimate{gain.mean, studentT95(gain.count - 1) * gain.standardError};
}

Population::Span Population::spanOf(const Metric& metric) const {
    Span span{&metric, HUGE_VAL, -HUGE_VAL};
    for (size_t variant = 0; variant < variants.size(); ++variant) {
        for (const double value : values(variant, metric)) {
            span.low = value < span.low ? value : span.low;
            span.high = value > span.high ? value : span.high;
        }
    }
    return span;
}

std::optional<Bins> Population::bins(const Metric& metric, int most) const {
    const Span own = spanOf(metric);
    if (own.low > own.high) return std::nullopt;
    const auto earlier = std::ranges::find(earlierSpans, &metric, &Span::metric);
    double low = earlier != earlierSpans.end() ? std::min(own.low, earlier->low) : own.low;
    const double high = earlier != earlierSpans.end() ? std::max(own.high, earlier->high) : own.high;
    // A metric of whole numbers gets bins of a whole width. Otherwise some bins would span more of its values
    // than their neighbours, and the histogram would look like a comb.
    const double unit = metric.resolution();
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

Population::Variant PopulationSurveyor::startOf(const Survey& survey, size_t variant) const {
    const Survey& last = population_.survey;
    const auto same = std::ranges::find(last.sources, survey.sources[variant]);
    if (same != last.sources.end() && same->outside() && last.metrics == survey.metrics &&
        last.seeds == survey.seeds) {
        const Population::Variant& kept = population_.variants[same - last.sources.begin()];
        if (last.rules == survey.rules) return kept;
        if (std::optional<Population::Variant> judged = judgedAnew(kept, survey, variant)) return *judged;
    }
    return {.seeds = {},
            .made = {},
            .passed = {},
            .columns = std::vector<std::vector<double>>(survey.metrics.size()),
            .verdict = Verdict(survey.rulesOf(variant), survey.sources[variant])};
}

void PopulationSurveyor::operator()(const Survey& survey, Cancel cancel,
                                    const std::function<void(Population)>& publish) {
    std::vector<Population::Variant> variants;
    variants.reserve(survey.sources.size());
    for (size_t variant = 0; variant < survey.sources.size(); ++variant)
        variants.push_back(startOf(survey, variant));
    population_ = {survey, std::move(variants)};

    const bool ofRecipes = std::ranges::none_of(
        survey.sources, [](const MapSource& source) { return source.outside() != nullptr; });
    const auto publishSoFar = [&] {
        Population part = population_;
        if (ofRecipes && part.size() < size_t{kUsualSurveyCount}) part.earlierSpans = spans_;
        publish(std::move(part));
    };
    PopulationPace pace(survey.seeds.count);
    long long index = 0;
    const auto take = [&](const Sample& sample) {
        // Between two seeds, all recipes have the same number of samples.
        if (std::exchange(index, sample.index) != sample.index && pace.due(sample.index)) publishSoFar();
        Population::Variant& variant = population_.variants[sample.variant];
        variant.seeds.push_back(sample.seed);
        variant.made.push_back(sample.made);
        variant.passed.push_back(sample.passed);
        for (size_t i = 0; i < sample.values.size(); ++i) variant.columns[i].push_back(sample.values[i]);
        variant.verdict.add(sample);
        if (variant.firstFailure.empty()) variant.firstFailure = sample.failure;
        return true;
    };
    // The quick go first: the recipes, then files, then programs. One at fault holds up no other.
    std::vector<int> turns;
    turns.reserve(survey.sources.size());
    for (const MapSource& source : survey.sources)
        turns.push_back(!source.outside() ? 0 : source.isFiles() ? 1 : 2);
    constexpr int kDone = 3;
    for (int turn = 0; (turn = *std::ranges::min_element(turns)) != kDone;) {
        std::vector<long long> skipped;
        skipped.reserve(turns.size());
        for (size_t variant = 0; variant < turns.size(); ++variant)
            skipped.push_back(turns[variant] == turn ? std::ssize(population_.variants[variant].seeds)
                                                     : survey.seeds.count);
        try {
            runSurvey(survey, cancel, take, skipped);
            std::ranges::replace(turns, turn, kDone);
        } catch (const SourceFault& fault) {
            population_.fault = fault.what();
            turns[fault.variant] = kDone;
        }
        cancel.check();
        publish(population_);
    }
    spans_.clear();
    for (const Metric* metric : survey.metrics) spans_.push_back(population_.spanOf(*metric));
}

}  // namespace wrn
