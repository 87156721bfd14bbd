#include "support/survey.hpp"

#include <algorithm>

namespace wrn::oracle {
namespace {

Symbols turnedClockwise(const Symbols& symbols) {
    Symbols result(symbols[0].size());
    for (size_t x = 0; x < result.size(); ++x) {
        for (size_t y = symbols.size(); y-- > 0;) result[x].push_back(symbols[y][x]);
    }
    return result;
}

/// Marks with `o` the tiles along which a creature of any size may squeeze.
Rows squeezableTiles(const Dungeon& map, const Rows& rows) {
    Rows marked = rows;
    const auto mark = [&](Point p) {
        if (isOpen(rows, p)) marked[p.y][p.x] = 'o';
    };
    for (std::string& row : marked) std::replace(row.begin(), row.end(), '+', 'o');
    for (const Rect neck : map.necks) forEachTile(neck, mark);
    for (const Room& room : map.rooms) {
        if (room.drawn()) forEachTile(room, mark);
    }
    return marked;
}

}  // namespace

Symbols turned(const Drawing& drawing, int orientation) {
    Symbols symbols;
    for (const std::string& text : drawing.rows) {
        std::vector<std::string>& row = symbols.emplace_back();
        for (const char byte : text) {
            if ((byte & 0xC0) != 0x80) row.emplace_back();
            row.back() += byte == ' ' ? '#' : byte;
        }
        if (orientation >= 4) std::reverse(row.begin(), row.end());
    }
    for (int turn = 0; turn < orientation % 4; ++turn) symbols = turnedClockwise(symbols);
    return symbols;
}

Symbols symbolsOf(const Dungeon& map, const Room& room) {
    return turned(map.settings.design->shapes.at(room.shape).drawing(), room.orientation);
}

std::vector<Entity> marksOf(const Dungeon& map) {
    std::vector<Entity> things;
    for (const Room& room : map.rooms) {
        if (!room.drawn()) continue;
        const Symbols symbols = symbolsOf(map, room);
        for (const Mark& mark : map.shapeOf(room)->drawing().marks) {
            forEachTile(room, [&](Point p) {
                if (symbols.at(p.y - room.y).at(p.x - room.x) == mark.symbol)
                    things.push_back({mark.kind, p, mark.level, -1, mark.name});
            });
        }
    }
    return things;
}

bool isInDrawnRoom(const Dungeon& map, Rect area) {
    return std::any_of(map.rooms.begin(), map.rooms.end(),
                       [&](const Room& room) { return room.drawn() && room.contains(area); });
}

const Room* roomHolding(const Dungeon& map, Point tile) {
    for (const Room& room : map.rooms) {
        if (room.contains(tile)) return &room;
    }
    return nullptr;
}

RoomRole roleAskedOf(const Dungeon& map, const Room& room) {
    const Design& design = *map.settings.design;
    if (room.flowRoom >= 0)
        return {.randomContents = design.flowInForce().rooms.at(room.flowRoom).randomContents};
    if (room.pin >= 0) return design.roleOf(design.pins.at(room.pin));
    return room.special >= 0 ? design.specialRooms.at(room.special).role : RoomRole();
}

std::vector<Opening> openingsIn(const Rows& rows, Rect room) {
    std::vector<Opening> openings;
    for (const Point outward : kSteps) {
        forEachTile(room, [&](Point inside) {
            const Point outside = inside + outward;
            if (room.contains(outside) || !isOpen(rows, inside) || !isOpen(rows, outside)) return;
            if (openings.empty() || openings.back().outward != outward ||
                manhattan(openings.back().outside.back(), outside) > 1)
                openings.push_back({outward, {}});
            openings.back().outside.push_back(outside);
        });
    }
    return openings;
}

bool endsBlind(const Dungeon& map, const Rows& rows, Rect room) {
    return openingsIn(rows, room).size() == 1 && !room.contains(map.start) && !room.contains(map.goal);
}

Rows walledUp(Rows rows, Rect area) {
    forEachTile(area, [&](Point p) { rows[p.y][p.x] = '#'; });
    return rows;
}

int stepsBetween(const Rows& rows, Point from, Point to) {
    return stepsFrom(rows, from)[to.y][to.x];
}

std::vector<std::vector<Point>> regionsOf(Rows rows, std::string_view symbols) {
    std::vector<std::vector<Point>> regions;
    const auto take = [&](Point p) {
        if (rows[p.y][p.x] == '#' || symbols.find(rows[p.y][p.x]) == std::string_view::npos) return false;
        rows[p.y][p.x] = '#';
        return true;
    };
    forEachTile({0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, [&](Point first) {
        if (!take(first)) return;
        std::vector<Point>& region = regions.emplace_back(1, first);
        for (size_t i = 0; i < region.size(); ++i) {
            for (const Point step : kSteps) {
                if (take(region[i] + step)) region.push_back(region[i] + step);
            }
        }
    });
    return regions;
}

std::vector<Point> surroundingsOf(const Dungeon& map, const Rows& rows, Point tile) {
    std::vector<Point> tiles;
    if (const Room* room = roomHolding(map, tile)) {
        forEachTile(*room, [&](Point p) { tiles.push_back(p); });
        return tiles;
    }
    const Steps steps = stepsFrom(rows, tile);
    forEachTile(Rect::of(tile).grown(4).clipped(map.tiles.bounds()), [&](Point p) {
        if (steps[p.y][p.x] >= 0 && steps[p.y][p.x] <= 4) tiles.push_back(p);
    });
    return tiles;
}

bool isSeenFromStart(const Dungeon& map, const Rows& rows, Point tile) {
    const int radius = map.settings.sightRadius;
    const Point away = tile - map.start;
    const int depth = std::max(std::abs(away.x), std::abs(away.y));
    if (map.settings.sight == SightShape::Square) return depth <= radius;
    if (map.settings.sight == SightShape::Diamond) return manhattan(tile, map.start) <= radius;
    if (squaredDistance(tile, map.start) > radius * (radius + 1)) return false;
    for (int step = 1; step < depth; ++step) {
        // The line passes this point, in units of one `depth`th of a tile. A half is rounded both ways.
        const Point on = map.start * depth + away * step;
        for (const int half : {depth - 1, depth}) {
            if (!isOpen(rows, {(2 * on.x + half) / (2 * depth), (2 * on.y + half) / (2 * depth)}))
                return false;
        }
    }
    return true;
}

Rows reachOfSquare(const Dungeon& map, const Rows& rows, int side) {
    const Rect bounds = map.tiles.bounds();
    Rows reach = rows;
    Rows tightLeft = squeezableTiles(map, rows);
    Grid<char> tried(bounds.width, bounds.height);  // By a square's top left corner.
    std::vector<Point> squares;
    std::vector<Point> tightTiles;

    const auto standAt = [&](Point corner) {
        const Rect square{corner.x, corner.y, side, side};
        if (!bounds.contains(corner) || tried[corner] != 0 || !bounds.contains(square)) return;
        tried[corner] = 1;
        for (int y = square.y; y <= square.bottom(); ++y) {
            if (std::string_view(rows[y]).substr(square.x, side).find('#') != std::string_view::npos) return;
        }
        squares.push_back(corner);
    };
    const auto squeezeTo = [&](Point tile) {
        if (tightLeft[tile.y][tile.x] != 'o') return;
        tightLeft[tile.y][tile.x] = '#';
        tightTiles.push_back(tile);
    };
    const auto cover = [&](Point tile) {
        squeezeTo(tile);
        if (isOpen(rows, tile)) forEachTile({tile.x - side + 1, tile.y - side + 1, side, side}, standAt);
    };

    cover(map.start);
    while (!squares.empty() || !tightTiles.empty()) {
        const bool tight = squares.empty();
        std::vector<Point>& todo = tight ? tightTiles : squares;
        const Point at = todo.back();
        todo.pop_back();
        if (tight) {
            reach[at.y][at.x] = 'o';
            for (const Point step : {Point{}, kSteps[0], kSteps[1], kSteps[2], kSteps[3]}) cover(at + step);
            continue;
        }
        for (const Point step : kSteps) standAt(at + step);
        forEachTile({at.x, at.y, side, side}, [&](Point p) {
            if (reach[p.y][p.x] == 'o') return;
            reach[p.y][p.x] = 'o';
            for (const Point step : {Point{}, kSteps[0], kSteps[1], kSteps[2], kSteps[3]})
                squeezeTo(p + step);
        });
    }
    return reach;
}

}  // namespace wrn::oracle
