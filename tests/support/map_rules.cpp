#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "measure/metrics.hpp"
#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

int loopLinksOf(const Dungeon& map) {
    return static_cast<int>(std::count_if(map.links.begin(), map.links.end(),
                                          [](const Link& l) { return l.kind == LinkKind::Loop; }));
}

void checkShell(const Dungeon& map, const Rows& rows) {
    const Rect inner = map.tiles.bounds().grown(-1);
    forEachTile(map.tiles.bounds(),
                [&](Point p) { demand(inner.contains(p) || !isOpen(rows, p), "the outer ring is wall"); });
    demand(map.start != map.goal && isOpen(rows, map.start) && isOpen(rows, map.goal),
           "start and goal are two floor tiles");
    const std::map<std::string, double> expected = metricsOf(map);
    demand(expected.at("connected") == 1, "all floor is connected");
    for (const auto& [metric, value] : measureAll(map)) {
        const auto known = expected.find(std::string(metric->name));
        demand(known == expected.end() || known->second == value, metric->name);
    }
}

void checkRooms(const Dungeon& map, const Rows& rows) {
    const Recipe r = settingsOf(map);
    for (size_t i = 0; i < map.rooms.size(); ++i) {
        const Rect room = map.rooms[i];
        const bool cornered = isMadeBy(map, "rooms") && r.cornerRooms && i < 4;
        const bool board = isMadeBy(map, "board");
        demand(!cornered || ((i % 2 == 0 ? room.x : r.width - 1 - room.right()) == 1 &&
                             (i < 2 ? room.y : r.height - 1 - room.bottom()) == 1),
               "corner rooms come first, against the outer wall");
        demand(cornered || (room.width >= r.roomWidthMin && room.width <= r.roomWidthMax &&
                            room.height >= r.roomHeightMin && room.height <= r.roomHeightMax),
               "rooms are in their size range");
        forEachTile(room, [&](Point p) {
            const bool cuttable = !board && r.roomShape != RoomShape::Rect && p != room.center();
            demand(rows[p.y][p.x] == '.' || cuttable, "room floor stays room floor");
        });
        for (size_t j = 0; j < i; ++j)
            demand(room.grown(board ? 1 : r.gap).clipped(map.rooms[j]).empty(), "rooms keep their gap");
    }
}

void checkTarget(const Dungeon& map) {
    const Recipe r = settingsOf(map);
    const int rooms = static_cast<int>(map.rooms.size());
    const int most = std::max(r.targetRooms, r.targetRoomsMax);
    demand(most == 0 || rooms <= std::max(most, r.cornerRooms ? 4 : 0), "placing stops at the target");
    demand(rooms >= r.targetRooms || warnsOf(map, "too_few_rooms", rooms), "too few rooms carry a warning");
}

void checkLinks(const Dungeon& map) {
    const Recipe r = settingsOf(map);
    const int rooms = static_cast<int>(map.rooms.size());
    std::set<std::pair<int, int>> distinct;
    for (const Link& link : map.links) {
        demand(link.from != link.to && distinct.insert(std::minmax(link.from, link.to)).second,
               "links join rooms not yet linked");
    }
    const int loops = loopLinksOf(map);
    const int asked = r.loopLinks + static_cast<int>(rooms * r.loopPercent / 100.0 + 0.5001);
    demand(static_cast<int>(map.links.size()) - loops == rooms - 1, "pairing makes a tree");
    demand(loops == asked || warnsOf(map, "too_few_loop_links", loops), "loop links are made, or warned of");
}

void checkEnds(const Dungeon& map, const Rows& rows) {
    if (map.rooms.size() == 1)
        return demand(map.pathLength == map.farthest, "with one room the goal is the farthest tile");
    const auto farthestCenter = [&](Point from) {
        const Steps steps = stepsFrom(rows, from);
        std::pair<int, Point> best{0, from};
        for (const Rect room : map.rooms) {
            if (steps[room.center().y][room.center().x] > best.first)
                best = {steps[room.center().y][room.center().x], room.center()};
        }
        return best;
    };
    const StartGoal rule = map.recipe.startGoal;
    demand(rule == StartGoal::FarthestPair || map.start == map.rooms[0].center(),
           "the start is in the first room");
    demand(map.goal ==
               (rule == StartGoal::FirstLast ? map.rooms.back().center() : farthestCenter(map.start).second),
           "the goal");
    for (size_t i = 0; rule == StartGoal::FarthestPair && map.rooms.size() <= 64 && i < map.rooms.size();
         ++i) {
        demand(farthestCenter(map.rooms[i].center()).first <= map.pathLength, "no pair is farther apart");
    }
}

