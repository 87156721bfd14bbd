#pragma once

#include <vector>

#include "core/dungeon.hpp"

/// Where the dug map differs from the plan of rooms and links.
namespace wrn {

/// Corridor tiles through which one link runs straight across and another straight down.
BitGrid findCrossings(const Dungeon& map);

/// The stretches, up to `limit`, where a link's corridor runs through a room that is neither of its own.
std::vector<Rect> findTrespasses(const Dungeon& map, size_t limit);

/// The extent of each island of wall apart from the outer wall, the one with the fewest tiles first.
std::vector<Rect> findIslands(const BitGrid& open, Cancel cancel = {});

/// The first link whose corridor covers the tile, or null.
const Link* linkThrough(const Dungeon& map, Point tile);

/// Rooms on the shortest way through the doors from the start to the goal, both included.
int shortestRoute(const Board& board);

}  // namespace wrn
