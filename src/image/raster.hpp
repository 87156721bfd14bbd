#pragma once

#include "core/dungeon.hpp"
#include "image/palette.hpp"

namespace wrn {

/// Each tile as a square of its colour. Throws BadInput past the size limit for pictures.
Image tilesImage(const Tiles& tiles, int tileSize, const Palette& palette = kDarkPalette);

/// A picture of about `side` pixels, with the start and goal marked. Large maps are averaged down.
Image thumbnail(const Dungeon& map, int side, const Palette& palette = kDarkPalette);

}  // namespace wrn
