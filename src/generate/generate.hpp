#pragma once

#include <optional>

#include "core/dungeon.hpp"
#include "core/errors.hpp"
#include "core/trace.hpp"
#include "core/workspace.hpp"
#include "generate/generators.hpp"

namespace wrn {

/// A map that fails verification is made again from a derived seed, this many times at most.
inline constexpr int kMaxRetries = 16;

/// Makes the recipe's map in `map`, or returns why there is none, and then `map` holds nothing of use.
/// The same recipe gives the same map everywhere, with or without a trace. Throws Cancelled.
[[nodiscard]] std::optional<Problem> generate(const Recipe& recipe, Dungeon& map, Workspace& work,
                                              Cancel cancel = {}, Trace* trace = nullptr);

/// Finds settings that are each in range but cannot work together, whatever the seed.
std::optional<Problem> findConflict(const Recipe& recipe);

/// The settings in force on the recipe's floor: its growth is applied, as far as the limits and the map
/// allow.
Recipe grown(const Recipe& recipe);

/// The map's width and height on the recipe's floor.
Point mapSize(const Recipe& recipe);

/// Whether the recipe asks for locks, items or enemies, on any floor.
constexpr bool hasContents(const Recipe& recipe) {
    return recipe.locks + recipe.items + recipe.enemies + recipe.enemyGrowth > 0;
}

/// Roughly how long a map takes, in units of a tile of the classic generator. For scheduling only.
long long workEstimate(const Recipe& recipe);

}  // namespace wrn
