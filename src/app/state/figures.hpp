#pragma once

#include "app/state/scene.hpp"

/// The figures under the panes of the window and of a sheet. Every pane gets the same ones, in the same
/// order.
namespace wrn {

/// The metrics worth showing under this scene's panes, the most telling first.
std::vector<const Metric*> usualFigures(const Scene& scene);

/// "15 rooms", or "loops: 2 planned + 6 accidental".
std::string figureText(const Metric& metric, const ShownMap& shown);

}  // namespace wrn
