#include "generate/generators.hpp"

#include "core/text.hpp"
#include "generate/board_route.hpp"
#include "generate/conflicts.hpp"
#include "generate/drawn_rooms.hpp"
#include "generate/fixtures.hpp"
#include "generate/flow_map.hpp"
#include "generate/pendants.hpp"
#include "generate/stages.hpp"
#include "generate/walls.hpp"

namespace wrn {
namespace {

std::optional<Problem> connectRooms(const Build& build) {
    shapeRooms(build);
    const bool designed = hasFixtures(build.recipe) || hasDrawnRooms(build.recipe);
    if (!designed) pairRooms(build);
    if (designed && !pairCoreRooms(build)) return Problem{ProblemKind::NoRoomBesideDesign, "width"};
    if (build.recipe.corridor != Corridor::Routed) {
        addLoopLinks(build);
        digCorridors(build);
        if (build.recipe.tidy) mendWalls(build, BitGrid(build.recipe.width, build.recipe.height));
        chooseEnds(build);
    } else if (routeCorridors(build)) {
        widenCorridors(build);
    } else {
        return Problem{designed ? ProblemKind::DesignUnreachable : ProblemKind::RoomUnreachable, "gap"};
    }
    hangDoors(build);
    return std::nullopt;
}

std::optional<Problem> makeRooms(const Build& build) {
    if (!placeRooms(build)) return Problem{ProblemKind::NoRoomFitted, "attempts"};
    return connectRooms(build);
}

std::optional<Problem> makeBsp(const Build& build) {
    partitionRooms(build);
    return connectRooms(build);
}

std::optional<Problem> makeCaves(const Build& build) {
    if (hasFixtures(build.recipe) || isSpacious(build.recipe) || build.recipe.tidy)
        return makeDesignedCaves(build);
    fillCaves(build);
    smoothCaves(build);
    if (!connectCaves(build)) return Problem{ProblemKind::NoCaveLeft, "cave_wall_percent"};
    return std::nullopt;
}

std::optional<Problem> makeBoard(const Build& build) {
    const std::vector<Point> walk = walkRoute(build, boardEntrance(build));
    if (walk.empty()) return Problem{ProblemKind::NoRoute, "route_length_max"};
    makeBoardOf(build, walk);
    return std::nullopt;
}

std::optional<Problem> noConflict(const Recipe& /*recipe*/) {
    return std::nullopt;
}

Point recipeSize(const Recipe& r) {
    return {r.width, r.height};
}

Point boardSize(const Recipe& r) {
    return {kBoardSide * boardPitch(r).x, kBoardSide * boardPitch(r).y};
}

Point insideOuterWall(const Recipe& r) {
    return {r.width - 2, r.height - 2};
}

Point largestBoardRoom(const Recipe& /*recipe*/) {
    return {kMaxBoardRoom, kMaxBoardRoom};
}

Point largestFlowRoom(const Recipe& /*recipe*/) {
    constexpr int kSide =
        64;  // The most rooms of this size still fit the largest map, but in the densest flows.
    return {kSide, kSide};
}

long long costOfLayout(const Recipe& /*recipe*/, long long tiles) {
    constexpr int kPerTile = 30;
    return kPerTile * tiles;
}

long long costOfTiles(const Recipe& /*recipe*/, long long tiles) {
    return tiles;
}

long long costOfCorridors(const Recipe& r, long long tiles) {
    constexpr int kPerRoutedTile = 4;
    return r.corridor == Corridor::Routed ? kPerRoutedTile * tiles : tiles;
}

long long costOfAttemptsAndCorridors(const Recipe& r, long long tiles) {
    constexpr long long kPerAttempt = 2;
    return kPerAttempt * r.attempts + costOfCorridors(r, tiles);
}

Advice corridorLockAdvice(const Recipe& r) {
    const bool enoughAsked = r.corridor == Corridor::Routed && r.chokepoints >= r.locks;
    return enoughAsked ? Advice::LocksNeedLongerWay : Advice::LocksNeedChokepoints;
}

// The first row is the default. A new one goes at the end, which is its place in the window's list.
constexpr std::array kGenerators{
    GeneratorInfo{
        .name = "rooms",
        .label = "Rooms",
        .help = "Rooms are scattered at random, and then joined by corridors.",
        .traits = {.sized = true,
                   .hasRooms = true,
                   .paired = true,
                   .countable = true,
                   .scattered = true,
                   .takesFixtures = true},
        .conflict = scatterConflict,
        .mapSize = recipeSize,
        .largestRoom = insideOuterWall,
        .cost = costOfAttemptsAndCorridors,
        .pipeline = makeRooms,
        .lockAdvice = corridorLockAdvice,
    },
    GeneratorInfo{
        .name = "bsp",
        .label = "Partition (BSP)",
        .help = "The map is cut in two again and again, and each cell gets a room, so rooms spread evenly.",
        .traits =
            {.sized = true, .hasRooms = true, .paired = true, .partitioned = true, .takesFixtures = true},
        .conflict = partitionConflict,
        .mapSize = recipeSize,
        .largestRoom = insideOuterWall,
        .cost = costOfCorridors,
        .pipeline = makeBsp,
        .lockAdvice = corridorLockAdvice,
    },
    GeneratorInfo{
        .name = "caves",
        .label = "Caves",
        .help = "Random wall and floor are smoothed into natural caverns, without rooms.",
        .traits = {.sized = true, .cellular = true, .takesFixtures = true},
        .conflict = noConflict,
        .mapSize = recipeSize,
        .largestRoom = insideOuterWall,
        .cost = costOfTiles,
        .pipeline = makeCaves,
        .lockAdvice = [](const Recipe&) { return Advice::LocksNeedNarrowCaves; },
    },
    GeneratorInfo{
        .name = "board",
        .label = "8×8 board",
        .help = "A route winds over a board of 8 by 8 cells, with a room on each cell that it takes.",
        .traits = {.hasRooms = true, .countable = true, .board = true},
        .conflict = boardConflict,
        .mapSize = boardSize,
        .largestRoom = largestBoardRoom,
        .cost = costOfTiles,
        .pipeline = makeBoard,
        .lockAdvice = [](const Recipe&) { return Advice::LocksNeedSparseBoard; },
    },
    GeneratorInfo{
        .name = "flow",
        .label = "Flow",
        .help = "You draw which rooms lead to which, and each seed is a new layout of exactly that graph.",
        .traits = {.hasRooms = true, .countable = true, .flow = true},
        .conflict = flowConflict,
        .mapSize = estimateFlowSize,
        .largestRoom = largestFlowRoom,
        .cost = costOfLayout,
        .pipeline = makeFlowMap,
        .lockAdvice = nullptr,
    },
};

}  // namespace

std::span<const GeneratorInfo> generators() {
    return kGenerators;
}

const GeneratorInfo& generatorOf(const Recipe& recipe) {
    return kGenerators[static_cast<size_t>(recipe.generator)];
}

Generator generatorNamed(std::string_view name) {
    return static_cast<Generator>(&rowNamed(kGenerators, "generator", name) - kGenerators.data());
}

}  // namespace wrn
