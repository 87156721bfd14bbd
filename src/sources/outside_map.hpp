#pragma once

#include "core/workspace.hpp"
#include "sources/readers.hpp"

namespace wrn {

/// Of keys, locks, secret doors and one-way doors together. The search for the solving route grows with it.
inline constexpr int kMaxKeysAndGates = 1000;

/// Turns the values into tiles, and works out what the file leaves unsaid: the rooms, the start and the
/// goal. The caller fills in `origin`, and the seed. Throws MapFault and Cancelled.
void buildOutsideMap(const RawMap& raw, const ReadingOptions& options, Dungeon& map, Workspace& work,
                     Cancel cancel = {});

}  // namespace wrn
