#pragma once

#include <nlohmann/json.hpp>

#include "parameters/parameters.hpp"

/// The JSON values that several formats share.
namespace wrn {

using Json = nlohmann::ordered_json;

/// Parses text with comments allowed, and refuses repeated keys and anything past the limits.
/// Numbers with a point or an exponent become strings, as typed. The bulk of a map is passed over. Throws
/// BadInput.
Json parseJson(std::string_view text);

/// Compact with `indent` -1. Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const Json& json, int indent = -1);

/// An integer where the number is whole.
Json numberJson(double value);
Json valueJson(const Parameter& parameter, Value value);
Json overridesJson(const Overrides& overrides);
Json recipeJson(const Recipe& recipe);

}  // namespace wrn
