#include <algorithm>
#include <set>
#include <utility>

#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

using RoomPairs = std::set<std::pair<int, int>>;  ///< The lower number first.

/// The pairs in which one room is sure to be among the eight nearest of the other, however ties are broken.
RoomPairs nearPairsOf(const std::vector<Room>& rooms) {
    RoomPairs pairs;
    for (int a = 0; a < static_cast<int>(rooms.size()); ++a) {
        std::vector<std::pair<int, int>> others;  // Distance and room.
        for (int b = 0; b < static_cast<int>(rooms.size()); ++b) {
            if (b != a) others.emplace_back(manhattan(rooms[a].center(), rooms[b].center()), b);
        }
        std::sort(others.begin(), others.end());
        for (const auto& [distance, b] : others) {
            if (others.size() > 8 && distance >= others[8].first) break;
            pairs.insert(std::minmax(a, b));
        }
    }
    return pairs;
}

/// Whether a straight corridor could still be dug from room `a` in the direction of `step` to room `b`, with
/// a wall between it and every other room and corridor.
bool leavesStraightWay(const Dungeon& map, const Rows& rows, Rect a, Rect b, Point step) {
    const auto isClear = [&](Point tile) {
        bool clear = map.tiles.bounds().grown(-1).contains(tile) &&
                     std::none_of(map.rooms.begin(), map.rooms.end(), [&](Rect room) {
                         return room != a && room != b && room.grown(1).contains(tile);
                     });
        forEachTile(Rect::of(tile).grown(1),
                    [&](Point p) { clear = clear && (rows[p.y][p.x] == '#' || rows[p.y][p.x] == '.'); });
        return clear;
    };
    bool found = false;
    forEachTile(a, [&](Point inside) {
        if (a.contains(inside + step) || !isOpen(rows, inside)) return;
        Point at = inside + step;
        while (!b.contains(at) && isClear(at)) at = at + step;
        found = found || (b.contains(at) && isOpen(rows, at));
    });
    return found;
}

/// A warning does not excuse too few loop links: no pair of rooms may be left that could have taken one.
void checkNoLoopIsLeft(const Dungeon& map, const Rows& rows, const RoomPairs& linked) {
    const bool routed = map.recipe.corridor == Corridor::Routed;
    if (!routed && map.recipe.loopChoice == LoopChoice::Random) {
        return demand(linked.size() == map.rooms.size() * (map.rooms.size() - 1) / 2,
                      "random loop links run out only when all pairs are linked");
    }
    if (routed && map.recipe.chokepoints > 0) return;  // Any one link may have cost a chokepoint.
    for (const auto& [a, b] : nearPairsOf(map.rooms)) {
        if (linked.contains({a, b})) continue;
        demand(routed, "short loop links run out only when all near pairs are linked");
        for (const Point step : kSteps) {
            demand(!leavesStraightWay(map, rows, map.rooms[a], map.rooms[b], step),
                   "routed loop links run out only when no near pair has a clean, straight way");
        }
    }
}

/// Corridors in which one tile, if walled up, parts the start from the goal. Bends and doors are of one
/// corridor.
int cuttingCorridors(const Dungeon& map, Rows rows) {
    const Steps steps = stepsFrom(rows, map.goal);
    int corridors = 0;
    bool counted = false;
    for (Point at = map.start; at != map.goal;) {
        at = at + *std::find_if(kSteps.begin(), kSteps.end(), [&](Point d) {
                 return steps[at.y + d.y][at.x + d.x] == steps[at.y][at.x] - 1;
             });
        const auto ways =
            std::count_if(kSteps.begin(), kSteps.end(), [&](Point d) { return isOpen(rows, at + d); });
        char& tile = rows[at.y][at.x];
        if (tile == '.') counted = false;
        if (tile == '.' || (counted && ways == 2)) continue;
        const char was = std::exchange(tile, '#');
        corridors += int{stepsFrom(rows, map.start)[map.goal.y][map.goal.x] < 0};
        tile = was;
        counted = true;
    }
    return corridors;
}

void checkRouted(const Dungeon& map, const Rows& rows, int loopLinks) {
    checkCleanCorridors(map, rows, loopLinks);
    const bool wide = widestCorridor(map.recipe) > 1;
    if (map.recipe.chokepoints == 0 || wide) return;  // No one tile cuts a wide corridor.
    const Warning* warning = warningOf(map, "too_few_chokepoints");
    demand(cuttingCorridors(map, rows) >= (warning == nullptr ? map.recipe.chokepoints : warning->got),
           "the chokepoints are there, or as many as the warning says");
}

}  // namespace

void checkCleanCorridors(const Dungeon& map, const Rows& rows, int loops) {
    const std::map<std::string, double> measured = metricsOf(map);
    demand(measured.at("breaches") == 0, "routed corridors breach nothing");
    demand(measured.at("loops") == loops, "routed corridors make only the planned loops");
    for (const Rect room : map.rooms) {
        const Rect ring = room.grown(1);
        for (const Point corner : {ring.corner(), Point{ring.right(), ring.y}, Point{ring.x, ring.bottom()},
                                   Point{ring.right(), ring.bottom()}}) {
            demand(!isOpen(rows, corner), "no room's corner is opened", corner);
        }
    }
    const bool wide = widestCorridor(map.recipe) > 1;
    forEachTile(map.tiles.bounds().grown(-1), [&](Point p) {
        const auto dug = [&](int dx, int dy) {
            return rows[p.y + dy][p.x + dx] == ',' || rows[p.y + dy][p.x + dx] == '+';
        };
        demand(wide || !(dug(0, 0) && dug(1, 0) && dug(0, 1) && dug(1, 1)),
               "there is no 2x2 block of corridor");
    });
    checkNoDiagonalGap(map, rows);
}

void checkLinks(const Dungeon& map, const Rows& rows) {
    const int rooms = static_cast<int>(map.rooms.size());
    RoomPairs linked;
    int loops = 0;
    for (const Link& link : map.links) {
        demand(link.from != link.to && linked.insert(std::minmax(link.from, link.to)).second,
               "links join rooms not yet linked");
        loops += int{link.kind == LinkKind::Loop};
    }
    demand(static_cast<int>(map.links.size()) - loops == rooms - 1, "pairing makes a tree");
    const Amount asked{100LL * map.recipe.loopLinks + 1LL * rooms * map.recipe.loopPercent};
    demandAllOrWarning(map, "too_few_loop_links", asked, loops);
    // A design may forbid a link that the tiles would allow.
    const bool designed = hasFixtures(map) || isSpacious(map.recipe) || map.recipe.drawnPercent > 0;
    const bool free = map.recipe.corridor != Corridor::Routed || !designed;
    if (free && !asked.isReachedBy(loops)) checkNoLoopIsLeft(map, rows, linked);
    if (map.recipe.corridor == Corridor::Routed) checkRouted(map, rows, loops);
}

}  // namespace wrn::oracle
