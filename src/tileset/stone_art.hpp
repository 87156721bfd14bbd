#pragma once

#include <vector>

#include "tileset/pattern.hpp"
#include "tileset/tileset.hpp"

/// The pictures of the stone look, each `kStoneTileSide` pixels square. The light comes from the top left.
namespace wrn {

// Walls: stone_walls.cpp.

/// The variants of a wall are in this order, with a cracked one between the plain and the mossy.
inline constexpr int kPlainWalls = 3;
inline constexpr int kMossyWalls = 2;
inline constexpr int kWallVariants = kPlainWalls + 1 + kMossyWalls;

/// `walls` is a blob pattern. A wall with open ground below it shows its face.
Image wallArt(Pattern walls, int variant);
/// The rock above a face, with the rubble that other walls have room for in their own tile.
Image backingArt(int variant);

/// The light of a torch covers this many tiles each way. The torch is in the middle of their top row.
inline constexpr int kTorchlightSpan = 3;

Image torchlightArt(Point part);
Image bannerArt();

// Floors: stone_floors.cpp.

/// The variants of a room's floor are in this order, and the plain ones go from dark to light.
inline constexpr int kPlainFloors = 16;
inline constexpr int kMossyFloors = 6;
inline constexpr int kWornFloors = 5;
inline constexpr int kFloorVariants = kPlainFloors + kMossyFloors + kWornFloors;
inline constexpr int kCorridorVariants = 8;

/// The neighbours whose shadows can fall on a tile, in each combination that looks different.
inline constexpr std::array<Pattern, 5> kShadows{0, kTop, kLeft, kTop | kLeft, kTopLeft};

Image floorArt(int variant, Pattern shadow);
Image corridorArt(int variant, Pattern shadow);

// Doors and stairs: stone_fixtures.cpp.

enum class DoorView : uint8_t { Front, Side };

/// The colour of a lock and its key: `lockColor`, and white where that would repeat.
Color stoneLockColor(int lock);

Image doorArt(DoorView view);
Image lockedDoorArt(DoorView view, int lock);
/// Marks the picture of a wall.
Image secretDoorArt(Image tile);
/// `side` is an index into kSteps.
Image oneWayDoorArt(int side);
Image exitArt();
Image stairsUpArt();
Image stairsDownArt();

// What stands on the floor.

/// A picture for enemies, items or props.
struct Figure {
    EntityKind kind;
    /// It is for the entities whose name has one of these words, which spaces divide.
    std::string_view words;
    Image picture;
    /// It is also for the other entities of this level and above, up to the level of the next such figure.
    /// Items and props have level 0.
    std::optional<int> fromLevel{};
};

std::vector<Figure> enemyFigures();  ///< stone_enemies.cpp
std::vector<Figure> itemFigures();   ///< stone_items.cpp, like the keys and the player
std::vector<Figure> propFigures();   ///< stone_props.cpp

Image keyArt(int lock);
Image playerArt();

}  // namespace wrn
