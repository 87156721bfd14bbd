#pragma once

#include <functional>

#include "generate/build.hpp"

/// The connected parts of a cave, and the tunnels that join them.
namespace wrn {

/// A stretch of floor in one row.
struct Run {
    Rect tiles;
    int region;
};

struct Regions {
    std::vector<Run> runs;
    std::vector<int> sizes;  ///< Regions are numbered by their first tile in reading order.
};

/// Labels the connected regions, by uniting each run with those that it touches in the row above. The outer
/// ring of `open` must be clear.
Regions findRegions(const BitGrid& open);

struct TunnelRequest {
    const Regions& regions;           ///< Only those that still have their runs are joined.
    size_t count;                     ///< Of those.
    const BitGrid& floor;             ///< Their tiles.
    const BitGrid* barred = nullptr;  ///< No tunnel passes these tiles.
};

/// Calls `dig` for each tile of the tunnels that join the regions, as far as they can be joined.
///
/// All regions grow into the wall at the same pace. Where two that are not yet joined meet, a tunnel is dug
/// back to both: Kruskal's tree, in one pass over the map. On a tidy map the rock is of uneven hardness, so
/// that tunnels wander.
void findTunnels(const Build& build, const TunnelRequest& request, const std::function<void(Point)>& dig);

}  // namespace wrn
