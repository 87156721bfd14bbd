#pragma once

#include "tileset/wang_set.hpp"

namespace wrn {

/// How the map's tiles give terrains to the points of a Wang tile.
enum class WangLayout : uint8_t {
    Corners,    ///< Each corner is the centre of one of the map's tiles.
    WallBlob,   ///< A point is wall if all tiles that touch it are. So the border is drawn on the walls.
    FloorBlob,  ///< A point is floor if all tiles that touch it are open. So the border is drawn on the
                ///< floor.
};

/// Which pattern of a user's Wang set goes where on a map. A pattern has the points that are wall.
class WangRules {
public:
    explicit WangRules(const TerrainPair& terrains);

    bool onCorners() const { return layout_ == WangLayout::Corners; }

    /// For a tile of the map and the walls round it: the right pattern, or the nearest that the set has.
    Pattern patternToDraw(bool open, Pattern walls) const;

    /// The parts of a tile with this pattern that are wall on the map, in pixels.
    std::vector<Rect> solidParts(Pattern pattern, int side) const;

    /// As for `tilesetWarnings`.
    std::vector<std::string> warnings(const Tiles& tiles) const;

private:
    Pattern wantedPattern(bool open, Pattern walls) const;
    bool isLostPillar(bool open, Pattern walls) const;
    bool has(Pattern pattern) const;
    bool hasBorders() const;
    bool isWallTile(Pattern pattern) const;
    Pattern nearestPattern(Pattern wanted) const;
    std::string describe(Pattern pattern) const;

    TerrainPair terrains_;
    WangLayout layout_;
    std::array<Pattern, kPatternCount> standIns_{};
};

}  // namespace wrn
