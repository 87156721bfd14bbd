#include "serial/map_text.hpp"

#include "core/text.hpp"

namespace wrn {

std::string mapText(const Dungeon& map) {
    std::string text;
    for (int y = 0; y < map.tiles.height(); ++y) text += map.tiles.row(y) + '\n';
    for (const Entity& entity : map.entities) {
        if (entity.kind != EntityKind::Exit)
            text[entity.at.y * (map.tiles.width() + 1) + entity.at.x] = symbolOf(entity);
    }
    return text;
}

std::string boardText(const Board& board) {
    std::string text;
    forEachTile(kBoardCells, [&](Point cell) {
        text += cat(symbolOf(board.kindAt(cell)), cell.x + 1 < kBoardSide ? ' ' : '\n');
    });
    text += '\n';
    for (const BoardRoom& room : board.rooms) {
        std::vector<std::string> doors;
        for (size_t side = 0; side < 4; ++side) {
            const Point cell = room.cell + kSteps[side];
            if (room.opens(side))
                doors.push_back(
                    cat(kSideNames[side], ' ', cellId(cell), cell == board.exit ? " (exit)" : ""));
        }
        text += cat(cellId(room.cell), ' ', nameOf(room.kind), ": ", join(doors, ", "), '\n');
    }
    return text;
}

}  // namespace wrn
