#pragma once

#include "core/design.hpp"

namespace wrn {

/// An index into `Dungeon::rooms`.
using RoomId = int;

/// A room of a map: its rectangle, and what the design made of it. The indexes are into the lists of
/// `Dungeon::settings.design`, and are -1 for none.
struct Room : Rect {
    Room() = default;
    explicit Room(Rect bounds) : Rect(bounds), anchor(bounds.center()) {}

    Rect bounds() const { return *this; }
    bool drawn() const { return shape >= 0; }

    /// The tile that is given out as its centre, and is always floor. In a room that is not drawn, it is the
    /// middle of the rectangle.
    Point anchor;
    int16_t shape = -1;
    int16_t special = -1;  ///< The special room that it is, or that its pin counts toward.
    int16_t pin = -1;
    int16_t flowRoom = -1;  ///< The room or chain of the flow in force that it stands for.
    uint8_t orientation = 0;
    bool keepsOutline = false;  ///< The recipe's `room_shape` does not cut it.
    RoomRole role;

    bool operator==(const Room&) const = default;
};

/// A gap in the wall round a room.
struct Doorway {
    Point at;      ///< The first tile outside the room, at the left or top end of the gap.
    int side = 0;  ///< Of the room, as an index into kSteps.
    int width = 1;

    bool operator==(const Doorway&) const = default;
};

}  // namespace wrn
