#pragma once

#include "app/panels/widgets.hpp"

namespace wrn {

struct ControlOptions {
    bool withUpperEnd = false;  ///< A minimum and its maximum share the control.
    bool perPane = false;       ///< The recipe's value is not seen, so the control does not show it.
};

/// The control that suits a parameter: a list, a switch, a seed, a slider or a range. A slider is dragged, or
/// clicked to type. Returns what the user set in this frame.
Overrides parameterControl(Ui& ui, const std::string& id, Box box, const Parameter& parameter,
                           const Recipe& recipe, ControlOptions options = {});

uint32_t randomSeed();

}  // namespace wrn
