#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "serial/json.hpp"

/// The keys of a recipe that are not parameters: its lists, its bands and its stairs.
namespace wrn {

/// In canonical form, and in the order in which they are written.
const std::vector<std::string>& designKeys();
bool isDesignKey(std::string_view canonicalKey);

/// Lays the design keys among `members` over the recipe: a list replaces the recipe's, and shapes merge by
/// name. Other keys are passed over. Throws BadInput that names the entry at fault.
void readDesign(Recipe& recipe, const Json::object_t& members);

/// An object with the design keys that the recipe uses, and no others.
Json designJson(const Recipe& recipe);

/// Reads one of a recipe's members as a parameter. If there is none of that name, throws BadInput that
/// suggests the nearest of the parameters and `otherKeys`.
Setting readSetting(const std::string& key, const Json& value, std::vector<std::string> otherKeys);

}  // namespace wrn
