#pragma once

#include "core/dungeon.hpp"
#include "looks/display_list.hpp"

namespace wrn {

/// The closed line between open tiles and wall, in tiles, with the floor on its right. It follows the edges
/// of the tiles, except that a round room is an ellipse, a pillar of one tile is a circle, and a cave's wall
/// is a curve.
///
/// It is right within `area`, and closes somewhere outside it. A curve has `piecesPerTile` straight pieces
/// for each tile of its length. `tiles` may be those of an unfinished `map`.
Path inkOutline(const Dungeon& map, const Tiles& tiles, Rect area, int piecesPerTile);

}  // namespace wrn
