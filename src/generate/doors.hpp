#pragma once

#include "core/packed_key.hpp"
#include "generate/build.hpp"

namespace wrn {

/// Whether chance gives a doorway a door. Each place has its own roll, so that a change elsewhere moves no
/// door.
inline bool rollsDoor(const Build& build, Point tile) {
    return Random::scale(deriveSeed(build.seed, Stream::Doors, PackedPoint(tile).number()), 100) <
           build.recipe.doorPercent;
}

/// Whether a new door here would touch no other. On a tidy map it must also be more than three steps from
/// any, even through walls, and not stand beside a lone pillar that it could be walked round.
bool leavesDoorsApart(const Dungeon& map, Point tile);

}  // namespace wrn
