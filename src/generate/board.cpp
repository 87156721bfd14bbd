#include "generate/board_route.hpp"
#include "generate/doors.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// How much likelier a side room is on a spot that gives the kind of branch that was drawn. Other spots are a
/// last resort.
constexpr int kSuitedWeight = 400;
/// How much likelier it is on a cell that touches one room only. Every neighbour gets a door, and so a loop.
constexpr int kLoneWeight = 8;

Board boardOf(std::span<const Point> walk) {
    Board board{{}, static_cast<int>(walk.size()) - 1, walk.back()};
    for (int i = 0; i < board.routeLength; ++i) board.rooms.push_back({walk[i], CellKind::Main, 0, i - 1});
    board.rooms.front().kind = CellKind::Start;
    board.rooms.back().kind = CellKind::Goal;
    return board;
}

void addSideRooms(const Build& build, Board& board) {
    build.stage("Side rooms");
    Random random = build.stream(Stream::SideRooms);
    Cells taken = 0;
    for (const BoardRoom& room : board.rooms) taken |= bitOf(room.cell);
    const Cells barred = bitOf(board.exit) | beside(bitOf(board.rooms.back().cell));

    struct Spot {
        Point cell;
        int parent;
        int weight;
    };
    std::vector<Spot> spots;
    int added = 0;
    for (; added < build.recipe.sideRooms; ++added) {
        const bool longBranch = random.below(100) < build.recipe.sideBranching;
        int total = 0;
        spots.clear();
        for (int parent = 0; parent < static_cast<int>(board.rooms.size()); ++parent) {
            for (const Point step : kSteps) {
                const Point cell = board.rooms[parent].cell + step;
                if (!kBoardCells.contains(cell) || ((taken | barred) & bitOf(cell)) != 0) continue;
                // Long branches grow from the newest room, and short ones from the route.
                const bool suits = longBranch ? parent + 1 == static_cast<int>(board.rooms.size())
                                              : parent < board.routeLength;
                const bool alone = std::has_single_bit(beside(bitOf(cell)) & taken);
                const int weight = (suits ? kSuitedWeight : 1) * (alone ? kLoneWeight : 1);
                spots.push_back({cell, parent, weight});
                total += weight;
            }
        }
        if (spots.empty()) break;
        auto spot = spots.begin();
        for (int roll = random.below(total); roll >= spot->weight; ++spot) roll -= spot->weight;
        board.rooms.push_back({spot->cell, CellKind::Side, 0, spot->parent});
        taken |= bitOf(spot->cell);
        build.record({Event::Kind::SideRoom, Rect::of(spot->cell), spot->parent});
    }
    build.warnIfShort(
        {WarningKind::SideRooms, "side_rooms", build.recipe.sideRooms, added, Advice::SideRoomsNeedCells});
}

void openDoors(Board& board) {
    const int goal = board.routeLength - 1;
    // The goal opens onto the exit, the room before it and at most one more: the latest of the route's
    // rooms beside it, since that cuts the route short least.
    int extra = -1;
    for (const Point step : kSteps) {
        const int other = board.roomAt(board.rooms[goal].cell + step);
        if (other < goal - 1) extra = std::max(extra, other);
    }
    for (int id = 0; id < static_cast<int>(board.rooms.size()); ++id) {
        for (size_t side = 0; side < 4; ++side) {
            const Point cell = board.rooms[id].cell + kSteps[side];
            const int other = board.roomAt(cell);
            const int besideGoal = id == goal ? other : id;
            const bool allowed =
                (id != goal && other != goal) || besideGoal == goal - 1 || besideGoal == extra;
            if ((other >= 0 && allowed) || (id == goal && cell == board.exit))
                board.rooms[id].doors |= 1U << side;
        }
    }
}

void deriveRooms(const Build& build, const Board& board) {
    build.stage("Derive the tiles");
    const Recipe& recipe = build.recipe;
    const Point pitch = boardPitch(recipe);
    for (const BoardRoom& room : board.rooms) {
        Random random(deriveSeed(build.seed, Stream::BoardRooms, room.cell.y * kBoardSide + room.cell.x));
        const int width = random.between(recipe.roomWidthMin, recipe.roomWidthMax);
        const int height = random.between(recipe.roomHeightMin, recipe.roomHeightMax);
        build.addRoom({room.cell.x * pitch.x + pitch.x / 2 - width / 2,
                       room.cell.y * pitch.y + pitch.y / 2 - height / 2, width, height});
    }
}

void deriveCorridors(const Build& build, const Board& board) {
    for (RoomId id = 1; id < static_cast<int>(board.rooms.size()); ++id) {
        for (size_t side = 0; side < 4; ++side) {
            const RoomId other = board.roomAt(board.rooms[id].cell + kSteps[side]);
            if (!board.rooms[id].opens(side) || other < 0 || other > id) continue;
            const Rect a = build.map.rooms[other];
            const Rect b = build.map.rooms[id];
            build.dig(
                build.addLink(other, id, other == board.rooms[id].parent ? LinkKind::Tree : LinkKind::Loop),
                std::array{a.center(), b.center()});
            // The door goes in the wall of the room on the right or below, so that no two doors touch.
            const Rect second = side < 2 ? a : b;
            const Point door = side % 2 == 0 ? Point{second.x - 1, second.center().y}
                                             : Point{second.center().x, second.y - 1};
            if (!build.recipe.tidy || leavesDoorsApart(build.map, door))
                build.carve(Rect::of(door), Tile::Door);
        }
    }
}

/// The exit is not dug: its entity stands on the goal room's wall, on the side of the exit cell.
void markExit(const Build& build, const Board& board) {
    const Rect room = build.map.rooms[board.routeLength - 1];
    Point wall = room.center();
    while (room.contains(wall)) wall = wall + board.exit - board.rooms[board.routeLength - 1].cell;
    build.map.entities.push_back({EntityKind::Exit, wall});
}

}  // namespace

void makeBoardOf(const Build& build, std::span<const Point> walk) {
    Board& board = build.map.board.emplace(boardOf(walk));
    addSideRooms(build, board);
    openDoors(board);
    deriveRooms(build, board);
    deriveCorridors(build, board);
    markExit(build, board);
    setEnds(build, build.map.rooms[0].center(), build.map.rooms[board.routeLength - 1].center());
}

}  // namespace wrn
