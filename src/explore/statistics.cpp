#include "explore/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <map>
#include <sstream>

#include "core/text.hpp"

namespace wrn {
namespace {

std::string twoDecimals(double value) {
    return numberText(std::round(value * 100) / 100);
}

}  // namespace

void Tally::add(double value, uint32_t seed) {
    if (!std::isnan(value)) ++bins_.try_emplace(value, Bin{0, seed}).first->second.count;
}

std::optional<Summary> Tally::summary() const {
    if (bins_.empty()) return std::nullopt;
    const std::map<double, Bin> sorted(bins_.begin(), bins_.end());
    long long count = 0;
    double sum = 0;
    for (const auto& [value, bin] : sorted) {
        count += bin.count;
        sum += value * static_cast<double>(bin.count);
    }
    const double mean = sum / static_cast<double>(count);
    double squares = 0;
    for (const auto& [value, bin] : sorted)
        squares += (value - mean) * (value - mean) * static_cast<double>(bin.count);

    const auto percentile = [&](int percent) {
        auto at = sorted.begin();
        for (long long rank = (count * percent + 99) / 100; rank > at->second.count; ++at)
            rank -= at->second.count;
        return at->first;
    };
    return Summary{.mean = mean,
                   .sd = std::sqrt(squares / static_cast<double>(count)),
                   .min = sorted.begin()->first,
                   .p5 = percentile(5),
                   .median = percentile(50),
                   .p95 = percentile(95),
                   .max = sorted.rbegin()->first,
                   .minSeed = sorted.begin()->second.firstSeed,
                   .maxSeed = sorted.rbegin()->second.firstSeed};
}

MeanDifference pairedDifference(std::span<const double> from, std::span<const double> to) {
    int count = 0;
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
        const double difference = to[i] - from[i];
        if (std::isnan(difference)) continue;
        ++count;
        sum += difference;
        squares += difference * difference;
    }
    if (count < 2) return {.count = count};
    const double variance = std::max(0., squares - sum * sum / count) / (count - 1);
    return {.count = count, .mean = sum / count, .standardError = std::sqrt(variance / count)};
}

MeanDifference unpairedDifference(std::span<const double> from, std::span<const double> to) {
    const std::vector<double> zeros(std::max(from.size(), to.size()));
    const MeanDifference first = pairedDifference(zeros, from);
    const MeanDifference second = pairedDifference(zeros, to);
    const int count = std::min(first.count, second.count);
    if (count < 2) return {.count = count};
    return {count, second.mean - first.mean, std::hypot(first.standardError, second.standardError)};
}

void Verdict::add(const Sample& sample) {
    ++count_;
    passed_ += sample.passed ? 1 : 0;
    if (!sample.made) {
        ++failed_;
        return;
    }
    double total = 0;
    for (size_t i = 0; i < rules_.size(); ++i) {
        const double miss = rules_[i].miss(sample.ruleValues[i]);
        PerRule& rule = perRule_[i];
        rule.passed += miss == 0 ? 1 : 0;
        if (rule.nearestMiss < 0 || miss < rule.nearestMiss)
            rule = {rule.passed, sample.ruleValues[i], miss, sample.seed};
        total += miss;
    }
    if (bestMiss_ < 0 || total < bestMiss_) {
        bestMiss_ = total;
        bestSeed_ = sample.seed;
        bestValues_.assign(sample.ruleValues.begin(), sample.ruleValues.end());
    }
}

double Verdict::passPercent() const {
    return count_ == 0 ? 0 : 100.0 * static_cast<double>(passed_) / static_cast<double>(count_);
}

std::string Verdict::passText(int decimals) const {
    const auto text = [decimals](const char* sign, double percent) {
        std::ostringstream stream;
        stream << sign << std::fixed << std::setprecision(decimals) << percent << '%';
        return stream.str();
    };
    const double least = std::pow(10, -decimals);
    if (passed_ > 0 && passPercent() < least) return text("<", least);
    if (passed_ < count_ && passPercent() > 100 - least) return text(">", 100 - least);
    return text("", passPercent());
}

std::string Verdict::obstacle(Voice voice) const {
    if (rules_.empty() || failed_ == count_ || (failed_ > 0 && failed_ + passed_ == count_))
        return cat(failed_, " of ", counted(count_, "map"), " could not be ",
                   source_.isFiles() ? "read" : "made");
    const auto worst =
        std::min_element(perRule_.begin(), perRule_.end(),
                         [](const PerRule& a, const PerRule& b) { return a.passed < b.passed; });
    const Rule& rule = rules_[worst - perRule_.begin()];
    std::string text = cat("the obstacle is '", rule.text(voice), "', met by ", worst->passed, " of ",
                           counted(count_, "map"));
    if (std::isnan(worst->nearest)) return cat(text, "; that metric does not apply here");
    if (worst->passed == 0) {
        return cat(text, "; the nearest was ", source_.nameOf(worst->nearestSeed), ", with ",
                   twoDecimals(worst->nearest));
    }
    if (passed_ > 0) return text;
    text += cat("; the nearest to meeting every rule was ", source_.nameOf(bestSeed_), ", with ");
    for (size_t i = 0; i < rules_.size(); ++i) {
        text += cat(i == 0 ? "" : ", ", rules_[i].metric().nameIn(voice), ' ', twoDecimals(bestValues_[i]));
    }
    return text;
}

}  // namespace wrn
