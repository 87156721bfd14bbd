#pragma once

#include "export/formats.hpp"
#include "serial/json.hpp"

namespace wrn {

struct TileLayer {
    std::string name;
    std::string gids;  ///< With commas between them, and a line for each row.
    int offset = 0;    ///< In pixels, to the right and down.
};

/// The part of a Tiled map that depends on the look.
struct TiledArt {
    Point size;        ///< Of the map and each layer, in tiles.
    int tileSize = 0;  ///< In pixels.
    Json tilesets = Json::array();
    std::vector<TileLayer> layers{};     ///< From the bottom.
    std::vector<OutputFile> pictures{};  ///< Those that are to be written beside the map.
    bool showsThings = false;            ///< The layers draw what the map's objects describe.
};

/// Throws BadInput and Cancelled.
TiledArt tiledArt(const Export& job);

}  // namespace wrn
