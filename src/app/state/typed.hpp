#pragma once

#include "parameters/parameters.hpp"

/// Between a parameter's control and its values.
namespace wrn {

/// The two ends that a minimum and its maximum stand for.
Range spanOf(const Parameter& lower, const Recipe& recipe);
/// The settings that give this span.
Overrides spanSettings(const Parameter& lower, Range span);

/// The two ends of "4-9", "4..9", "4 9" or "5", as text. Throws BadInput.
std::array<std::string, 2> endsOfSpan(std::string_view text);

/// A seed as it is typed: a number, or any other words, which are hashed. Throws BadInput for no text, and
/// for a number that is out of range.
uint32_t parseSeed(std::string_view text);

/// Reads "4-9", "4..9", "4 9" or "5". Throws BadInput.
Overrides parseSpan(const Parameter& lower, std::string_view text);

/// Whether this is a maximum that shares its minimum's control.
bool isUpperEnd(const Parameter& parameter);

}  // namespace wrn
