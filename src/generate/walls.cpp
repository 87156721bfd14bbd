#include "generate/walls.hpp"

#include "generate/generators.hpp"

namespace wrn {
namespace {

/// Whether the open tile `from` meets the tile below it and `dx` across only at their corner.
bool meetsAtCorner(const BitGrid& open, Point from, int dx) {
    return open[from + Point{dx, 1}] && !open[from + Point{dx, 0}] && !open[from + Point{0, 1}];
}

class WallMender {
public:
    WallMender(const Build& build, const BitGrid& kept)
        : build_(build), tiles_(build.map.tiles), kept_(kept) {}

    bool run() {
        for (dug_ = true; dug_;) {
            build_.cancel.check();
            dug_ = stuck_ = false;
            tiles_.open.forEach([this](Point tile) {
                for (const int dx : {-1, 1}) {
                    if (build_.recipe.tidy && meetsAtCorner(tiles_.open, tile, dx)) mendCorner(tile, dx);
                }
                for (const Point step : {kSteps[0], kSteps[1]}) mendThinWall(tile, step);
            });
        }
        return !stuck_;
    }

private:
    void mendCorner(Point tile, int dx) {
        const Point across = tile + Point{dx, 0};
        dig(Rect::of(kept_[across] ? tile + Point{0, 1} : across), tile, tile + Point{dx, 1});
    }

    void mendThinWall(Point tile, Point step) {
        for (int walls = 1; walls < build_.recipe.wallThickness && !tiles_.open[tile + step]; ++walls) {
            const Point beyond = tile + step * (walls + 1);
            if (tiles_.walkable(beyond)) return dig(Rect::spanning(tile + step, beyond - step), tile, beyond);
        }
    }

    /// Digs the wall between the open tiles `a` and `b`.
    void dig(Rect wall, Point a, Point b) {
        if (kept_.any(wall)) {
            const std::vector<Room>& rooms = build_.map.rooms;
            stuck_ = stuck_ || std::none_of(rooms.begin(), rooms.end(), [&](const Room& room) {
                         return room.contains(Rect::spanning(a, b));
                     });
            return;
        }
        const bool cave = generatorOf(build_.recipe).traits.cellular && tiles_.floor[a] && tiles_.floor[b];
        build_.carve(wall, cave ? Tile::Floor : Tile::Corridor);
        dug_ = true;
    }

    const Build& build_;
    const Tiles& tiles_;
    const BitGrid& kept_;
    bool dug_ = false;
    bool stuck_ = false;
};

}  // namespace

bool mendWalls(const Build& build, const BitGrid& kept) {
    if (!build.recipe.tidy && build.recipe.wallThickness == 1) return true;
    build.stage("Mend walls");
    return WallMender(build, kept).run();
}

bool hasDiagonalGap(const BitGrid& open, Rect area) {
    bool found = false;
    forEachTile(area.clipped(open.bounds().grown(-1)), [&](Point tile) {
        found = found || (open[tile] && (meetsAtCorner(open, tile, -1) || meetsAtCorner(open, tile, 1)));
    });
    return found;
}

}  // namespace wrn
