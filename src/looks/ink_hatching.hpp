#pragma once

#include "core/tiles.hpp"
#include "looks/display_list.hpp"

namespace wrn {

enum class HatchGrain : uint8_t { Fine, Coarse };

/// The strokes that shade the rock along the walls within `area`, in tiles. They are cut from one endless
/// pattern, so a stroke stays in its place when the map changes. Some reach under the floor.
Path inkHatching(const Tiles& tiles, Rect area, HatchGrain grain);

}  // namespace wrn
