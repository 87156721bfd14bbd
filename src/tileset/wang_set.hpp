#pragma once

#include <string>
#include <vector>

#include "serial/json.hpp"
#include "tileset/pattern.hpp"

/// The Wang sets of a tileset that `parseTileset` has read. The words of each BadInput follow the file's
/// name.
namespace wrn {

/// Tiled's flags in the top bits of a tile's id. The diagonal flip comes before the other two.
inline constexpr uint32_t kFlipHorizontally = 1U << 31;
inline constexpr uint32_t kFlipVertically = 1U << 30;
inline constexpr uint32_t kFlipDiagonally = 1U << 29;
inline constexpr uint32_t kFlipFlags = kFlipHorizontally | kFlipVertically | kFlipDiagonally;

/// Where the flags in `id` take a point, which is measured from the tile's centre.
constexpr Point flippedPoint(Point point, uint32_t id) {
    if ((id & kFlipDiagonally) != 0) point = {point.y, point.x};
    return {(id & kFlipHorizontally) != 0 ? -point.x : point.x,
            (id & kFlipVertically) != 0 ? -point.y : point.y};
}

struct WangTile {
    uint32_t id = 0;  ///< With the flags for flipping.
    double probability = 1;
};

/// The tiles of one Wang set that have no other terrains than the two for floor and wall.
struct TerrainPair {
    std::string floor;  ///< As the file spells it, or `kNoTerrain`.
    std::string wall;
    Pattern marked = kAllRound;  ///< The points that the set marks: edges, corners or both.
    /// By the marked points that are wall. A flipped tile is here only if its pattern has no other.
    std::array<std::vector<WangTile>, kPatternCount> tiles;
};

/// The names of all terrains, each once. One without a name goes by its number in its set. Throws BadInput if
/// there are none.
std::vector<std::string> terrainNames(const Json& tileset);

/// Takes the first set that has both terrains. Throws BadInput.
TerrainPair terrainPairOf(const Json& tileset, const std::string& floor, const std::string& wall);

}  // namespace wrn
