#pragma once

#include <string>

#include "core/dungeon.hpp"
#include "image/palette.hpp"

namespace wrn {

/// libxml2, which many viewers read SVG with, gives up when its buffer holds 10 MB. It empties the buffer
/// only where an element happens to end near the end of a block that it has read, so a large drawing needs
/// many short paths. Paths of a megabyte each are still refused.
inline constexpr size_t kBytesPerSvgPath = 16 << 10;

/// As `#rrggbb`, without its alpha.
std::string hexOf(Color color);

/// The map in the window's palette, with its ends, tags and contents. One unit is one tile of `tileSize`
/// pixels.
std::string mapSvg(const Dungeon& map, int tileSize, bool withRecipe = true);

}  // namespace wrn
