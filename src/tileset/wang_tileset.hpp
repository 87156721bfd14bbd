#pragma once

#include <functional>

#include "tileset/autotiler.hpp"
#include "tileset/wang_set.hpp"

namespace wrn {

/// The user's art, chosen through two terrains of a Wang set. `json` is the tileset as a map will embed it,
/// and `pictureOf` gives the tile for an id with its flags.
std::shared_ptr<const Tileset> wangTileset(const TerrainPair& terrains, Json json,
                                           std::filesystem::path picture,
                                           const std::function<Image(uint32_t)>& pictureOf);

}  // namespace wrn
