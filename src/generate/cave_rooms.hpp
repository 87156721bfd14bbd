#pragma once

#include "generate/build.hpp"

namespace wrn {

/// What the rooms of a cave leave for the cave itself.
struct CaveRooms {
    BitGrid kept;                ///< The rooms, their corridors and their walls, which the cave keeps out of.
    std::vector<Point> porches;  ///< The centres of the brushes at which the cave must meet them.
};

/// Digs the special rooms into solid rock, with the corridors from the rooms before the goal to the goal, and
/// a stub through the wall wherever the cave is to lead in. Nothing if some room has no way in.
std::optional<CaveRooms> buildCaveRooms(const Build& build);

/// Narrows passages of a wide cave that every way to the goal passes to necks with doors, one for each lock
/// that has none yet. It leaves `kept` alone.
void narrowForLocks(const Build& build, const BitGrid& kept);

}  // namespace wrn
