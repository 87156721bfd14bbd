#pragma once

#include <string>
#include <vector>

#include "core/dungeon.hpp"

namespace wrn {

struct KeyLine {
    std::string text;
    bool stressed = false;  ///< It tells of a key, or of a door that holds the players up.
};

/// What the game master reads about one room, or about one part of a cave.
struct KeyEntry {
    int number = 0;  ///< As on the map. A part of a cave has 0.
    std::string heading;
    Rect area;
    std::vector<KeyLine> lines{};
};

/// An entry for each room, by number, which also has the doors and things in the corridors nearest to it.
/// Then one for each ninth of the map, by the compass, that has things outside rooms and corridors. Every
/// entity and both stairs are told of. Throws Cancelled.
std::vector<KeyEntry> roomKey(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
