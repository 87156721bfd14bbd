#include "sources/raw_map.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wrn {

void requireMapFits(long long width, long long height, long long line) {
    if (width < 1 || height < 1) throw MapFault("there are no tiles", line);
    if (width > kMaxMapSide || height > kMaxMapSide)
        throw MapFault(
            cat("a map of ", width, " x ", height, " tiles is past the limit of ", kMaxMapSide, " a side"),
            line);
}

void RawMap::resize(long long width, long long height, long long line) {
    requireMapFits(width, height, line);
    cells.reset(static_cast<int>(width), static_cast<int>(height), kPadding);
}

std::string normalValue(std::string_view text) {
    if (text == " " || text == "\u00A0") return "space";
    if (text == ",") return "comma";
    std::string value(trimmed(text));
    if (value.empty()) return "empty";
    if (value.size() == 1) return value;
    const bool isPlainInteger = value[0] != '0' && value.find_first_not_of("0123456789") == std::string::npos;
    if (isPlainInteger) return value;
    if (const std::optional<double> number = parseNumber(value))
        return numberText(*number + 0.0);  // -0 + 0 is 0.
    for (char& c : value) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return value;
}

bool isCharacterValue(std::string_view value) {
    return value == "space" || value == "comma" ||
           (!value.empty() && std::all_of(value.begin() + 1, value.end(), continuesCharacter));
}

ValueId ValueNumbering::lookUp(std::string_view text) {
    if (text.size() != 1) {
        if (const auto known = byText_.find(std::string(text)); known != byText_.end()) return known->second;
    }
    if (text.size() > kMaxNameBytes) throw MapFault(cat(inQuotes(text), " is too long to be a tile"));
    if (byText_.size() >= kMaxMapValues)
        throw MapFault(
            cat("there are more than ", kMaxMapValues, " different values, so this is no map of tiles"));
    std::vector<std::string>& values = map_.values;
    const std::string value = normalValue(text);
    const auto id = static_cast<ValueId>(std::find(values.begin(), values.end(), value) - values.begin());
    if (id == values.size()) values.push_back(value);
    (text.size() == 1 ? byByte_[static_cast<unsigned char>(text[0])] : byText_[std::string(text)]) = id;
    return id;
}

}  // namespace wrn
