#pragma once

#include "sources/readers.hpp"

/// Which of a map's values are wall, and what the others are.
namespace wrn {

/// What one value stands for.
struct Meaning {
    Tile tile = Tile::Wall;
    /// What a sign of Warren's puts on the tile. Its place is not yet set.
    std::optional<Entity> entity{};
};

/// By ValueId. Throws MapFault, with the values and their counts, if nothing settles which are wall.
std::vector<Meaning> meaningsOf(const RawMap& map, const ReadingOptions& options);

/// One line of the list from which the user picks the walls.
struct ValueCount {
    std::string value;
    int count = 0;
    bool wall = false;  ///< False for all if nothing settles it.

    bool operator==(const ValueCount&) const = default;
};

/// The commonest first.
std::vector<ValueCount> valueCountsOf(const RawMap& map, const ReadingOptions& options);

/// Reads a list as it is typed after `--wall`. Nothing between two commas, or at an end, stands for a comma.
std::vector<std::string> parseValueList(std::string_view text);

}  // namespace wrn
