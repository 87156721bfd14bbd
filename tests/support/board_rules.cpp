#include <set>

#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

void checkRoute(const Dungeon& map, const Board& board) {
    const Recipe& r = map.recipe;
    const Point start = board.rooms[0].cell;
    const bool edge = start.x % 7 == 0 || start.y % 7 == 0;
    const bool center = start.x >= 2 && start.x <= 5 && start.y >= 2 && start.y <= 5;
    const bool inArea = std::array{edge || center, edge, center, true}[static_cast<size_t>(r.startArea)];
    const int named = static_cast<int>(r.startCell);
    demand((r.floor > 1 && r.startOnExit) || (named == 0 ? inArea : named == 1 + start.x + 8 * start.y),
           "the start is on its cell, or in its area");
    const int added = r.routeGrowth * floorsGrown(map);
    demand((board.routeLength >= r.routeLengthMin + added || board.routeLength == 63) &&
               board.routeLength <= r.routeLengthMax + added,
           "the route's length is in range");

    std::set<std::string> cells{cellId(board.exit)};
    for (const BoardRoom& room : board.rooms)
        demand(kBoardCells.contains(room.cell) && cells.insert(cellId(room.cell)).second,
               "one room for each cell");
    for (int i = 1; i < board.routeLength; ++i)
        demand(manhattan(board.rooms[i - 1].cell, board.rooms[i].cell) == 1, "the route is a walk");
    const Point goal = board.rooms[board.routeLength - 1].cell;
    demand(kBoardCells.contains(board.exit) && manhattan(board.exit, goal) == 1,
           "the exit is beside the goal");
    demand(board.kindAt(start) == CellKind::Start && board.kindAt(goal) == CellKind::Goal,
           "the route's ends are marked");

    const int sides = static_cast<int>(board.rooms.size()) - board.routeLength;
    demandAllOrWarning(map, "too_few_side_rooms", onFloorOf(map, r.sideRooms, r.roomCountGrowth, 61), sides);
    for (const BoardRoom& room : std::span(board.rooms).last(sides)) {
        demand(room.kind == CellKind::Side && manhattan(room.cell, goal) > 1,
               "no side room is beside the goal");
    }
}

}  // namespace

void checkBoard(const Dungeon& map, const Board& board, const Rows& rows) {
    checkRoute(map, board);
    checkNoDiagonalGap(map, rows);
    const int goal = board.routeLength - 1;
    const Point pitch{map.tiles.width() / 8, map.tiles.height() / 8};
    int goalDoors = 0;
    for (int id = 0; id < static_cast<int>(board.rooms.size()); ++id) {
        const BoardRoom& room = board.rooms[id];
        const Point center = map.rooms[id].center();
        demand(Point{center.x / pitch.x, center.y / pitch.y} == room.cell, "a room lies in its cell");
        for (size_t side = 0; side < 4; ++side) {
            const int other = board.roomAt(room.cell + kSteps[side]);
            Point wall = center;
            while (map.rooms[id].contains(wall)) wall = wall + kSteps[side];
            demand(isOpen(rows, wall) == (room.opens(side) && other >= 0),
                   "the tiles have the board's doors, and the exit is not dug");
            if (other < 0) {
                const bool exit = id == goal && room.cell + kSteps[side] == board.exit;
                demand(room.opens(side) == exit, "only the goal opens onto the exit");
                demand(!exit || map.entities[0] == Entity{EntityKind::Exit, wall},
                       "the exit is at the goal's wall");
                continue;
            }
            demand(room.opens(side) == board.rooms[other].opens((side + 2) % 4), "a door has two sides");
            demand(room.opens(side) || other == goal || (id == goal && other != goal - 1),
                   "neighbours have doors");
            goalDoors += int{id == goal && room.opens(side)};
        }
    }
    demand(goalDoors <= 2, "the goal has at most one extra door");
    demand(map.start == map.rooms[0].center() && map.goal == map.rooms[goal].center(),
           "the tiles have the board's ends");
}

}  // namespace wrn::oracle
