#pragma once

#include "app/widgets/dropdown.hpp"
#include "app/widgets/text_fields.hpp"
#include "explore/map_source.hpp"

namespace wrn {

struct ControlOptions {
    bool withUpperEnd = false;  ///< A minimum and its maximum share the control.
    bool perPane = false;       ///< The recipe's value is not seen, so the control does not show it.
};

/// The control that suits a parameter: a list, a switch, a seed, a slider or a range. A slider is dragged, or
/// clicked to type. Returns what the user set in this frame.
Overrides parameterControl(const std::string& id, Box box, const Parameter& parameter,
                           const MapSource& source, ControlOptions options = {});

/// What a parameter does and accepts, for a tooltip. With `withUpperEnd` it covers the maximum too.
std::string helpOf(const Parameter& parameter, bool withUpperEnd = false);

/// A seed that is short enough to read out.
uint32_t randomSeed();

}  // namespace wrn
