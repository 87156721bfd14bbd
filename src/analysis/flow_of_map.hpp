#pragma once

#include <vector>

#include "core/dungeon.hpp"

namespace wrn {

/// The map's room for each room of `flowOfMap`. These are all its rooms, in their order, unless it has more
/// than a flow may: then they are those that are the fewest links from the start, still in the map's order.
std::vector<RoomId> roomsKeptInFlow(const Dungeon& map);

/// The rooms and links of any generator's map, as a flow to edit. It is empty if the map has no rooms.
///
/// A room's id is its tag, or else `start`, `goal` or such as `room7`, with a number added where that is
/// taken. A room keeps its shape if that has entrances enough, and the size that the design gave it. Rooms
/// that only a cave joins are linked to their nearest. Keys, locks, secret doors and one-way doors are kept,
/// but for a lock whose key the links alone would not lead to. Links that must cross, and too many links at
/// one room, are left for `problemsOfFlow` to report.
Flow flowOfMap(const Dungeon& map);

}  // namespace wrn
