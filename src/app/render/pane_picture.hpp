#pragma once

#include "app/render/map_renderer.hpp"
#include "app/state/scene.hpp"

namespace wrn {

/// Paints the grounds of all panes at once, each into the slot of its index. That is quicker than leaving
/// them to `drawMap`, one after another.
void paintPanes(MapRenderer& renderer, const Scene& scene, std::span<const Viewport> views, Styling styling);

/// Draws one pane of a scene with all its layers. `styling` gives the look and the art, and the scene the
/// layers, which it was made for. `palette` is that of the look, or for the flat look the light one.
void drawMap(MapRenderer& renderer, size_t slot, const Scene& scene, size_t pane, const Viewport& view,
             Styling styling, const Palette& palette);

}  // namespace wrn
