#pragma once

#include "export/formats.hpp"
#include "serial/document.hpp"

namespace wrn {

/// Several floors of one dungeon, on their way into a file each, or into one that has pages.
struct FloorExport {
    Recipe recipe;
    std::vector<Rule> enforced{};  ///< The base's rules.
    bool enforce = false;
    Interval floors;
    const Format* format = nullptr;
    ExportOptions options{};
    /// The floor's number takes the place of `{floor}` in its name, or else follows the name after a dash. A
    /// format with pages needs no number.
    std::filesystem::path pattern;
    std::vector<std::filesystem::path> sourceFiles{};  ///< Of outside maps, which it may not replace.

    std::filesystem::path pathOfFloor(int floor) const;

    /// Makes every floor before it writes the first, and returns the news. Throws BadInput, naming the floor
    /// that has no map.
    std::string write() const;
};

}  // namespace wrn
