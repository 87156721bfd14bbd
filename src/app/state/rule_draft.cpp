#include "app/state/rule_draft.hpp"

#include <algorithm>
#include <cmath>

#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

std::vector<double> measuredAmong(std::span<const double> values) {
    std::vector<double> measured(values.begin(), values.end());
    std::erase_if(measured, [](double value) { return std::isnan(value); });
    return measured;
}

/// The metric with the longest name or label that the text starts with.
const Metric* metricAtStart(std::string_view text) {
    const std::string typed = canonical(text);
    const Metric* found = nullptr;
    size_t longest = 0;
    for (const Metric& metric : metrics()) {
        for (const std::string_view spelling : {metric.name, metric.label}) {
            if (spelling.size() <= longest || !typed.starts_with(canonical(spelling))) continue;
            found = &metric;
            longest = spelling.size();
        }
    }
    return found;
}

}  // namespace

RuleDraft readDraft(std::string_view text, const Panes& panes) {
    try {
        const Rule rule(text, Voice::Labels);
        const auto applies = [&](const Pane& pane) { return pane.source.meets(rule.metric().applies); };
        if (std::ranges::any_of(panes.shown, applies)) return {&rule.metric(), rule};
        return {.error = panes.shown[0].source.whyNot(rule.metric(), Voice::Labels).value_or("")};
    } catch (const BadInput& error) {
        return {.metric = metricAtStart(text), .error = error.what()};
    }
}

std::string rangeText(const Metric& metric, std::span<const double> values) {
    const std::vector<double> measured = measuredAmong(values);
    if (measured.empty()) return "";
    const auto [low, high] = std::ranges::minmax(measured);
    return low == high ? cat("always ", metricText(metric, low))
                       : cat(metricText(metric, low), " – ", metricText(metric, high));
}

std::string firstRuleFor(const Metric& metric, std::span<const double> values) {
    std::vector<double> measured = measuredAmong(values);
    std::ranges::sort(measured);
    return cat(metric.label, " ≥ ", metricText(metric, measured.empty() ? 1 : measured[measured.size() / 2]));
}

std::string ruleOverBins(const Metric& metric, const Bins& bins, int from, int to) {
    const auto [first, last] = std::minmax(from, to);
    const std::string low = metricText(metric, bins.low + first * bins.width);
    const std::string high =
        metricText(metric, bins.low + (last + 1) * bins.width - (metric.whole() ? 1 : 0));
    if (low == high) return cat(metric.label, " = ", low);
    if (first == 0 && last < bins.count - 1) return cat(metric.label, " ≤ ", high);
    if (first > 0 && last == bins.count - 1) return cat(metric.label, " ≥ ", low);
    return cat(metric.label, ' ', low, "–", high);
}

void putRule(std::vector<Rule>& rules, const Rule& rule, std::optional<size_t> replaces) {
    if (replaces && *replaces < rules.size()) {
        rules[*replaces] = rule;
    } else if (std::ranges::count(rules, rule) == 0) {
        if (rules.size() == kMaxRules) throw BadInput(cat("a recipe is limited to ", kMaxRules, " rules"));
        rules.push_back(rule);
    }
}

}  // namespace wrn
