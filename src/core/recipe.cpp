#include "core/recipe.hpp"

#include "core/board.hpp"

namespace wrn {

StartCell startCellAt(Point cell) {
    return static_cast<StartCell>(1 + cell.y * kBoardSide + cell.x);
}

std::optional<Point> cellOf(StartCell start) {
    if (start == StartCell::Drawn) return std::nullopt;
    const int index = static_cast<int>(start) - 1;
    return Point{index % kBoardSide, index / kBoardSide};
}

Point cornerRoomSize(const Recipe& r) {
    return {std::min(r.cornerWidth, (r.width - 2 - r.gap) / 2),
            std::min(r.cornerHeight, (r.height - 2 - r.gap) / 2)};
}

}  // namespace wrn