void checkDoors(const Dungeon& map, const Rows& rows) {
    const Rect inner = map.tiles.bounds().grown(-1);
    const bool all = !isMadeBy(map, "board") && !map.rooms.empty() && map.recipe.doorPercent == 100;
    forEachTile(inner, [&](Point p) {
        const auto at = [&](int dx, int dy) { return rows[p.y + dy][p.x + dx]; };
        if (at(0, 0) != '+' && at(0, 0) != ',') return;
        int doors = 0;
        forEachTile({-1, -1, 3, 3}, [&](Point d) { doors += int{at(d.x, d.y) == '+'}; });
        const bool doorway = (at(-1, 0) == '#' && at(1, 0) == '#' && (at(0, -1) == '.' || at(0, 1) == '.')) ||
                             (at(0, -1) == '#' && at(0, 1) == '#' && (at(-1, 0) == '.' || at(1, 0) == '.'));
        const bool locked = std::any_of(map.entities.begin(), map.entities.end(), [&](const Entity& e) {
            return e.at == p && e.kind == EntityKind::Lock;
        });
        if (at(0, 0) == '+')
            demand(doors == 1 && (doorway || locked), "doors are in doorways, and no two touch");
        if (all && doorway) demand(doors > 0, "at 100% every doorway has a door, or one beside it");
    });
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

void checkRouted(const Dungeon& map, const Rows& rows) {
    const std::map<std::string, double> measured = metricsOf(map);
    demand(measured.at("breaches") == 0, "routed corridors breach nothing");
    demand(measured.at("loops") == loopLinksOf(map), "routed corridors make only the planned loops");
    for (const Rect room : map.rooms) {
        const Rect ring = room.grown(1);
        for (const Point corner : {ring.corner(), Point{ring.right(), ring.y}, Point{ring.x, ring.bottom()},
                                   Point{ring.right(), ring.bottom()}}) {
            demand(!isOpen(rows, corner), "no room's corner is opened");
        }
    }
    forEachTile(map.tiles.bounds().grown(-1), [&](Point p) {
        const auto dug = [&](int dx, int dy) {
            return rows[p.y + dy][p.x + dx] == ',' || rows[p.y + dy][p.x + dx] == '+';
        };
        demand(!(dug(0, 0) && dug(1, 0) && dug(0, 1) && dug(1, 1)), "there is no 2x2 block of corridor");
    });
    const bool warned = std::any_of(map.warnings.begin(), map.warnings.end(),
                                    [](const Warning& w) { return w.parameter == "chokepoints"; });
    if (map.recipe.chokepoints > 0 && !warned)
        demand(cuttingCorridors(map, rows) >= map.recipe.chokepoints, "the chokepoints are there");
}

void checkPartition(const Dungeon& map) {
    demand(map.splits.size() + 1 == map.rooms.size(), "each cell holds one room");
    for (const Split& split : map.splits) {
        demand(split.depth < map.recipe.bspDepth, "splitting stops at the depth");
        for (RoomId id = split.begin; id < split.end; ++id) {
            const Rect room = map.rooms[id];
            const bool before =
                split.line.width == 0 ? room.right() < split.line.x : room.bottom() < split.line.y;
            demand(before == (id < split.middle), "rooms lie on their side of a split");
        }
    }
}

void checkCaves(const Dungeon& map, Rows rows) {
    demand(map.rooms.empty() && map.links.empty(), "caves have no rooms");
    demand(map.pathLength == map.farthest, "the goal is the end of a sweep");
    if (map.recipe.caveRepair == CaveRepair::Largest) {
        for (const std::string& row : rows)
            demand(row.find(',') == std::string::npos, "keeping the largest digs nothing");
    }
    for (std::string& row : rows) std::replace(row.begin(), row.end(), ',', '#');
    forEachTile(map.tiles.bounds(), [&](Point first) {
        if (!isOpen(rows, first)) return;
        int size = 0;
        bool locked = false;
        for (std::vector<Point> todo{first}; !todo.empty();) {
            const Point at = todo.back();
            todo.pop_back();
            if (!isOpen(rows, at)) continue;
            locked = locked || rows[at.y][at.x] == '+';
            rows[at.y][at.x] = '#';
            ++size;
            for (const Point step : kSteps) todo.push_back(at + step);
        }
        demand(size >= map.recipe.caveMinRegion || locked, "small regions are filled");
    });
}

}  // namespace

std::string brokenRule(const Dungeon& map) {
    const Rows rows = rowsOf(map);
    try {
        checkShell(map, rows);
        checkRooms(map, rows);
        checkDoors(map, rows);
        checkContents(map, rows);
        if (isMadeBy(map, "rooms")) checkTarget(map);
        if (isMadeBy(map, "bsp")) checkPartition(map);
        if (isMadeBy(map, "caves")) checkCaves(map, rows);
        demand(map.board.has_value() == isMadeBy(map, "board"), "only the board has a board");
        if (map.board) checkBoard(map, *map.board, rows);
        if (isMadeBy(map, "rooms") || isMadeBy(map, "bsp")) {
            checkLinks(map);
            checkEnds(map, rows);
            if (map.recipe.corridor == Corridor::Routed) checkRouted(map, rows);
        }
    } catch (const Broken& broken) {
        return cat(broken.rule, " [", differences({}, map.recipe).label(), ']');
    }
    return "";
}

}  // namespace wrn::oracle
