#pragma once

#include <cstdint>
#include <optional>

#include "core/design.hpp"
#include "core/errors.hpp"
#include "core/geometry.hpp"
#include "core/packed_key.hpp"

namespace wrn {

/// An index into the table in `generate/generators.hpp`. To learn what a generator is like, ask its row.
enum class Generator : uint8_t {};
enum class Pairing : uint8_t { Order, Nearest, Mst, Sibling };
enum class LoopChoice : uint8_t { Random, Short };
enum class Corridor : uint8_t { Elbow, Edge, Routed };
enum class RoomShape : uint8_t { Rect, Round, Notched, Mixed };
enum class CaveRepair : uint8_t { Tunnels, Largest };
enum class StartArea : uint8_t { EdgeOrCenter, Edge, Center, Any };
/// After `Drawn` come the board's cells, row by row.
enum class StartCell : uint8_t { Drawn };
enum class Bend : uint8_t { HorizontalFirst, VerticalFirst, Random };
enum class StartGoal : uint8_t { FirstFarthest, FirstLast, FarthestPair, CrowFlies };
enum class SightShape : uint8_t { Line, Square, Diamond };

inline constexpr int kMaxMapSide = 4096;
static_assert(kMaxMapSide <= 1 << kCoordinateBits);
inline constexpr int kMaxAttempts = 10'000'000;
inline constexpr int kMaxRooms = 2'000'000;
inline constexpr int kMaxFloor = 100;
inline constexpr int kMaxLocks = 8;
inline constexpr int kMaxRouteLength = 63;  ///< All cells of the board but the exit.
inline constexpr int kMaxSideRooms = kMaxRouteLength - 2;

inline constexpr int kMaxCorridorWidth = 4;
inline constexpr int kMaxWallThickness = 3;

/// The tiles on which `align_stairs` puts a floor's ends.
struct Stairs {
    std::optional<Point> start;
    std::optional<Point> goal;

    bool operator==(const Stairs&) const = default;
};

/// Everything a map depends on. The parameter table describes each field and keeps it in its range.
/// Stored recipes rely on these defaults, so they never change.
struct Recipe {
    Generator generator{};
    uint32_t seed = 3;
    int width = 60;
    int height = 30;

    int roomWidthMin = 4;
    int roomWidthMax = 9;
    int roomHeightMin = 3;
    int roomHeightMax = 6;
    int attempts = 80;
    int targetRooms = 0;
    int targetRoomsMax = 0;
    int gap = 2;
    RoomShape roomShape = RoomShape::Rect;
    int drawnPercent = 0;
    bool cornerRooms = false;
    int cornerWidth = 7;
    int cornerHeight = 6;

    int bspDepth = 24;
    int bspCellWidth = 10;
    int bspCellHeight = 7;
    int bspUnevenness = 40;

    int caveWallPercent = 45;
    int caveRounds = 4;
    int caveMinRegion = 12;
    CaveRepair caveRepair = CaveRepair::Tunnels;

    StartArea startArea = StartArea::EdgeOrCenter;
    StartCell startCell = StartCell::Drawn;
    int routeLengthMin = 10;
    int routeLengthMax = 16;
    int routeTurn = 25;
    int routeSpace = 25;
    int routeBranchRoom = 15;
    int routeStraight = 30;
    int routeDeadEnd = 40;
    int routeCrowding = 50;
    int routeNoise = 60;
    int sideRooms = 8;
    int sideBranching = 40;

    int extraRooms = 0;

    Pairing pairing = Pairing::Mst;
    int loopLinks = 0;
    int loopPercent = 0;
    LoopChoice loopChoice = LoopChoice::Random;
    Corridor corridor = Corridor::Elbow;
    Bend bend = Bend::HorizontalFirst;
    int chokepoints = 0;
    int doorPercent = 0;

    int corridorWidth = 1;
    int sideCorridorWidth = 0;
    int wallThickness = 1;
    bool tidy = false;

    StartGoal startGoal = StartGoal::FirstFarthest;
    int floor = 1;
    bool startOnExit = true;
    bool alignStairs = false;
    uint32_t contentsSeed = 0;
    int locks = 0;
    int enemies = 0;
    int safeSteps = 8;
    int items = 0;

    int mapGrowth = 0;
    int roomCountGrowth = 0;
    int roomSizeGrowth = 0;
    int routeGrowth = 0;
    int enemyGrowth = 0;
    int levelGrowth = 0;

    SightShape sight = SightShape::Line;
    int sightRadius = 8;

    SharedDesign design;
    /// Recorded in a map's recipe, since enforcing changes the seed that they came from. They are for that
    /// seed and floor alone, so `Parameter::set` drops them when it changes either.
    Stairs stairs;
    /// The floor that growth counts from. Only `inBand` sets it, and no file holds it.
    int firstFloor = 1;

    bool operator==(const Recipe&) const = default;
};

/// The settings in force on one floor, as `resolved` makes them: no band or growth is left to apply.
struct FloorRecipe : Recipe {
    bool operator==(const FloorRecipe&) const = default;
};

constexpr int widestCorridor(const Recipe& recipe) {
    return std::max(recipe.corridorWidth, recipe.sideCorridorWidth);
}

/// Whether some corridor is wider, or the walls are thicker, than one tile.
constexpr bool isSpacious(const Recipe& recipe) {
    return widestCorridor(recipe) > 1 || recipe.wallThickness > 1;
}

/// What a board cell needs beside its room, across and down: two walls and a tile of corridor.
inline constexpr int kBoardCellMargin = 3;

/// The width and height of one board cell, in tiles.
constexpr Point boardPitch(const Recipe& recipe) {
    return {recipe.roomWidthMax + kBoardCellMargin, recipe.roomHeightMax + kBoardCellMargin};
}

StartCell startCellAt(Point cell);
/// Nothing for a start that is drawn.
std::optional<Point> cellOf(StartCell start);

/// The size of a corner room, shrunk so that four fit.
Point cornerRoomSize(const Recipe& recipe);

}  // namespace wrn
