#include "analysis/clearance.hpp"

#include <algorithm>
#include <vector>

namespace wrn {
namespace {

/// For each tile, the side of the largest open square that has its top left corner there. That is one more
/// than the least of the sides to its right, below it, and diagonally between those two.
Grid<uint8_t> largestSquares(const BitGrid& open) {
    Grid<uint8_t> sides(open.width() + 1, open.height() + 1);  // The last row and column stay 0.
    for (int y = open.height() - 1; y >= 0; --y) {
        for (int x = open.width() - 1; x >= 0; --x) {
            if (!open[{x, y}]) continue;
            const int least =
                std::min({sides[Point{x + 1, y}], sides[Point{x, y + 1}], sides[Point{x + 1, y + 1}]});
            sides[Point{x, y}] = static_cast<uint8_t>(std::min(least + 1, kMaxClearance));
        }
    }
    return sides;
}

BitGrid squeezableTiles(const Dungeon& map) {
    BitGrid tiles = map.tiles.doors;
    const auto add = [&](Rect area, const BitGrid& among) {
        forEachTile(area, [&](Point tile) {
            if (among[tile]) tiles.set(tile);
        });
    };
    for (const Rect neck : map.necks) add(neck, map.tiles.open);
    for (const Room& room : map.rooms) {
        if (room.drawn()) add(room, map.tiles.floor);
    }
    return tiles;
}

/// A search over the places where a creature of one size can be: spread over a square, which goes by its top
/// left corner, or squeezed onto one tile.
class CreatureSearch {
public:
    CreatureSearch(const Grid<uint8_t>& squares, BitGrid squeezable, int side)
        : squares_(squares),
          side_(side),
          unseenTiles_(std::move(squeezable)),
          seenSquares_(squares.width(), squares.height()) {}

    bool connects(Point start, Point goal, Cancel cancel) {
        reachTiles(Rect::of(start));
        reachSquares(cornersCovering(start));
        while (!tiles_.empty() || !corners_.empty()) {
            cancel.check();
            const bool squeezed = !tiles_.empty();
            std::vector<Point>& todo = squeezed ? tiles_ : corners_;
            const Point at = todo.back();
            todo.pop_back();
            const Rect body = squeezed ? Rect::of(at) : Rect{at.x, at.y, side_, side_};
            if (body.contains(goal)) return true;
            for (const Rect near : widenedEachWay(body)) reachTiles(near);
            for (const Rect near : widenedEachWay(squeezed ? cornersCovering(at) : Rect::of(at)))
                reachSquares(near);
        }
        return false;
    }

private:
    /// Together, these are the area and the tiles beside it, without the four at its corners.
    static std::array<Rect, 2> widenedEachWay(Rect area) {
        return {{{area.x - 1, area.y, area.width + 2, area.height},
                 {area.x, area.y - 1, area.width, area.height + 2}}};
    }

    Rect cornersCovering(Point tile) const { return {tile.x - side_ + 1, tile.y - side_ + 1, side_, side_}; }

    void reachTiles(Rect area) {
        area = area.clipped(unseenTiles_.bounds());
        if (!unseenTiles_.any(area)) return;
        forEachTile(area, [&](Point tile) {
            if (unseenTiles_[tile]) tiles_.push_back(tile);
            unseenTiles_.clear(tile);
        });
    }

    void reachSquares(Rect corners) {
        forEachTile(corners.clipped(squares_.bounds()), [&](Point corner) {
            if (squares_[corner] < side_ || seenSquares_[corner]) return;
            seenSquares_.set(corner);
            corners_.push_back(corner);
        });
    }

    const Grid<uint8_t>& squares_;
    int side_;
    BitGrid unseenTiles_;
    BitGrid seenSquares_;
    // Reached, and not yet left.
    std::vector<Point> tiles_;
    std::vector<Point> corners_;
};

}  // namespace

int clearanceOf(const Dungeon& map, Cancel cancel) {
    if (map.pathLength == kNoPath) return 0;
    const Grid<uint8_t> squares = largestSquares(map.tiles.open);
    const BitGrid squeezable = squeezableTiles(map);
    // A smaller creature goes wherever a larger one does, so the limit is found by bisection.
    int passes = 1;
    int fails = kMaxClearance + 1;
    while (fails - passes > 1) {
        const int side = (passes + fails) / 2;
        (CreatureSearch(squares, squeezable, side).connects(map.start, map.goal, cancel) ? passes : fails) =
            side;
    }
    return passes;
}

}  // namespace wrn
