#pragma once

#include <vector>

#include "core/interval.hpp"
#include "core/recipe.hpp"

namespace wrn {

/// The space that corridors need, in tiles.
struct Clearance {
    int corridor = 1;  ///< The width of the widest.
    int wall = 1;

    static Clearance of(const Recipe& settings) { return {widestCorridor(settings), settings.wallThickness}; }
    /// From one corridor to the next that runs beside it.
    int pitch() const { return corridor + wall; }
    /// The fewest tiles of a straight corridor. A wide one has space for a neck at each end.
    int shortestCorridor() const { return corridor == 1 ? wall + 1 : wall + pitch(); }
};

/// Where a corridor may leave a room.
struct Port {
    int side = 0;  ///< An index into kSteps.
    /// The places of the corridor's left or top edge, counted from the room's. At a shape's narrow entrance
    /// a wide corridor may reach past the corner.
    Interval offsets;

    bool operator==(const Port&) const = default;
};

/// Places round a shape that can all take a corridor at once, in clockwise order. An entrance gives at most
/// one. A shape without entrances has one in the middle of each stretch of floor on its rim, or where `links`
/// need more, as many as fit.
std::vector<Port> portsOf(const Shape& shape, int orientation, Clearance clearance, int links);

/// The orientations that a shape may take: those below this number.
inline int orientationCount(const Shape& shape) {
    return shape.drawing().turn ? kOrientations : 1;
}

/// The most links that a room of this shape can have in any orientation, up to kMaxRoomLinks.
int capacityOf(const Shape& shape, Clearance clearance);

/// A number that rises clockwise round a room, for a place along one of its sides.
constexpr int clockwiseAlong(int side, int place) {
    return side == 0 || side == 3 ? place : -place;
}

}  // namespace wrn
