#include "app/state/typed.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "core/text.hpp"

namespace wrn {

Range spanOf(const Parameter& lower, const Recipe& recipe) {
    const Value high = parameterNamed(lower.upper).get(recipe);
    return {lower.get(recipe), high == 0 ? lower.get(recipe) : high};
}

Overrides spanSettings(const Parameter& lower, Range span) {
    const Parameter& upper = parameterNamed(lower.upper);
    const bool zeroMeansSame = upper.range.min == 0;
    Overrides settings;
    settings.set(lower, span.min);
    settings.set(upper, zeroMeansSame && span.min == span.max ? 0 : span.max);
    return settings;
}

std::array<std::string, 2> endsOfSpan(std::string_view text) {
    std::string spaced(trimmed(text));
    for (const std::string_view separator : {"..", "–", "-", "to"}) {
        if (const size_t at = spaced.find(separator, 1); at != std::string::npos)
            spaced.replace(at, separator.size(), " ");
    }
    const std::vector<std::string> ends = split(spaced, ' ');
    if (ends.empty() || ends.size() > 2)
        throw BadInput(cat("type one number, or two like 4-9, not ", inQuotes(text)));
    return {ends.front(), ends.back()};
}

uint32_t parseSeed(std::string_view text) {
    text = trimmed(text);
    if (text.find_first_not_of("0123456789+-.,") != std::string_view::npos) return seedOfText(text);
    return static_cast<uint32_t>(parameterNamed("seed").parse(text, Voice::Labels));
}

Overrides parseSpan(const Parameter& lower, std::string_view text) {
    const std::array<std::string, 2> ends = endsOfSpan(text);
    const Range span{lower.parse(ends.front(), Voice::Labels),
                     parameterNamed(lower.upper).parse(ends.back(), Voice::Labels)};
    if (span.min > span.max)
        throw BadInput(cat("the minimum (", span.min, ") is above the maximum (", span.max, ')'));
    return spanSettings(lower, span);
}

bool isUpperEnd(const Parameter& parameter) {
    return std::any_of(parameters().begin(), parameters().end(),
                       [&](const Parameter& other) { return other.upper == parameter.name; });
}

}  // namespace wrn
