#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "measure/metrics.hpp"
#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

void checkShell(const Dungeon& map, const Rows& rows) {
    const Rect inner = map.tiles.bounds().grown(-1);
    forEachTile(map.tiles.bounds(),
                [&](Point p) { demand(inner.contains(p) || !isOpen(rows, p), "the outer ring is wall"); });
    demand(map.start != map.goal && isOpen(rows, map.start) && isOpen(rows, map.goal),
           "start and goal are two floor tiles");
    const Recipe& r = map.recipe;
    demand(map.board || isMadeBy(map, "flow") ||
               (onFloorOf(map, r.width, r.mapGrowth, 4096).isMetBy(map.tiles.width()) &&
                onFloorOf(map, r.height, r.mapGrowth, 4096).isMetBy(map.tiles.height())),
           "the map has its floor's size");
    demand(regionsOf(rows, ".,+").size() == 1, "all floor is connected");
}

/// The designer's metrics are slow to work out, so only a map with a design is asked for those on request.
void checkMetrics(const Dungeon& map) {
    std::map<std::string, double> expected = metricsOf(map);
    Subject subject(map);
    for (const Metric& metric : metrics()) {
        if (!metric.applies.holds(map.recipe) || metric.name.starts_with("explorer")) continue;
        if (metric.onRequest && map.recipe.design.empty()) continue;
        const std::string name(metric.name);
        if (!expected.contains(name)) expected.merge(designMetricsOf(map));
        demand(expected.contains(name) && expected.at(name) == metric.measure(subject), name);
    }
}

/// Whether the parameters alone made the room. The design may have added a plain one for an end.
bool isOrdinary(const Dungeon& map, const Room& room) {
    const bool added = hasFixtures(map) && room.role.place != RoomPlace::Anywhere &&
                       (room.contains(map.start) || room.contains(map.goal));
    const FlowRoom* asked = map.flowRoomOf(room);
    const bool sized = asked != nullptr && (asked->width || asked->height);
    return !room.drawn() && room.special < 0 && room.pin < 0 && !added && !sized;
}

bool isInCorner(const Dungeon& map, Rect room) {
    return (room.x == 1 || room.right() == map.tiles.width() - 2) &&
           (room.y == 1 || room.bottom() == map.tiles.height() - 2);
}

void checkRooms(const Dungeon& map, const Rows& rows) {
    const Recipe& r = map.recipe;
    const bool board = isMadeBy(map, "board");
    const bool flow = isMadeBy(map, "flow");
    // A room may grow to fill the map, or its cell of the largest board. In a flow it grows for its links.
    const auto inRange = [&](int size, int least, int most, int mapSide) {
        const int limit = board ? 509 : mapSide - 2;
        return onFloorOf(map, least, r.roomSizeGrowth, limit).isReachedBy(size) &&
               (!onFloorOf(map, most, r.roomSizeGrowth, limit).isExceededBy(size) ||
                size == widestCorridor(r) || flow);
    };
    for (size_t i = 0; i < map.rooms.size(); ++i) {
        const Room& room = map.rooms[i];
        demand(map.tiles.bounds().grown(-1).contains(room), "rooms lie inside the outer wall");
        for (size_t j = 0; j < i; ++j) {
            const bool close =
                board || flow || isMadeBy(map, "caves") || (room.pin >= 0 && map.rooms[j].pin >= 0);
            demand(!room.grown(close ? r.wallThickness : r.gap).overlaps(map.rooms[j]),
                   "rooms keep their gap", room.corner());
        }
        if (!isOrdinary(map, room)) continue;
        const bool cornered =
            isMadeBy(map, "rooms") && r.cornerRooms && (hasFixtures(map) ? isInCorner(map, room) : i < 4);
        demand(!cornered || hasFixtures(map) ||
                   ((i % 2 == 0 ? room.x : map.tiles.width() - 1 - room.right()) == 1 &&
                    (i < 2 ? room.y : map.tiles.height() - 1 - room.bottom()) == 1),
               "corner rooms come first, against the outer wall");
        demand(cornered || (inRange(room.width, r.roomWidthMin, r.roomWidthMax, map.tiles.width()) &&
                            inRange(room.height, r.roomHeightMin, r.roomHeightMax, map.tiles.height())),
               "rooms are in their size range", room.corner());
        demand(cornered || !isMadeBy(map, "rooms") ||
                   ((room.right() < map.tiles.width() - 2 || room.x == 1) &&
                    (room.bottom() < map.tiles.height() - 2 || room.y == 1)),
               "a drawn room reaches the last inner column or row only if it fills the map");
        forEachTile(room, [&](Point p) {
            const bool cuttable = !board && r.roomShape != RoomShape::Rect && p != room.center();
            demand(rows[p.y][p.x] == '.' || cuttable, "room floor stays room floor");
        });
    }
}

