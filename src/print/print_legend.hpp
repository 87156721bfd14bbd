#pragma once

#include "pictures/audience_view.hpp"

namespace wrn {

/// Adds the signs that the map shows, each with its name, in rows along the bottom of `space`. Returns the
/// height that they take.
float addLegend(DisplayList& list, const AudienceView& view, Bounds space);

}  // namespace wrn
