#pragma once

#include <vector>

#include "core/dungeon.hpp"
#include "core/errors.hpp"

/// Where a map's entities stand, in relation to its rooms and to each other.
namespace wrn {

/// For each entity, the room whose floor it stands on, or kNoRoom.
std::vector<RoomId> roomsOfEntities(const Dungeon& map);

/// The shortest of the walks from a key to a lock that it opens, as if every door were open. 0 without locks.
/// Throws Cancelled.
int fewestKeySteps(const Dungeon& map, Cancel cancel = {});

/// Keys with no enemy in their room or, if they lie in none, within four steps. Throws Cancelled.
int countUnguardedKeys(const Dungeon& map, Cancel cancel = {});

/// Rooms that are dead ends and have no entity on their floor.
int countEmptyDeadEnds(const Dungeon& map);

}  // namespace wrn
