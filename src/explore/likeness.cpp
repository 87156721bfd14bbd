#include "explore/likeness.hpp"

#include <cmath>

#include "core/text.hpp"

namespace wrn {

std::vector<const Metric*> usualLikenessMetrics() {
    std::vector<const Metric*> usual;
    for (const char* name : {"rooms", "floor_percent", "openness", "loops", "farthest"})
        usual.push_back(&metricNamed(name));
    return usual;
}

Rule ruleLike(const Metric& metric, const Summary& summary) {
    const double parts = std::round(1 / metric.resolution());
    // A generator that digs a set share of the map has all but one value there, which no other would hit.
    constexpr double kLeastSpread = 0.02;
    constexpr double kWidenedBy = 0.05;
    const bool narrow = !metric.whole() && summary.p95 - summary.p5 < kLeastSpread * summary.p95;
    const double low = std::floor(summary.p5 * (narrow ? 1 - kWidenedBy : 1) * parts) / parts;
    const double high = std::ceil(summary.p95 * (narrow ? 1 + kWidenedBy : 1) * parts) / parts;
    if (low == high) return Rule(cat(metric.name, " = ", numberText(low)));
    return Rule(cat(metric.name, " in ", numberText(low), "..", numberText(high)));
}

void putRulesLike(Document& document, std::span<const Rule> rules) {
    const auto mergedWith = [&](std::vector<Rule> others) {
        for (const Rule& rule : rules)
            std::erase_if(others, [&](const Rule& other) { return &other.metric() == &rule.metric(); });
        others.insert(others.end(), rules.begin(), rules.end());
        if (others.size() > kMaxRules) throw BadInput(cat("a recipe is limited to ", kMaxRules, " rules"));
        return others;
    };
    document.rules = mergedWith(document.rules);
    if (!document.recipe.design.hasBands()) return;
    document.recipe.design.edit([&](Design& design) {
        for (Band& band : design.bands) {
            if (!band.rules) continue;
            std::vector<std::string> texts;
            for (const Rule& rule : mergedWith(parseRules(*band.rules))) texts.push_back(rule.text());
            band.rules = std::move(texts);
        }
    });
}

}  // namespace wrn
