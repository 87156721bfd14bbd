#pragma once

#include <string>

#include "core/dungeon.hpp"

namespace wrn {

/// As map files give it, which is "outside" for a map that Warren did not make.
std::string_view generatorNameOf(const Dungeon& map);

/// One line of JSON, without the line end. Its `recipe` makes this very map again. An outside map has none.
std::string mapJson(const Dungeon& map);

/// One character for each tile and one line for each row. Contents stand in for the tile under them.
std::string mapText(const Dungeon& map);

/// The board as eight rows of symbols, and then each room's doors.
std::string boardText(const Board& board);

}  // namespace wrn
