#pragma once

#include <vector>

#include "core/errors.hpp"
#include "core/random.hpp"
#include "flow/floor_plan.hpp"

namespace wrn {

struct RoomOrder {
    Point size{};                  ///< Of a plain room, which is at least as wide as a corridor each way.
    const Shape* shape = nullptr;  ///< If not null, its capacity is at least the room's number of links.
};

/// What to lay out. The graph is connected and planar, with at most kMaxRoomLinks links at a room.
struct LayoutOrder {
    Graph graph;
    Clearance clearance;
    std::vector<RoomOrder> rooms{};
    std::vector<int> lengths{};  ///< For each link, the tiles below which its corridor need not be pulled.
};

/// A compact plan of exactly the graph. It never fails. A plain room grows if its links need more wall.
FloorPlan layOut(const LayoutOrder& order, Random random, Cancel cancel = {});

}  // namespace wrn
