#pragma once

#include <optional>

#include "core/dungeon.hpp"
#include "core/errors.hpp"
#include "core/trace.hpp"
#include "core/workspace.hpp"
#include "generate/floors.hpp"
#include "generate/generators.hpp"

namespace wrn {

/// A map that fails verification is made again from a derived seed, this many times at most.
inline constexpr int kMaxRetries = 16;

/// Makes the recipe's map in `map`, or returns why there is none, and then `map` holds nothing of use.
/// The same recipe gives the same map everywhere, with or without a trace. Throws Cancelled.
[[nodiscard]] std::optional<Problem> generate(const Recipe& recipe, Dungeon& map, Workspace& work,
                                              Cancel cancel = {}, Trace* trace = nullptr);

/// Finds settings that are each in range but cannot work together, whatever the seed, on the recipe's floor
/// or in any band.
std::optional<Problem> findConflict(const Recipe& recipe);

/// The map's width and height on the recipe's floor.
Point mapSize(const Recipe& recipe);

/// Whether the recipe, without its bands, asks for anything to stand on the map.
bool hasContents(const Recipe& recipe);
/// The same for locks, on the way or on dead ends, and for enemies, whether counted, spawned or marked.
bool asksForLocks(const Recipe& recipe);
bool asksForEnemies(const Recipe& recipe);

/// Roughly how long a map takes, in units of a tile of the classic generator. For scheduling only.
long long workEstimate(const Recipe& recipe);

}  // namespace wrn
