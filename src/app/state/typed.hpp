#pragma once

#include "parameters/parameters.hpp"

/// Between a parameter's control and its values.
namespace wrn {

/// The two ends that a minimum and its maximum stand for.
Range spanOf(const Parameter& lower, const Recipe& recipe);
/// The settings that give this span.
Overrides spanSettings(const Parameter& lower, Range span);

/// Reads "4-9", "4..9", "4 9" or "5". Throws BadInput.
Overrides parseSpan(const Parameter& lower, std::string_view text);

/// Whether this is a maximum that shares its minimum's control.
bool isUpperEnd(const Parameter& parameter);

}  // namespace wrn
