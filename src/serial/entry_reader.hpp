#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "serial/json.hpp"

namespace wrn {

/// The user's text as a tag or a name. Throws BadInput, naming `what`, if it is too long or has a control
/// character.
std::string checkedName(std::string_view what, std::string text);

/// Runs `read`, and puts `place` before the message of any BadInput that it throws.
template <class Read>
auto readingIn(const std::string& place, Read read) {
    try {
        return read();
    } catch (const BadInput& error) {
        throw BadInput(cat(place, ": ", error.what()));
    }
}

/// Such as "pins entry 2 ('shop')". Entries count from 1.
std::string entryLabel(std::string_view list, size_t index, const Json& entry);

/// Reads each entry of a list with `read`, and names the entry in any BadInput.
template <class Read>
auto readEntries(std::string_view list, const Json& json, size_t limit, Read read) {
    std::vector<decltype(read(json))> entries;
    for (const Json& entry : listIn(list, json, limit))
        entries.push_back(readingIn(entryLabel(list, entries.size(), entry), [&] { return read(entry); }));
    return entries;
}

/// The members of one object in a design, such as a pin or a mark. Its keys may be spelt in any case. Each
/// getter gives nothing for a key that is left out, and throws BadInput for a value that is wrong.
class EntryReader {
public:
    /// Throws BadInput, with a suggestion, if the object has any other key. `json` must outlive the reader.
    EntryReader(const Json& json, std::initializer_list<std::string_view> keys);

    const Json* find(std::string_view key) const { return findMember(*members_, key); }
    /// Empty if it is left out.
    std::string name(std::string_view key) const;
    std::optional<int> integer(std::string_view key, int min, int max) const;
    /// A number, or `[min, max]`.
    std::optional<Interval> interval(std::string_view key, int min, int max) const;
    std::optional<bool> flag(std::string_view key) const;
    /// The index of the value in `names`.
    std::optional<size_t> choice(std::string_view key, std::span<const std::string_view> names) const;

private:
    const Json::object_t* members_;
};

/// The value that a getter gave. If there is none, throws BadInput that asks for the key, as in `example`.
template <class T>
T required(const std::optional<T>& value, std::string_view key, std::string_view example) {
    if (!value) throw BadInput(cat(key, " is missing; add it, as in \"", key, "\": ", example));
    return *value;
}

}  // namespace wrn