void checkTarget(const Dungeon& map) {
    const Recipe& r = map.recipe;
    const int rooms = static_cast<int>(map.rooms.size());
    const Amount least = onFloorOf(map, r.targetRooms, r.roomCountGrowth, kMaxRooms);
    const Amount most =
        onFloorOf(map, std::max(r.targetRooms, r.targetRoomsMax), r.roomCountGrowth, kMaxRooms);
    const auto byAttempts = std::count_if(map.rooms.begin(), map.rooms.end(), [&](const Room& room) {
        return isOrdinary(map, room) && !(r.cornerRooms && isInCorner(map, room));
    });
    demand(most.hundredths == 0 || !most.isExceededBy(rooms) || (r.cornerRooms && rooms == 4) ||
               (hasFixtures(map) && byAttempts == 0),
           "placing stops at the target");
    const Warning* warning = warningOf(map, "too_few_rooms");
    demand(warning != nullptr || least.isReachedBy(rooms), "too few rooms carry a warning");
    demand(warning == nullptr || (warning->got == rooms && warning->asked > rooms &&
                                  least.isReachedBy(warning->asked) && !most.isExceededBy(warning->asked)),
           "the warning of too few rooms has their number, and a target in the range");
}

void checkDoors(const Dungeon& map, const Rows& rows) {
    const Rect inner = map.tiles.bounds().grown(-1);
    const bool all =
        (isMadeBy(map, "rooms") || isMadeBy(map, "bsp")) && map.recipe.doorPercent == 100 && !map.recipe.tidy;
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
        const bool inNeck =
            std::any_of(map.necks.begin(), map.necks.end(), [&](Rect neck) { return neck.contains(p); });
        if (at(0, 0) == '+')
            demand(doors == 1 && (doorway || locked || inNeck), "doors are in doorways, and no two touch", p);
        if (all && doorway) demand(doors > 0, "at 100% every doorway has a door, or one beside it", p);
    });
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
    if (hasFixtures(map)) return;
    demand(map.rooms.empty() && map.links.empty(), "caves have no rooms");
    if (isSpacious(map.recipe) || map.recipe.tidy) return;  // These dig and fill after the caves are made.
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

void checkNoDiagonalGap(const Dungeon& map, const Rows& rows) {
    forEachTile(map.tiles.bounds().grown(-1), [&](Point p) {
        for (const int dx : {-1, 1}) {
            demand(!isOpen(rows, p) || !isOpen(rows, p + Point{dx, 1}) || isOpen(rows, p + Point{dx, 0}) ||
                       isOpen(rows, p + Point{0, 1}) ||
                       isInDrawnRoom(map, Rect::spanning(p, p + Point{dx, 1})),
                   "there is no diagonal gap", p);
        }
    });
}

std::string brokenRule(const Dungeon& made) {
    const Rows rows = rowsOf(made);
    Dungeon map = made;
    map.recipe = askedOnFloor(made.recipe);
    try {
        demand(map.settings.design == map.recipe.design, "the design in force is the band's over the base's");
        checkShell(map, rows);
        checkRooms(map, rows);
        checkDesignedRooms(map, rows);
        checkWidths(map, rows);
        checkDoors(map, rows);
        checkDesignedDoors(map, rows);
        checkContents(map, rows);
        checkDesignedContents(map, rows);
        if (map.recipe.tidy) checkNoDiagonalGap(map, rows);
        if (isMadeBy(map, "rooms")) checkTarget(map);
        if (isMadeBy(map, "bsp") && !hasFixtures(map)) checkPartition(map);
        if (isMadeBy(map, "caves")) checkCaves(map, rows);
        if (isMadeBy(map, "flow")) checkFlow(map, rows);
        demand(map.board.has_value() == isMadeBy(map, "board"), "only the board has a board");
        if (map.board) checkBoard(map, *map.board, rows);
        if (isMadeBy(map, "rooms") || isMadeBy(map, "bsp")) {
            checkLinks(map, rows);
            checkEnds(map, rows);
        }
        checkMetrics(made);
    } catch (const Broken& broken) {
        return cat(broken.rule, " [", differences({}, made.recipe).label(), ']');
    }
    return "";
}

}  // namespace wrn::oracle
