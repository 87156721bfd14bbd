#pragma once

#include <nlohmann/json.hpp>

#include "parameters/parameters.hpp"

/// The JSON values that several formats share.
namespace wrn {

using Json = nlohmann::ordered_json;

/// What becomes of a number that has a point or an exponent.
enum class Decimals : uint8_t {
    AsTyped,  ///< A string, so that the reader can refuse 10.000, which may mean ten thousand.
    AsNumbers,
};

/// Parses text with comments allowed, and refuses repeated keys and anything past the limits. Of a map, all
/// but the recipe is left out. Throws BadInput.
Json parseJson(std::string_view text, Decimals decimals = Decimals::AsTyped);

// Each of these takes the `value` of a `key` as one type, or throws BadInput that names the key.

/// A string, number or boolean as text, so that a file and a flag are read by the same code.
std::string scalarIn(std::string_view key, const Json& value);
const Json::array_t& listIn(std::string_view key, const Json& value, size_t limit);
const Json::object_t& objectIn(std::string_view key, const Json& value);
bool switchIn(std::string_view key, const Json& value);
/// A tile as `[x, y]`.
Point pointIn(std::string_view key, const Json& value);
/// A list of scalars.
std::vector<std::string> stringsIn(std::string_view key, const Json& value, size_t limit);

/// The value of the key that is `name` in canonical form, or null.
const Json* findMember(const Json::object_t& json, std::string_view name);

/// Compact with `indent` -1. Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const Json& json, int indent = -1);

/// An integer where the number is whole.
Json numberJson(double value);
Json pointJson(Point tile);

template <class Items, class Convert>
Json listJson(const Items& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(convert(item));
    return list;
}

Json valueJson(const Parameter& parameter, Value value);
Json overridesJson(const Overrides& overrides);
/// A parameter that came after the first release is written only when it is not at its default.
bool isSaved(const Parameter& parameter, Value value);
/// The parameters that are saved, and those keys of the design that are used.
Json recipeJson(const Recipe& recipe, std::span<const Parameter> table = parameters());

}  // namespace wrn
