#pragma once

#include "app/render/map_renderer.hpp"
#include "core/shape.hpp"

namespace wrn {

/// The colour of floor, wall or an entrance. A mark stands on floor.
ImU32 symbolColor(std::string_view symbol);

/// A mark's sign with its letter.
void drawMarkSign(const Mark& mark, ImVec2 center, float radius);

/// Draws the tiles in the middle of `box`, as large as fits up to `largestTile` points, and returns where.
Viewport drawDrawing(Box box, const Drawing& drawing, float largestTile);

}  // namespace wrn
