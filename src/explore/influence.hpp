#pragma once

#include <span>
#include <vector>

#include "explore/map_source.hpp"

namespace wrn {

inline constexpr size_t kMaxInfluentialParameters = 6;

/// The parameters worth freeing when this source is tuned for these rules, strongest first. Each measurably
/// moves a rule's metric on a small sample of seeds. The generator, the seed and the floor are never among
/// them. Those that would resize the map or all but empty it are there only if the others do not suffice.
///
/// The result depends on the arguments alone, and the work is bounded whatever the size of the map. It is
/// empty if no rule applies or the recipe cannot work. Throws Cancelled.
std::vector<const Parameter*> influentialParameters(const MapSource& source, std::span<const Rule> rules,
                                                    Cancel cancel);

}  // namespace wrn
