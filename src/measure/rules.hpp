#pragma once

#include <string>

#include "measure/metrics.hpp"

namespace wrn {

inline constexpr size_t kMaxRuleLength = 200;
inline constexpr size_t kMaxRules = 64;

/// A demand on one metric, which is given by its name or its label: `METRIC OP NUMBER` or
/// `METRIC in LOW..HIGH`. A range may leave out `in`, and may have a dash or `to` between its ends.
class Rule {
public:
    /// Throws BadInput, worded in `voice`.
    explicit Rule(std::string_view text, Voice voice = Voice::Names);

    const Metric& metric() const { return *metric_; }
    /// Its number, or the middle of its range.
    double aim() const { return (low_ + high_) / 2; }
    /// "rooms in 18..22", which is how rules are saved and every library reads them, or in labels
    /// "Rooms 18–22". The constructor reads both back.
    std::string text(Voice voice = Voice::Names) const;

    /// False for NaN, which stands for a metric that is absent.
    bool holds(double value) const;
    /// How far the value is from passing, as a share of the bound; 0 exactly when it passes.
    double miss(double value) const;

    bool operator==(const Rule&) const = default;

private:
    enum class Test : uint8_t { AtMost, AtLeast, Not, Below, Above, Equal, In };

    const Metric* metric_ = nullptr;
    Test test_ = Test::Equal;
    double low_ = 0;
    double high_ = 0;
};

std::vector<Rule> parseRules(std::span<const std::string> texts);

/// The rules in force on the recipe's floor: those of its band if it has a list of them, and else `base`.
std::vector<Rule> rulesFor(const Recipe& recipe, std::span<const Rule> base);

/// Throws BadInput if a rule's metric means nothing for this recipe.
void requireApplies(std::span<const Rule> rules, const Recipe& recipe);

}  // namespace wrn
