#pragma once

#include <memory>

#include "app/state/design_edits.hpp"
#include "app/state/room_edits.hpp"
#include "app/state/scene.hpp"

namespace wrn {

/// One drag on the map that moves, resizes or makes a pin. Every position of the cursor is applied to the
/// recipe as it was at the start, so the way that the cursor took leaves no trace.
struct PinDrag {
    enum class Kind : uint8_t { Move, Resize, NewRoom, NewRock };

    Kind kind = Kind::Move;
    Recipe before;
    Point grabbed;  ///< The tile at which the drag began.

    // Of the pin or room that is moved or resized.
    Selection selection{};
    Rect area{};
    std::shared_ptr<const ShownMap> map{};  ///< With `room`, if it is not yet pinned.
    RoomId room = -1;
    Point
        edges{};  ///< Those that a resize moves: -1 for the left or top one, 1 for the other, 0 for neither.

    /// Where the pin lies with the cursor on this tile. It stays within the map's outer wall.
    Rect areaAt(Point tile) const;

    struct Outcome {
        Recipe recipe;
        Selection selection;
        std::string news;
    };

    /// Throws BadInput if the pin cannot lie there.
    Outcome outcomeAt(Point tile) const;
};

}  // namespace wrn
