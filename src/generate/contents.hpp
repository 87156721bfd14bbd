#pragma once

#include "generate/standing_room.hpp"
#include "generate/ways.hpp"

/// The steps of `furnish`, and what they share.
namespace wrn {

/// A key this few steps from its lock is no errand.
inline constexpr int kNearKeySteps = 5;

/// Locks tiles that each cut the start off from the goal, and puts each key between its lock and the one
/// before.
void placeLocks(const Build& build, const Ways& ways);

/// Makes the doors of dead ends locked or secret as the design asks, and hides the keys.
void shutDeadEnds(const Build& build, const Ways& ways);

/// Puts each key of a flow into its room. Its gates must be hung.
void placeFlowKeys(const Build& build, const Ways& ways);

void placeSpawns(const Build& build, const Ways& ways, StandingRoom& standing);

/// Sets `vacant` to the floor that holds no end and no entity, in rooms that take random contents.
void findVacantFloor(const Dungeon& map, BitGrid& vacant);
/// The vacant floor that lies behind no dead end's lock or secret door.
BitGrid floorForKeys(const Dungeon& map);

/// The rooms whose floor is one step from a door.
std::vector<Rect> roomsBeside(const Dungeon& map, Point door);
/// Empty if the start is in no room.
Rect startRoomOf(const Dungeon& map);
/// Where a key would be found at once, and could have no guard: the start's room, or in a cave all that may
/// be in sight of the start.
Rect surroundingsOfStart(const Dungeon& map);

/// Enemies gain levels with the floor, and with the distance from the start.
int enemyLevelAt(const Build& build, const Ways& ways, Point tile);
/// Adds a mark's or a spawn's thing. An enemy of level 0 takes the level of its tile.
void addNamedThing(const Build& build, const Ways& ways, Entity thing);

}  // namespace wrn
