#pragma once

#include <string>

#include "core/dungeon.hpp"

namespace wrn {

/// The map in the window's palette, with its ends, tags and contents. One unit is one tile of `tileSize`
/// pixels.
std::string mapSvg(const Dungeon& map, int tileSize);

}  // namespace wrn
