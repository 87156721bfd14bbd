#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/dungeon.hpp"

/// What the tiles say about a map's rooms.
namespace wrn {

inline constexpr RoomId kNoRoom = -1;

/// Whether the map was laid out from a flow.
inline bool isFlowMap(const Dungeon& map) {
    return !map.rooms.empty() && map.rooms[0].flowRoom >= 0;
}

/// The id of the flow's room that a room stands for, or empty. The rooms of a chain share theirs.
inline std::string_view idOf(const Dungeon& map, const Room& room) {
    const FlowRoom* drawn = map.flowRoomOf(room);
    return drawn != nullptr ? std::string_view(drawn->id) : std::string_view();
}

/// The room whose floor this tile is, or kNoRoom. It takes any point, and time in the number of rooms.
RoomId roomAt(const Dungeon& map, Point tile);
/// The same for every tile.
Grid<RoomId> roomsByTile(const Dungeon& map);

/// The gaps in the wall round a room that lead onto its floor, by side in the order of kSteps.
std::vector<Doorway> openingsOf(const Tiles& tiles, Rect room);

/// Whether the room has one opening, and holds neither the start nor the goal.
bool isDeadEnd(const Dungeon& map, Rect room);

}  // namespace wrn
