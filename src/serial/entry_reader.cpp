#include "serial/entry_reader.hpp"

#include <algorithm>
#include <vector>

namespace wrn {
namespace {

/// Those of ASCII, U+0080 to U+009F, and the two other code points that XML cannot hold.
bool hasControlCharacter(std::string_view text) {
    unsigned char previous = 0;
    for (const unsigned char byte : text) {
        if (byte < ' ' || byte == 0x7F || (previous == 0xC2 && byte < 0xA0)) return true;
        previous = byte;
    }
    return text.find("\xEF\xBF\xBE") != std::string_view::npos ||
           text.find("\xEF\xBF\xBF") != std::string_view::npos;
}

}  // namespace

std::string checkedName(std::string_view what, std::string text) {
    if (text.size() > kMaxNameBytes)
        throw BadInput(cat(what, " is limited to ", kMaxNameBytes, " bytes; shorten it"));
    if (hasControlCharacter(text))
        throw BadInput(cat(what, " has a control character, such as a tab or a line end; remove it"));
    return text;
}

std::string entryLabel(std::string_view list, size_t index, const Json& entry) {
    std::string label = cat(list, " entry ", index + 1);
    if (!entry.is_object()) return label;
    for (const char* key : {"id", "name", "tag"}) {
        const Json* name = findMember(objectIn(list, entry), key);
        if (name != nullptr && name->is_string())
            return cat(label, " (", inQuotes(name->get<std::string>()), ')');
    }
    return label;
}

EntryReader::EntryReader(const Json& json, std::initializer_list<std::string_view> keys)
    : members_(&objectIn("it", json)) {
    for (const auto& member : *members_) {
        if (std::find(keys.begin(), keys.end(), canonical(member.first)) == keys.end())
            throw BadInput(
                unknownName("key", member.first, std::vector<std::string>(keys.begin(), keys.end())));
    }
}

std::string EntryReader::name(std::string_view key) const {
    const Json* value = find(key);
    return value == nullptr ? std::string() : checkedName(key, scalarIn(key, *value));
}

std::optional<int> EntryReader::integer(std::string_view key, int min, int max) const {
    const Json* value = find(key);
    if (value == nullptr) return std::nullopt;
    return static_cast<int>(parseInteger(key, scalarIn(key, *value), min, max));
}

std::optional<Interval> EntryReader::interval(std::string_view key, int min, int max) const {
    const Json* value = find(key);
    if (value == nullptr) return std::nullopt;
    const bool isPair = value->is_array() && value->size() == 2;
    const bool isRangeInWords = value->is_string() && !parseNumber(value->get<std::string>());
    if (!isPair && (!value->is_primitive() || isRangeInWords))
        throw BadInput(cat(key, " needs one number, or two as [min, max]"));
    const auto number = [&](const Json& end) {
        return static_cast<int>(parseInteger(key, scalarIn(key, end), min, max));
    };
    const Interval ends{number(isPair ? value->front() : *value), number(isPair ? value->back() : *value)};
    if (ends.min > ends.max)
        throw BadInput(cat(key, " has its larger number first; write [", ends.max, ", ", ends.min, ']'));
    return ends;
}

std::optional<bool> EntryReader::flag(std::string_view key) const {
    const Json* value = find(key);
    if (value == nullptr) return std::nullopt;
    return switchIn(key, *value);
}

std::optional<size_t> EntryReader::choice(std::string_view key,
                                          std::span<const std::string_view> names) const {
    const Json* value = find(key);
    if (value == nullptr) return std::nullopt;
    const std::string word = scalarIn(key, *value);
    const auto found = std::find(names.begin(), names.end(), canonical(word));
    if (found == names.end())
        throw BadInput(unknownName(key, word, std::vector<std::string>(names.begin(), names.end())));
    return static_cast<size_t>(found - names.begin());
}

}  // namespace wrn
