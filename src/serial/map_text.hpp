#pragma once

#include <string>

#include "core/dungeon.hpp"

namespace wrn {

/// One character for each tile and one line for each row. Contents stand in for the tile under them.
std::string mapText(const Dungeon& map);

/// The board as eight rows of symbols, and then each room's doors.
std::string boardText(const Board& board);

}  // namespace wrn
