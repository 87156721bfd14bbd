#include "measure/rules.hpp"

#include <cmath>

#include "core/text.hpp"
#include "generate/floors.hpp"

namespace wrn {
namespace {

/// In the order of Rule::Test, where an operator comes before those that it starts with.
constexpr std::array<std::string_view, 7> kOperators{"<=", ">=", "!=", "<", ">", "=", "in"};
/// The same as the window shows them. A range has no sign.
constexpr std::array<std::string_view, 6> kSigns{"≤", "≥", "≠", "<", ">", "="};

/// Larger whole numbers are not all exact as doubles.
constexpr double kMaxBound = 1e15;

std::string withPlainSigns(std::string_view typed) {
    std::string text(trimmed(typed));
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kReplacements{
        {{"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"==", "="}, {"\t", " "}, {"\u00A0", " "}}};
    for (const auto& [sign, plain] : kReplacements) {
        for (size_t at = text.find(sign); at != std::string::npos; at = text.find(sign, at + plain.size())) {
            text.replace(at, sign.size(), plain);
        }
    }
    for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return text;
}

struct RangeEnds {
    std::string_view low;
    std::string_view high;
};

/// Splits "18..22", "18–22", "18 to 22" or "18-22".
std::optional<RangeEnds> splitRange(std::string_view text) {
    text = trimmed(text);
    if (text.find("...") != std::string_view::npos) return std::nullopt;  // "0...5" may mean 0.5 or 5.
    for (const std::string_view separator : {"..", "–", " to "}) {
        if (const size_t at = text.find(separator); at != std::string_view::npos)
            return RangeEnds{text.substr(0, at), text.substr(at + separator.size())};
    }
    // A hyphen at the start, or after an exponent's `e`, is a minus sign.
    for (size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '-' && text[at - 1] != 'e') return RangeEnds{text.substr(0, at), text.substr(at + 1)};
    }
    return std::nullopt;
}

/// Where the range starts in a rule that has no operator, such as "rooms 18-22".
size_t findBareRange(std::string_view text) {
    for (size_t at = 1; at < text.size(); ++at) {
        const bool startsNumber = std::string_view("0123456789+-.").find(text[at]) != std::string_view::npos;
        if (text[at - 1] == ' ' && startsNumber && splitRange(text.substr(at))) return at;
    }
    return std::string_view::npos;
}

const Metric& metricCalled(std::string_view word, Voice voice) {
    if (const Metric* metric = findByNameOrLabel(metrics(), word)) return *metric;
    throw BadInput(unknownName("metric", trimmed(word),
                               voice == Voice::Names ? namesOf(metrics()) : labelsOf(metrics())));
}

/// Whether "1.500" might be fifteen hundred. `Rule::text` never ends a fraction with a zero, so what is saved
/// is never taken for this.
bool mayMarkThousands(std::string_view digits, double value) {
    return value >= 1 && digits.size() > 4 && digits[digits.size() - 4] == '.' && digits.ends_with('0');
}

}  // namespace

Rule::Rule(std::string_view text, Voice voice) {
    if (text.size() > kMaxRuleLength) throw BadInput(cat("a rule is limited to ", kMaxRuleLength, " bytes"));
    const bool names = voice == Voice::Names;
    const auto fault = [&](std::string_view cause) {
        return BadInput(cat("rule ", inQuotes(text), ": ", cause, "; write it like ",
                            names ? "'rooms >= 15' or 'loops in 2..4'" : "'Rooms >= 15' or 'Loops 2-4'"));
    };
    const auto number = [&](std::string_view typed) {
        const std::string_view digits = trimmed(typed);
        const std::optional<double> value = parseNumber(digits);
        if (!value || std::abs(*value) > kMaxBound)
            throw fault(cat(inQuotes(digits), " is not a usable number"));
        if (metric_->whole() && mayMarkThousands(digits, *value))
            throw fault(cat("the point in ", inQuotes(digits), " may mark thousands"));
        return *value;
    };

    const std::string plain = withPlainSigns(text);
    const size_t operatorStart = std::min(plain.find_first_of("<>=!"), plain.find(" in "));
    const bool hasOperator = operatorStart != std::string::npos;
    const size_t nameEnd = hasOperator ? operatorStart : findBareRange(plain);
    if (nameEnd == std::string::npos) throw fault("it has no operator");
    metric_ = &metricCalled(plain.substr(0, hasOperator ? nameEnd : nameEnd - 1), voice);

    std::string_view rest = trimmed(std::string_view(plain).substr(nameEnd));
    test_ = Test::In;
    if (hasOperator) {
        size_t op = 0;
        while (op < kOperators.size() && !rest.starts_with(kOperators[op])) ++op;
        if (op == kOperators.size()) throw fault("its operator is none of < <= = != >= > in");
        test_ = static_cast<Test>(op);
        rest.remove_prefix(kOperators[op].size());
    }
    if (test_ != Test::In) {
        low_ = high_ = number(rest);
        return;
    }
    const std::optional<RangeEnds> ends = splitRange(rest);
    if (!ends)
        throw fault(names ? "a range has two dots between its ends" : "a range has a dash between its ends");
    low_ = number(ends->low);
    high_ = number(ends->high);
    if (low_ > high_) throw fault("its range is empty");
}

std::string Rule::text(Voice voice) const {
    const std::string_view name = metric_->nameIn(voice);
    const auto test = static_cast<size_t>(test_);
    const bool names = voice == Voice::Names;
    if (test_ != Test::In)
        return cat(name, ' ', names ? kOperators[test] : kSigns[test], ' ', numberText(low_));
    return cat(name, names ? " in " : " ", numberText(low_), names ? ".." : "–", numberText(high_));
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
    // The first makes a value on a strict bound a miss. The second keeps a bound near 0 from outweighing the
    // other rules.
    constexpr double kLeastGap = 0.5;
    constexpr double kLeastScale = 4;
    const double unit = metric_->decimals > 1 ? 10 * metric_->resolution() : 1;  // A share counts in percent.
    return (std::abs(value - bound) + kLeastGap * unit) / (std::abs(bound) + kLeastScale * unit);
}

std::vector<Rule> parseRules(std::span<const std::string> texts) {
    if (texts.size() > kMaxRules) throw BadInput(cat("a recipe is limited to ", kMaxRules, " rules"));
    return {texts.begin(), texts.end()};
}

std::vector<Rule> rulesFor(const Recipe& recipe, std::span<const Rule> base) {
    const Band* band = bandOf(recipe);
    if (band != nullptr && band->rules) return parseRules(*band->rules);
    return {base.begin(), base.end()};
}

void requireApplies(std::span<const Rule> rules, const Recipe& recipe) {
    const Band* band = bandOf(recipe);
    const bool inherited = band != nullptr && !band->rules;
    for (const Rule& rule : rules) {
        const std::optional<std::string> reason = whyNot(rule.metric(), recipe);
        if (!reason) continue;
        throw BadInput(inherited
                           ? cat(*reason, "; give the band from floor ", band->from, " rules of its own")
                           : *reason);
    }
}

}  // namespace wrn
