#pragma once

#include "generate/ways.hpp"

/// The places on the way to the goal at which a lock could stand.
namespace wrn {

/// A tile of the shortest path that every way to the goal passes, and so could be locked.
struct PathGate {
    int step;            ///< Its index in the path.
    size_t tilesBefore;  ///< How many of `Gates::keyTiles` lie on the start's side of it.
    int detour;          ///< The longest that a key could force, between the gate before and this one.
    /// On a tidy map, how many of those tiles there are up to the last one that is well away from the gate.
    size_t distantTilesEnd = 0;
};

struct Gates {
    std::vector<PathGate> gates;
    /// The indexes of the floor off the way, in the order in which gates open it up.
    std::vector<int> keyTiles;
};

/// A door needs a wall on each side, and no other door near it. Cave floor may become one; a room's may not.
bool takesDoor(const Dungeon& map, Point tile);

/// A step of the path cuts the map in two if nothing that branches off before it touches the path beyond it.
/// Judging the tiles, not the links, is what keeps a lock from being walked around.
Gates findGates(const Build& build, const Ways& ways, std::span<const Point> path);

}  // namespace wrn
