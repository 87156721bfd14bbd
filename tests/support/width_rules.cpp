#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

void checkWallThickness(const Dungeon& map, const Rows& rows) {
    const Rect bounds = map.tiles.bounds();
    forEachTile(bounds, [&](Point p) {
        if (!isOpen(rows, p)) return;
        for (const Point step : {kSteps[0], kSteps[1]}) {
            if (isOpen(rows, p + step)) continue;
            for (int walls = 1; walls < map.recipe.wallThickness; ++walls) {
                const Point beyond = p + step * (walls + 1);
                if (!bounds.contains(beyond) || !isOpen(rows, beyond)) continue;
                demand(isInDrawnRoom(map, Rect::spanning(p, beyond)),
                       "no wall is thinner than wall_thickness", p + step);
                break;
            }
        }
    });
}

/// Whether a drawn room lets fewer tiles than the widest corridor has be opened beside this one.
bool isNarrowEntrance(const Dungeon& map, Point tile, Point across) {
    const Room* room = roomHolding(map, tile);
    if (room == nullptr || !room->drawn()) return false;
    const Symbols symbols = symbolsOf(map, *room);
    const bool hasEntrances =
        std::any_of(symbols.begin(), symbols.end(), [](const auto& row) { return holds(row, "+"); });
    const auto joins = [&](Point p) {
        if (!room->contains(p)) return false;
        const std::string& symbol = symbols[p.y - room->y][p.x - room->x];
        return hasEntrances ? symbol == "+" : symbol != "#";
    };
    int width = 1;
    for (Point p = tile + across; joins(p); p = p + across) ++width;
    for (Point p = tile - across; joins(p); p = p - across) ++width;
    return joins(tile) && (width == 1 || width < widestCorridor(map.recipe));
}

void checkNeck(const Dungeon& map, const Rows& rows, Rect neck) {
    demand(std::min(neck.width, neck.height) == 1 && neck.area() == map.recipe.wallThickness,
           "a neck is one tile wide and wall_thickness long", neck.corner());
    const Point last{neck.right(), neck.bottom()};
    const Point along = isOpen(rows, neck.corner() - kSteps[0]) ? kSteps[0] : kSteps[1];
    const Point across{along.y, along.x};
    bool hasDoor = false;
    forEachTile(neck, [&](Point p) {
        demand(isOpen(rows, p - along) && isOpen(rows, p) && isOpen(rows, p + along) &&
                   !isOpen(rows, p + across) && !isOpen(rows, p - across),
               "a neck leads straight between two walls", p);
        hasDoor = hasDoor || rows[p.y][p.x] == '+';
    });
    demand(hasDoor || isNarrowEntrance(map, neck.corner() - along, across) ||
               isNarrowEntrance(map, last + along, across),
           "a neck has a door or a narrow entrance", neck.corner());
}

}  // namespace

void checkWidths(const Dungeon& map, const Rows& rows) {
    const Recipe& r = map.recipe;
    demand(isSpacious(r) || map.necks.empty(), "only wide corridors and thick walls have necks");
    if (!isSpacious(r)) return;
    for (const Rect neck : map.necks) checkNeck(map, rows, neck);
    checkWallThickness(map, rows);
    demand(reachOfSquare(map, rows, r.corridorWidth)[map.goal.y][map.goal.x] == 'o',
           "a square of corridor_width walks from the start to the goal");
    const int narrowest = std::min(r.corridorWidth, r.sideCorridorWidth);
    const Rows reach = reachOfSquare(map, rows, narrowest);
    for (const Room& room : map.rooms) {
        demand(room.drawn() || std::min(room.width, room.height) >= r.corridorWidth,
               "rooms are as wide as the corridors", room.corner());
        demand(isMadeBy(map, "caves") || reach[room.anchor.y][room.anchor.x] == 'o',
               "a square of side_corridor_width walks to every room", room.anchor);
    }
}

}  // namespace wrn::oracle
