#pragma once

#include <optional>

#include "core/dungeon.hpp"
#include "core/trace.hpp"
#include "core/workspace.hpp"

namespace wrn {

/// A map that fails verification is made again from a derived seed, this many times at most.
inline constexpr int kMaxRetries = 16;

/// Makes the recipe's map in `map`, or returns why there is none, and then `map` holds nothing of use.
/// The same recipe gives the same map everywhere, with or without a trace. Throws Cancelled.
[[nodiscard]] std::optional<Problem> generate(const Recipe& recipe, Dungeon& map, Workspace& work,
                                              Cancel cancel = {}, Trace* trace = nullptr);

/// Roughly how long a map takes, in units of a tile of the classic generator. For scheduling only.
long long workEstimate(const Recipe& recipe);

}  // namespace wrn
