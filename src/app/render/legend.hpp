#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/render/paint.hpp"
#include "app/state/scene.hpp"
#include "looks/projection.hpp"

namespace wrn {

struct LegendEntry {
    std::string label;
    std::function<void(Box)> drawSwatch;
};

/// What the colours of the scene's tiles and lines mean, apart from the heatmap. Signs are those that the
/// look has at the scale of `projection`. The symbols of a board are drawn in `palette`.
std::vector<LegendEntry> legendOf(const Scene& scene, Look look, const Projection& projection,
                                  const Palette& palette);

/// The heatmap's colours, for rooms above and corridors below, with the ends of the scale under them.
void drawHeatScale(Box box, int range, const Palette& palette, float zoom = 1);

}  // namespace wrn
