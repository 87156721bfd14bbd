#pragma once

#include "core/disjoint_sets.hpp"
#include "generate/router.hpp"

/// A pendant is a room that hangs on the others by one corridor: a dead end, a shape with one entrance, or
/// the first of the rooms before the goal. The rooms that are paired, and that loops may join, are the core.
namespace wrn {

/// The rooms before the goal in the order in which they are met, and then the goal's. Empty if there are
/// none.
std::vector<RoomId> chainToGoal(const Dungeon& map);

/// Digs from each room of a chain to the next, and closes all but the first. Returns false if it cannot.
bool digChain(const Dungeon& map, Router& router, std::span<const RoomId> chain);

/// Like `pairRooms`, for the core alone. Returns false if it has no room.
bool pairCoreRooms(const Build& build);

/// Digs the chain, hangs each pendant on the nearest room of the core, and gives dead ends their locked or
/// secret doors. Returns false if it cannot.
bool digPendants(const Build& build, Router& router, DisjointSets& groups);

}  // namespace wrn
