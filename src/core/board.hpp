#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"

namespace wrn {

inline constexpr int kBoardSide = 8;
inline constexpr Rect kBoardCells{0, 0, kBoardSide, kBoardSide};

enum class CellKind : uint8_t { Unused, Start, Main, Side, Goal, Exit };

constexpr std::string_view nameOf(CellKind kind) {
    return std::array{"unused", "start", "main", "side", "goal", "exit"}[static_cast<size_t>(kind)];
}
constexpr std::string_view symbolOf(CellKind kind) {
    return std::array{"□", "▲", "■", "◆", "▼", "◯"}[static_cast<size_t>(kind)];
}

/// "C4" for (2, 3).
inline std::string cellId(Point cell) {
    return {static_cast<char>('A' + cell.x), static_cast<char>('1' + cell.y)};
}

struct BoardRoom {
    Point cell;
    CellKind kind = CellKind::Main;
    unsigned doors = 0;  ///< A bit for each of kSteps.
    int parent = -1;     ///< The room that it was reached from.

    bool opens(size_t side) const { return ((doors >> side) & 1U) != 0; }
    bool operator==(const BoardRoom&) const = default;
};

/// A board map as cells and doors. Its tiles are derived from this.
struct Board {
    std::vector<BoardRoom> rooms;  ///< As `Dungeon::rooms`: the route in order, then the side rooms.
    int routeLength = 0;
    Point exit{-1, -1};

    /// The index of the room on a cell, or -1.
    int roomAt(Point cell) const {
        for (size_t i = 0; i < rooms.size(); ++i) {
            if (rooms[i].cell == cell) return static_cast<int>(i);
        }
        return -1;
    }
    CellKind kindAt(Point cell) const {
        if (const int room = roomAt(cell); room >= 0) return rooms[room].kind;
        return cell == exit ? CellKind::Exit : CellKind::Unused;
    }

    bool operator==(const Board&) const = default;
};

}  // namespace wrn
