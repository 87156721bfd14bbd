#pragma once

#include <string>
#include <string_view>

#include "core/grid.hpp"

namespace wrn {

/// The numbers are those of the CSV format and the C interface.
enum class Tile : uint8_t { Wall = 0, Floor = 1, Corridor = 2, Door = 3 };

constexpr char symbolOf(Tile tile) {
    return std::string_view("#.,+")[static_cast<size_t>(tile)];
}
constexpr std::string_view nameOf(Tile tile) {
    return std::array{"wall", "floor", "corridor", "door"}[static_cast<size_t>(tile)];
}

/// A map's tiles as three bit planes, so that most questions are answered 64 tiles at a time.
struct Tiles {
    BitGrid open;   ///< All but wall.
    BitGrid floor;  ///< Room or cave floor; a subset of `open`.
    BitGrid doors;  ///< A subset of `open`, apart from `floor`.

    void reset(int width, int height) {
        open.reset(width, height);
        floor.reset(width, height);
        doors.reset(width, height);
    }

    int width() const { return open.width(); }
    int height() const { return open.height(); }
    Rect bounds() const { return open.bounds(); }
    /// False outside the map.
    bool walkable(Point p) const { return open.has(p); }

    Tile operator[](Point p) const {
        if (!open[p]) return Tile::Wall;
        if (floor[p]) return Tile::Floor;
        return doors[p] ? Tile::Door : Tile::Corridor;
    }

    /// Sets an area to `tile`, except that corridor only replaces wall.
    void carve(Rect area, Tile tile) {
        switch (tile) {
            case Tile::Wall:
                open.erase(area);
                floor.erase(area);
                break;
            case Tile::Floor:
                open.fill(area);
                floor.fill(area);
                break;
            case Tile::Corridor: open.fill(area); break;
            case Tile::Door:
                floor.erase(area);
                doors.fill(area);
                break;
        }
    }

    /// Writes the symbols of a row's tiles.
    void writeRow(int y, char* symbols) const;
    std::string row(int y) const;

    bool operator==(const Tiles&) const = default;
};

}  // namespace wrn
