#include "core/text.hpp"

#include <algorithm>
#include <cmath>
#include <locale>
#include <numeric>
#include <sstream>

namespace wrn {
namespace {

/// Of the user's text, when a message repeats it.
constexpr size_t kMaxQuotedBytes = 60;
/// Of a misspelt name, when it is compared with the known ones.
constexpr size_t kMaxComparedBytes = 64;
/// With more known names than this, a message suggests the nearest instead of listing them.
constexpr size_t kMaxListedNames = 10;

/// Levenshtein's distance, one row of the table at a time.
size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= b.size(); ++j) {
            const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    const size_t first = text.find_first_not_of(kSpace);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (size_t from = 0; from <= text.size();) {
        const size_t to = std::min(text.find(separator, from), text.size());
        const std::string_view part = trimmed(text.substr(from, to - from));
        if (!part.empty()) parts.emplace_back(part);
        from = to + 1;
    }
    return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string counted(long long count, std::string_view noun) {
    if (count == 1) return cat("1 ", noun);
    if (noun.ends_with("my")) return cat(count, ' ', noun.substr(0, noun.size() - 1), "ies");
    return cat(count, ' ', noun, noun.ends_with("ch") ? "es" : "s");
}

std::string inQuotes(std::string_view text) {
    return inQuotesUpTo(kMaxQuotedBytes, text);
}

std::string inQuotesUpTo(size_t mostBytes, std::string_view text) {
    size_t length = std::min(text.size(), mostBytes);
    while (length > 0 && length < text.size() && continuesCharacter(text[length])) --length;
    std::string shown(text.substr(0, length));
    std::replace_if(shown.begin(), shown.end(), [](unsigned char c) { return c < ' '; }, ' ');
    return cat('\'', shown, length < text.size() ? "...'" : "'");
}

std::string canonical(std::string_view name) {
    std::string result(trimmed(name));
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
        if (c == '-' || c == ' ') c = '_';
    }
    return result;
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    // Standard libraries disagree on hexadecimal and "inf".
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    if (!(stream >> value) || !stream.eof() || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::string numberText(double value) {
    // Fifteen digits print most numbers as they were typed, and seventeen tell all doubles apart.
    for (int digits = 15;; ++digits) {
        std::ostringstream stream;
        stream.imbue(std::locale::classic());
        stream.precision(digits);
        stream << value;
        if (digits == 17 || parseNumber(stream.str()) == value) return stream.str();
    }
}

long long parseInteger(std::string_view what, std::string_view text, long long min, long long max) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(min) ||
        *value > static_cast<double>(max)) {
        throw BadInput(
            cat(what, " must be a whole number from ", min, " to ", max, ", not ", inQuotes(text)));
    }
    if (*value != 0 && trimmed(text).ends_with(".000")) {
        throw BadInput(
            cat(what, ": the point in ", inQuotes(text), " may mark thousands; write digits only"));
    }
    return static_cast<long long>(*value);
}

bool isNearlySpelt(std::string_view word, std::string_view known) {
    const std::string typed = canonical(word.substr(0, kMaxComparedBytes));
    return editDistance(typed, known) <= 1 ||
           std::is_permutation(typed.begin(), typed.end(), known.begin(), known.end());
}

std::string unknownName(std::string_view kind, std::string_view name, std::span<const std::string> known) {
    const std::string wanted = canonical(name.substr(0, kMaxComparedBytes));
    const auto distance = [&](const std::string& other) {
        const std::string candidate = canonical(other);
        return candidate.starts_with(wanted) ? size_t{1} : editDistance(wanted, candidate);
    };
    const auto nearest = std::min_element(
        known.begin(), known.end(), [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
    const std::string start = cat("unknown ", kind, ' ', inQuotes(name));
    if (known.size() <= kMaxListedNames) return cat(start, "; choose from ", join(known, ", "));
    return cat(start, "; did you mean '", *nearest, "'?");
}

}  // namespace wrn
