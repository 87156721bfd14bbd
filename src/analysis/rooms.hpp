#pragma once

#include <optional>
#include <vector>

#include "core/dungeon.hpp"

/// What the tiles say about a map's rooms.
namespace wrn {

inline constexpr RoomId kNoRoom = -1;

/// The room whose floor this tile is, or kNoRoom. It takes any point, and time in the number of rooms.
RoomId roomAt(const Dungeon& map, Point tile);
/// The same for every tile.
Grid<RoomId> roomsByTile(const Dungeon& map);

/// The gaps in the wall round a room that lead onto its floor, by side in the order of kSteps.
std::vector<Doorway> openingsOf(const Tiles& tiles, Rect room);

/// Whether the room has one opening, and holds neither the start nor the goal.
bool isDeadEnd(const Dungeon& map, Rect room);

}  // namespace wrn
