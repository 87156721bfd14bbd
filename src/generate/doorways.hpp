#pragma once

#include <span>

#include "core/dungeon.hpp"

/// The geometry of corridors that may be wide. A corridor is its centre line, swept by a square brush:
///
///     . . . # , , , ,       A corridor of width 2 that leaves a room through a neck, in a wall of
///     . . . + , , , ,       thickness 1. Its centre line is the row of the door.
///     . . . # # # # #
///
/// A side is an index into kSteps, and `inside` is the tile of a room's rim that a centre line meets.
namespace wrn {

/// An even brush reaches farther right and down than left and up.
constexpr Rect brushAt(Point center, int width) {
    return {center.x - (width - 1) / 2, center.y - (width - 1) / 2, width, width};
}

/// The centres at which a brush overlaps `area`.
constexpr Rect brushesOver(Rect area, int width) {
    return {area.x - width / 2, area.y - width / 2, area.width + width - 1, area.height + width - 1};
}

constexpr Point alongSide(int side) {
    return kSteps[1 - side % 2];
}

/// The side of the room that a tile lies straight outside of, or -1.
int sideBeside(Rect room, Point tile);

/// The tiles of a straight corridor that leaves a room, from its wall to `length` tiles out.
constexpr Rect stretchFrom(Point inside, int side, int length, int width) {
    const int along = side % 2 == 0 ? inside.x : inside.y;
    const int first = side < 2 ? along + 1 : along - length;
    return side % 2 == 0 ? Rect{first, inside.y - (width - 1) / 2, length, width}
                         : Rect{inside.x - (width - 1) / 2, first, width, length};
}

/// The stretch that the widest corridor needs before it can turn.
Rect apronOf(const Recipe& settings, Point inside, int side);

/// The centre of the brush at the end of that stretch.
Point porchOf(const Recipe& settings, Point inside, int side);

/// How the widest corridor can join a room.
enum class Fit : uint8_t {
    None,
    Neck,  ///< One tile wide: at a narrow entrance, or for the door of a dead end.
    Full,
};

Fit fitAt(const Dungeon& map, const Room& room, Point inside, int side);

/// One end of a corridor.
struct CorridorEnd {
    const Room* room = nullptr;
    bool neck = false;
};

/// Whether a square of `width` gets through a corridor of `length` tiles. In a short one it has to stand
/// partly in a room, and only a plain room is sure to have the space.
bool isPassable(const Recipe& settings, int length, int width, CorridorEnd from, CorridorEnd to);

/// The rectangles that a corridor between two rooms covers, apart from its necks.
std::vector<Rect> stretchesOf(const Recipe& settings, std::span<const Point> corners, int width,
                              CorridorEnd from, CorridorEnd to);

}  // namespace wrn
