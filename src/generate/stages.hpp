#pragma once

#include "generate/build.hpp"

/// The stages that the pipelines in generators.cpp are made of, one file each.
namespace wrn {

/// Tries random rooms and keeps those that are clear of the others. Returns false if there are none.
bool placeRooms(const Build& build);

/// Splits the map into cells, and puts a room in each.
void partitionRooms(const Build& build);

/// Turns corners of the rooms' rectangles back into wall.
void shapeRooms(const Build& build);

/// Adds the links that join all rooms into a tree. Needs a room.
void pairRooms(const Build& build);
/// The `sibling` case of `pairRooms`.
void pairSiblings(const Build& build);

/// Adds the loop links that the recipe asks for.
void addLoopLinks(const Build& build);

/// Digs a corridor for every link, through whatever lies in the way.
void digCorridors(const Build& build);

/// Digs the links and the loop links cleanly, replacing those that cannot be, and chooses the ends.
/// Returns false if some room cannot be reached cleanly.
bool routeCorridors(const Build& build);

/// Gives routed corridors their widths, and their doors their necks.
void widenCorridors(const Build& build);

/// Turns the recipe's share of the doorways into doors.
void hangDoors(const Build& build);

/// Makes each tile wall or floor by chance.
void fillCaves(const Build& build);
/// Runs the rounds of the majority rule.
void smoothCaves(const Build& build);
/// Fills or joins the regions, and chooses the ends. Returns false if no floor is left.
bool connectCaves(const Build& build);

/// The whole pipeline for caves with fixtures, wide tunnels, thick walls or `tidy`.
std::optional<Problem> makeDesignedCaves(const Build& build);

/// Adds side rooms and doors to the board's route and exit, and derives the tiles.
void makeBoardOf(const Build& build, std::span<const Point> walk);

// Each of the next three sets the map's start and goal, and what a search from the start finds.

/// Takes the ends that the design fixes, and else room centres by the recipe's rule.
void chooseEnds(const Build& build);
/// Starts on the tile that is farthest from `from`, and ends on the tile that is farthest from that.
void sweepForEnds(const Build& build, Point from);
void setEnds(const Build& build, Point start, Point goal);

/// The tile of the start or the goal, if a room has that place.
std::optional<Point> endInRoom(const Build& build, RoomPlace end);
/// The one of `tiles` with the longest walk from `from`.
Point farthestOf(const Build& build, const BitGrid& tiles, Point from);

/// Adds marks, locks, keys, items, enemies and spawns to a verified map. The only tiles that change are those
/// that a lock turns into doors.
void furnish(const Build& build);

}  // namespace wrn
