#pragma once

#include "app/render/map_renderer.hpp"
#include "app/state/scene.hpp"

namespace wrn {

/// Room, in points, for the column letters and row numbers on each side of the board.
inline constexpr float kBoardMargin = 18;

/// Draws a board map as its cells, in the places of its tiles.
void drawBoard(const ShownMap& shown, const Coloring& coloring, const Viewport& view);

void drawCellSymbol(Box box, CellKind kind, ImU32 color);

}  // namespace wrn
