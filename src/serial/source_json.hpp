#pragma once

#include "serial/json.hpp"
#include "serial/source_choice.hpp"

/// An entry of a view's `sources`.
namespace wrn {

/// Throws BadInput.
SourceChoice readSourceChoice(const Json& json);
Json sourceChoiceJson(const SourceChoice& choice);

}  // namespace wrn
