#include "measure/rules.hpp"

#include <cmath>

#include "core/text.hpp"

namespace wrn {
namespace {

/// In the order of Rule::Test, where an operator comes before those that it starts with.
constexpr std::array<std::string_view, 7> kOperators{"<=", ">=", "!=", "<", ">", "=", "in"};

std::string withPlainSigns(std::string_view typed) {
    std::string text(trimmed(typed));
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kSigns{
        {{"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"==", "="}, {"\t", " "}, {"\u00A0", " "}}};
    for (const auto& [sign, plain] : kSigns) {
        for (size_t at = text.find(sign); at != std::string::npos; at = text.find(sign, at + plain.size())) {
            text.replace(at, sign.size(), plain);
        }
    }
    for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return text;
}

}  // namespace

Rule::Rule(std::string_view text) {
    if (text.size() > kMaxRuleLength) throw BadInput(cat("a rule is limited to ", kMaxRuleLength, " bytes"));
    const auto fault = [&](std::string_view cause) {
        return BadInput(
            cat("rule ", inQuotes(text), ": ", cause, "; write it like 'rooms >= 15' or 'loops in 2..4'"));
    };
    const auto number = [&](std::string_view digits) {
        const std::optional<double> value = parseNumber(digits);
        if (!value || std::abs(*value) > 1e15)
            throw fault(cat(inQuotes(trimmed(digits)), " is not a usable number"));
        // Rule::text() never ends a fraction with a zero, so what is saved is never refused here.
        const std::string_view typed = trimmed(digits);
        if (metric_->whole && *value >= 1 && typed.size() > 4 && typed[typed.size() - 4] == '.' &&
            typed.ends_with('0'))
            throw fault(cat("the point in ", inQuotes(typed), " may mark thousands"));
        return *value;
    };

    const std::string plain = withPlainSigns(text);
    const size_t nameEnd = std::min(plain.find_first_of("<>=!"), plain.find(" in "));
    if (nameEnd == std::string::npos) throw fault("it has no operator");
    metric_ = &metricNamed(plain.substr(0, nameEnd));

    std::string_view rest = trimmed(std::string_view(plain).substr(nameEnd));
    size_t op = 0;
    while (op < kOperators.size() && !rest.starts_with(kOperators[op])) ++op;
    if (op == kOperators.size()) throw fault("its operator is none of < <= = != >= > in");
    test_ = static_cast<Test>(op);
    rest.remove_prefix(kOperators[op].size());

    if (test_ != Test::In) {
        low_ = high_ = number(rest);
        return;
    }
    const size_t dots = rest.find("..");
    if (dots == std::string_view::npos || rest.find("...") != std::string_view::npos) {
        throw fault("a range has two dots between its ends");
    }
    low_ = number(rest.substr(0, dots));
    high_ = number(rest.substr(dots + 2));
    if (low_ > high_) throw fault("its range is empty");
}

std::string Rule::text() const {
    const std::string start =
        cat(metric_->name, ' ', kOperators[static_cast<size_t>(test_)], ' ', numberText(low_));
    return test_ == Test::In ? cat(start, "..", numberText(high_)) : start;
}

bool Rule::holds(double value) const {
    switch (test_) {
        case Test::AtMost: return value <= low_;
        case Test::AtLeast: return value >= low_;
        case Test::Not: return value < low_ || value > low_;
        case Test::Below: return value < low_;
        case Test::Above: return value > low_;
        default: return value >= low_ && value <= high_;
    }
}

double Rule::miss(double value) const {
    if (holds(value)) return 0;
    if (std::isnan(value)) return HUGE_VAL;
    const double bound = value < low_ ? low_ : high_;
    return (std::abs(value - bound) + 0.5) / (std::abs(bound) + 4);
}

std::vector<Rule> parseRules(std::span<const std::string> texts) {
    if (texts.size() > kMaxRules) throw BadInput(cat("a recipe is limited to ", kMaxRules, " rules"));
    return {texts.begin(), texts.end()};
}

void requireApplies(std::span<const Rule> rules, const Recipe& recipe) {
    for (const Rule& rule : rules) requireApplies(rule.metric(), recipe);
}

}  // namespace wrn
