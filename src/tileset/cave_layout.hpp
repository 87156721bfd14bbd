#pragma once

#include <vector>

#include "tileset/autotiler.hpp"
#include "tileset/pattern.hpp"

/// Where the patches of a cave's floor lie, and what grows on its walls.
namespace wrn {

/// For each place in an area, the index for `caveFloorArt`.
Grid<int> caveFloorsIn(const Tiles& tiles, Rect area);

/// The variant of a wall that has these neighbours. `usual` is the one that masonry has there.
int caveWallVariant(const Tiles& tiles, Point wall, Pattern walls, int usual);

/// Crystals with their light, and mushrooms, for the walls in an area of the map. No two share a place.
std::vector<PlacedTile> caveGrowthsIn(const Tiles& tiles, Rect area);

}  // namespace wrn
