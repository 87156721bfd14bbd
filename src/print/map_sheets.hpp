#pragma once

#include <string>
#include <vector>

#include "core/tiles.hpp"
#include "looks/display_list.hpp"

namespace wrn {

/// The points for each tile at which an area fills a space.
float scaleToFit(Rect area, Vec space);

/// A part of a map that has a page of its own.
struct MapSheet {
    std::string name;  ///< Its column's letter and its row's number, as in an atlas.
    Rect area;
};

/// Cuts an area into equal sheets that fit into `space` with at least `scale` points for each tile, in
/// reading order. Those with no open tile are left out.
std::vector<MapSheet> sheetsOf(const Tiles& tiles, Rect area, Vec space, float scale);

/// Each sheet shows this many tiles of its neighbours.
inline constexpr int kSheetOverlapTiles = 3;

}  // namespace wrn
