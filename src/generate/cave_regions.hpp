#pragma once

#include <functional>

#include "analysis/regions.hpp"
#include "generate/build.hpp"

/// The tunnels that join the regions of a cave.
namespace wrn {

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
