#pragma once

#include "tileset/stone_art.hpp"

/// The natural rock that stands in for the masonry of stone_art.hpp.
namespace wrn {

inline constexpr Color kCaveRockColor = rgb(0x9A8FA3);
inline constexpr Color kCaveMossColor = rgb(0x55784A);

// Walls: cave_walls.cpp.

/// This variant keeps its corners, to meet a door or a wall that touches it only there.
inline constexpr int kBluntWall = kPlainWalls;

/// The rock has round corners and stops short of its tile's open edges, where the floor shows.
Image caveWallArt(Pattern walls, int variant);
Image caveBackingArt(int variant);

// Floors: cave_floors.cpp.

/// Earth with nothing on it. All floors have its colour at their edges, so that no grid shows.
Image bareEarthArt(int variant);
/// The first `kFloorVariants` are earth. A wall casts its shadow within its own tile, so the places that
/// masonry has for floors in shadow hold the tiles of patches.
Image caveFloorArt(int index);
/// `shadow` tells where scree has fallen from a wall.
Image tunnelArt(int variant, Pattern shadow);

// Patches on the floor: cave_patches.cpp.

enum class CavePatch : uint8_t { Bedrock, Moss };

/// Patches reach over many tiles, as a corner set of Wang tiles.
struct PatchTile {
    CavePatch patch = CavePatch::Bedrock;
    int corners = 0;  ///< A bit for each corner that it covers, in reading order. There is at least one.
};

/// The index for `caveFloorArt`. Random `bits` choose among the variants.
int caveFloorOf(PatchTile tile, uint32_t bits);
/// For an index that `caveFloorOf` gave.
Image cavePatchArt(int index);

// What grows in a cave: cave_growths.cpp.

/// For a wall that stands alone: stalagmites or a boulder.
Image loneRockArt(int variant);
/// In place of a torch and its light.
Image crystalLightArt(Point part);
/// In place of a banner.
Image glowingMushroomsArt();

}  // namespace wrn
