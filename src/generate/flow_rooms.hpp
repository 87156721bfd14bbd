#pragma once

#include "flow/layout.hpp"
#include "generate/build.hpp"

namespace wrn {

/// The rooms and links that one seed makes of a flow, before they have places.
struct ChosenRooms {
    LayoutOrder order;
    std::vector<Room> rooms{};  ///< With their roles and the indexes of their shapes.
    RoomId start = 0;
    RoomId goal = 0;
    int extraRooms = 0;
};

/// Draws the lengths of the chains, the extra rooms, and each room's size or shape. The flow must be sound.
ChosenRooms chooseFlowRooms(const Build& build);

}  // namespace wrn
