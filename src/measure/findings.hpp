#pragma once

#include <string>
#include <vector>

#include "core/dungeon.hpp"
#include "parameters/parameters.hpp"

namespace wrn {

/// One way in which the dug map is not what the recipe planned.
struct Finding {
    std::string code;  ///< `breaches`, `loops`, `crossings`, `trespasses`, or a warning's.
    std::string summary;
    std::string advice;
    std::vector<Rect> places{};  ///< The first few thousand.
    Overrides cure{};            ///< One setting with which this map was seen to be free of it, or empty.
};

/// Without cures. Throws Cancelled.
std::vector<Finding> findingsOf(const Dungeon& map, Cancel cancel = {});

/// Makes the map again with each likely setting, and keeps the first that removes a finding. Throws
/// Cancelled.
void findCures(std::vector<Finding>& findings, const Recipe& recipe, Cancel cancel = {});

}  // namespace wrn
