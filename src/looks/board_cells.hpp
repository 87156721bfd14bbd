#pragma once

#include "looks/map_view.hpp"

namespace wrn {

/// Room, in points, for the column letters and row numbers on each side of the board.
inline constexpr float kBoardMargin = 18;

/// Draws a board map as its cells, in the places of its tiles, with its walks and contents.
void drawBoardCells(DisplayList& list, const MapView& view, const Projection& projection);

void drawCellSymbol(DisplayList& list, Bounds bounds, CellKind kind, Color color);

}  // namespace wrn
