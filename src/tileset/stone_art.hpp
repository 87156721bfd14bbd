#pragma once

#include "tileset/pattern.hpp"
#include "tileset/tileset.hpp"

/// The pictures of the stone look, each `kStoneTileSide` pixels square. The light comes from the top left.
namespace wrn {

// Walls: stone_walls.cpp.

/// The last two are cracked and mossy.
inline constexpr int kWallVariants = 5;

/// `walls` is a blob pattern. A wall with open ground below it shows its face.
Image wallArt(Pattern walls, int variant);

/// The light of a torch covers this many tiles each way. The torch is in the middle of their top row.
inline constexpr int kTorchlightSpan = 3;

Image torchlightArt(Point part);
Image bannerArt();

// Floors: stone_floors.cpp.

/// The variants of a room's floor are in this order.
inline constexpr int kPlainFloors = 8;
inline constexpr int kMossyFloors = 3;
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
Image secretDoorArt();
/// `side` is an index into kSteps.
Image oneWayDoorArt(int side);
Image exitArt();
Image stairsUpArt();
Image stairsDownArt();

// What stands on the floor: stone_sprites.cpp.

inline constexpr int kEnemyKinds = 6;

/// `kind` counts from 0 for the weakest.
Image enemyArt(int kind);
Image itemArt();
Image propArt();
Image keyArt(int lock);
Image playerArt();

}  // namespace wrn
