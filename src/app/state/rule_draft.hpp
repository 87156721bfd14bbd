#pragma once

#include "app/state/panes.hpp"
#include "explore/population.hpp"

/// What the rule editor works out: from text to a rule, and from the mouse to text.
namespace wrn {

/// A rule as far as it has been typed.
struct RuleDraft {
    const Metric* metric = nullptr;  ///< Known as soon as the text starts with its name or label.
    std::optional<Rule> rule{};
    std::string error{};  ///< Why there is no rule.
};

/// A rule whose metric applies to none of the panes is an error.
RuleDraft readDraft(std::string_view text, const Panes& panes);

/// "12 – 19", from the lowest of the values to the highest. NaN is skipped.
std::string rangeText(const Metric& metric, std::span<const double> values);

/// A rule to start from, which about half of the values meet.
std::string firstRuleFor(const Metric& metric, std::span<const double> values);

/// The rule that takes these two bins and those between. Where they reach one end, it is open toward that
/// end.
std::string ruleOverBins(const Metric& metric, const Bins& bins, int from, int to);

/// Puts a rule in place of another, or else adds it unless it is there already. Throws BadInput past the
/// limit.
void putRule(std::vector<Rule>& rules, const Rule& rule, std::optional<size_t> replaces);

}  // namespace wrn
