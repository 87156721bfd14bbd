#pragma once

#include "core/dungeon.hpp"
#include "core/errors.hpp"

namespace wrn {

inline constexpr int kMaxClearance = 16;

/// The side of the largest square, up to kMaxClearance, that gets from covering the start to covering the
/// goal. It may squeeze along doors, necks and the floor of drawn rooms, and gets onto or off such a tile at
/// any place where it covers the tile or stands beside it. Throws Cancelled.
int clearanceOf(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
