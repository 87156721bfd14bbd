#pragma once

#include <span>

#include "core/dungeon.hpp"

namespace wrn {

/// Where things may stand that a game may make solid: never next to an opening, and never where they would
/// cut the floor apart. An enemy also stays out of the start's room and out of sight of the start.
class StandingRoom {
public:
    /// `map` must outlive it. The floor stays in one piece whether or not the game makes `marks` solid too.
    StandingRoom(const Dungeon& map, std::span<const Entity> marks);

    /// Takes a vacant floor tile for a thing of this kind, if it may stand there.
    bool take(Point tile, EntityKind kind);

private:
    const Tiles& tiles_;
    BitGrid walkable_;      ///< The open tiles, without those taken.
    BitGrid betweenMarks_;  ///< The same, without the marks too.
    BitGrid safe_;          ///< From enemies.
};

}  // namespace wrn
