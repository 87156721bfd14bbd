#pragma once

#include "export/formats.hpp"
#include "serial/document.hpp"

namespace wrn {

/// Several floors of one dungeon, on their way into a file each.
struct FloorExport {
    Recipe recipe;
    std::vector<Rule> enforced{};  ///< The base's rules.
    bool enforce = false;
    Interval floors;
    const Format* format = nullptr;
    int tileSize = kUsualTileSize;
    /// The floor's number takes the place of `{floor}` in its name, or else follows the name after a dash.
    std::filesystem::path pattern;

    std::filesystem::path pathOfFloor(int floor) const;

    /// Makes every floor before it writes the first, and returns the news. Throws BadInput, naming the floor
    /// that has no map.
    std::string write() const;
};

}  // namespace wrn
