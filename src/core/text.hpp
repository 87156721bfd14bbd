#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/errors.hpp"

namespace wrn {

/// The most that Warren reads as one file or one text.
inline constexpr size_t kMaxFileBytes = size_t{256} << 20;

/// Joins strings and integers.
template <class... Parts>
std::string cat(const Parts&... parts) {
    std::string text;
    const auto append = [&]<class Part>(const Part& part) {
        if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (append(parts), ...);
    return text;
}

constexpr bool continuesCharacter(char utf8Byte) {
    return (utf8Byte & 0xC0) == 0x80;
}

std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

/// "1 room", "2 rooms". Of the irregular plurals it knows those like "enemies" and "breaches".
std::string counted(long long count, std::string_view noun);

/// The user's text in quotes for a message, shortened if long and with control characters removed.
std::string inQuotes(std::string_view text);
std::string inQuotesUpTo(size_t mostBytes, std::string_view text);

/// The form in which names are compared: trimmed, lower case, with `_` for `-` and space.
std::string canonical(std::string_view name);

/// A finite decimal number, read the same way in every locale.
std::optional<double> parseNumber(std::string_view text);
/// Text that `parseNumber` reads back exactly.
std::string numberText(double value);

/// A whole number in `min` .. `max`. Throws BadInput naming `what`.
long long parseInteger(std::string_view what, std::string_view text, long long min, long long max);

/// Whether a word differs from another by no more than a slip of the fingers.
bool isNearlySpelt(std::string_view word, std::string_view known);

/// The message for a `name` that is none of `known`, suggesting the nearest.
std::string unknownName(std::string_view kind, std::string_view name, std::span<const std::string> known);

/// The `name` of each row of a table.
template <class Table>
std::vector<std::string> namesOf(const Table& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& row : table) names.emplace_back(row.name);
    return names;
}

/// The `label` of each row of a table.
template <class Table>
std::vector<std::string> labelsOf(const Table& table) {
    std::vector<std::string> labels;
    labels.reserve(table.size());
    for (const auto& row : table) labels.emplace_back(row.label);
    return labels;
}

/// The row of a table that has this name or else this label, however it is spelt. Null if there is none.
template <class Table>
const typename Table::value_type* findByNameOrLabel(const Table& table, std::string_view word) {
    const std::string wanted = canonical(word);
    for (const auto& row : table) {
        if (row.name == wanted) return &row;
    }
    for (const auto& row : table) {
        if (canonical(row.label) == wanted) return &row;
    }
    return nullptr;
}

/// The row of a table that has this name, however it is spelt. Throws BadInput with a suggestion.
template <class Table>
const auto& rowNamed(const Table& table, std::string_view kind, std::string_view name) {
    const std::string wanted = canonical(name);
    for (const auto& row : table) {
        if (row.name == wanted) return row;
    }
    throw BadInput(unknownName(kind, name, namesOf(table)));
}

}  // namespace wrn
