#pragma once

#include <vector>

#include "serial/json.hpp"
#include "tileset/atlas.hpp"
#include "tileset/tileset.hpp"

/// The choice of tiles, for those who paint them and those who write them into a Tiled map.
namespace wrn {

struct PlacedTile {
    Point at;
    TileIndex tile = kNoTile;
};

class Tileset {
public:
    virtual ~Tileset() = default;

    virtual const Atlas& atlas() const = 0;

    /// Whether a tile of the ground has its corners at the centres of four of the map's tiles. It then lies
    /// half a tile above and left of its place, and a map needs one more column and row.
    virtual bool onCorners() const { return false; }

    /// The floor or wall for each place in an area.
    virtual Grid<TileIndex> ground(const Tiles& tiles, Rect area) const = 0;

    /// A tile of the ground that has only `kRockColor`, so that painting can pass over it.
    virtual TileIndex blankTile() const { return kNoTile; }

    /// What lies over the ground in an area, with at most one tile for each place.
    virtual std::vector<PlacedTile> decoration(const Tiles& /*tiles*/, Rect /*area*/) const { return {}; }

    /// As for `tilesetWarnings`.
    virtual std::vector<std::string> warnings(const Tiles& /*tiles*/) const { return {}; }

    /// The user's picture. Empty for the stone art.
    virtual std::filesystem::path picture() const { return {}; }

    /// The tileset in Tiled's JSON, short of its `firstgid` and `image`. Only the stone art can have another
    /// `side` than its own.
    virtual Json tiledJson(int side) const = 0;

    /// A tile's id in `tiledJson`, with Tiled's flags for flipping in its top bits.
    virtual uint32_t tiledId(TileIndex tile) const { return static_cast<uint32_t>(tile); }
};

/// Tiles of the stone atlas. Each list has at most one for each place.
struct ThingTiles {
    std::vector<PlacedTile> fixtures;  ///< Doors of every kind, exits and stairs.
    std::vector<PlacedTile> sprites;   ///< What stands on the floor or on a fixture.
};

/// Those inside an area. The player is left out.
ThingTiles thingTiles(const Things& things, Rect area);

}  // namespace wrn
