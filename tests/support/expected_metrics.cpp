#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

using Places = std::set<std::pair<int, int>>;

int wallIslands(Rows rows) {
    const Rect bounds{0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    int islands = -1;
    forEachTile(bounds, [&](Point first) {
        if (rows[first.y][first.x] != '#') return;
        ++islands;
        for (std::vector<Point> todo{first}; !todo.empty();) {
            const Point at = todo.back();
            todo.pop_back();
            forEachTile(Rect::of(at).grown(1).clipped(bounds), [&](Point p) {
                if (rows[p.y][p.x] != '#') return;
                rows[p.y][p.x] = ' ';
                todo.push_back(p);
            });
        }
    });
    return islands;
}

/// The islands of wall that the map's drawn rooms bring with them.
int pillarsOf(const Dungeon& map) {
    int pillars = 0;
    for (const Room& room : map.rooms) {
        if (!room.drawn()) continue;
        Rows alone(room.height + 2, std::string(room.width + 2, '#'));
        const Symbols symbols = symbolsOf(map, room);
        forEachTile({0, 0, room.width, room.height},
                    [&](Point p) { alone[p.y + 1][p.x + 1] = symbols.at(p.y).at(p.x) == "#" ? '#' : '.'; });
        pillars += wallIslands(alone);
    }
    return pillars;
}

int breachesOf(const Rows& rows, Rect r, int corridorWidth) {
    const std::string tooWide = '#' + std::string(corridorWidth + 1, 'o');
    int breaches = 0;
    for (const Rect side : {Rect{r.x, r.y - 1, r.width, 1}, Rect{r.x, r.y + r.height, r.width, 1},
                            Rect{r.x - 1, r.y, 1, r.height}, Rect{r.x + r.width, r.y, 1, r.height}}) {
        std::string line = "#";
        forEachTile(side, [&](Point p) { line += isOpen(rows, p) ? 'o' : '#'; });
        for (size_t at = line.find(tooWide); at != std::string::npos; at = line.find(tooWide, at + 1))
            ++breaches;
    }
    return breaches;
}

/// Walks every corridor tile by tile, and notes where it goes straight on.
int crossingsOf(const Dungeon& map, const Rows& rows) {
    Places across;
    Places down;
    for (const Link& link : map.links) {
        std::vector<Point> walk;
        for (const Point corner : map.corridorOf(link)) {
            if (walk.empty()) walk.push_back(corner);
            while (walk.back() != corner) {
                const Point left = corner - walk.back();
                walk.push_back(walk.back() + Point{std::clamp(left.x, -1, 1), std::clamp(left.y, -1, 1)});
            }
        }
        for (size_t i = 1; i + 1 < walk.size(); ++i) {
            if (rows[walk[i].y][walk[i].x] == '.') continue;
            if (walk[i - 1].y == walk[i + 1].y) across.emplace(walk[i].x, walk[i].y);
            if (walk[i - 1].x == walk[i + 1].x) down.emplace(walk[i].x, walk[i].y);
        }
    }
    return static_cast<int>(
        std::count_if(across.begin(), across.end(), [&](const auto& place) { return down.contains(place); }));
}

/// The rooms on the shortest way along the links, from the first room to room `last`.
int roomsOnShortestWay(const Dungeon& map, int last) {
    std::set<int> reached{0};
    int rooms = 1;
    for (; !reached.contains(last) && rooms <= static_cast<int>(map.rooms.size()); ++rooms) {
        const std::set<int> before = reached;
        for (const Link& link : map.links) {
            if (before.contains(link.from) || before.contains(link.to)) reached.insert({link.from, link.to});
        }
    }
    return rooms;
}

double percentToTenth(size_t part, size_t whole) {
    return std::round(10 * (100.0 * static_cast<double>(part) / static_cast<double>(whole))) / 10;
}

}  // namespace

std::map<std::string, double> metricsOf(const Dungeon& map) {
    const Rows rows = rowsOf(map);
    const Steps steps = stepsFrom(rows, map.start);
    int open = 0;
    int corridor = 0;
    int doors = 0;
    int deadEnds = 0;
    int reached = 0;
    int farthest = 0;
    forEachTile(map.tiles.bounds(), [&](Point p) {
        if (!isOpen(rows, p)) return;
        int neighbors = 0;
        for (const Point step : kSteps) neighbors += int{isOpen(rows, p + step)};
        ++open;
        corridor += int{rows[p.y][p.x] != '.'};
        doors += int{rows[p.y][p.x] == '+'};
        deadEnds += int{neighbors == 1};
        reached += int{steps[p.y][p.x] >= 0};
        farthest = std::max(farthest, steps[p.y][p.x]);
    });
    int breaches = 0;
    for (const Rect room : map.rooms) breaches += breachesOf(rows, room, widestCorridor(map.settings));
    int levels = 0;
    for (const Entity& enemy : entitiesOf(map, EntityKind::Enemy)) levels += enemy.level;
    const int goalRoom = static_cast<int>(
        std::find_if(map.rooms.begin(), map.rooms.end(), [&](Rect room) { return room.contains(map.goal); }) -
        map.rooms.begin());
    const int pathLength = steps[map.goal.y][map.goal.x];
    const size_t locks = entitiesOf(map, EntityKind::Lock).size();
    return {{"rooms", map.rooms.size()},
            {"corridor_tiles", corridor},
            {"floor_percent", 100.0 * open / map.tiles.bounds().area()},
            {"farthest", farthest},
            {"dead_ends", deadEnds},
            {"connected", reached == open},
            {"path_length", pathLength},
            {"loops", wallIslands(rows) - pillarsOf(map)},
            {"breaches", breaches},
            {"planned_loops", map.links.size() + 1 - map.rooms.size()},
            {"crossings", crossingsOf(map, rows)},
            {"doors", doors},
            {"route_length", map.board ? goalRoom + 1 : 0},
            {"route_shortest", map.board ? roomsOnShortestWay(map, goalRoom) : 0},
            {"locks", locks},
            {"solve_length",
             locks == 0 && !isMadeBy(map.settings, "flow") ? pathLength : stepsToSolve(map, rows)},
            {"items", entitiesOf(map, EntityKind::Item).size()},
            {"enemies", entitiesOf(map, EntityKind::Enemy).size()},
            {"enemy_levels", levels},
            {"retries", map.retries}};  // No tile shows these. The test of discarded tries checks them.
}

std::map<std::string, double> designMetricsOf(const Dungeon& map) {
    const Rows rows = rowsOf(map);
    int gaps = 0;
    forEachTile({0, 0, map.tiles.width() - 1, map.tiles.height() - 1}, [&](Point p) {
        const auto open = [&](int dx, int dy) { return isOpen(rows, p + Point{dx, dy}); };
        gaps += int{open(0, 0) == open(1, 1) && open(1, 0) == open(0, 1) && open(0, 0) != open(1, 0)};
    });
    int clearance = 1;
    while (clearance < 16 && reachOfSquare(map, rows, clearance + 1)[map.goal.y][map.goal.x] == 'o')
        ++clearance;

    int keySteps = 0;
    int unguarded = 0;
    const std::vector<Entity> enemies = entitiesOf(map, EntityKind::Enemy);
    for (const Entity& key : entitiesOf(map, EntityKind::Key)) {
        for (const Entity& lock : entitiesOf(map, EntityKind::Lock)) {
            if (lock.lock != key.lock) continue;
            const int steps = stepsBetween(rows, key.at, lock.at);
            keySteps = keySteps == 0 ? steps : std::min(keySteps, steps);
        }
        const std::vector<Point> near = surroundingsOf(map, rows, key.at);
        unguarded += int{std::none_of(enemies.begin(), enemies.end(),
                                      [&](const Entity& enemy) { return holds(near, enemy.at); })};
    }
    const auto empty = std::count_if(map.rooms.begin(), map.rooms.end(), [&](Rect room) {
        return endsBlind(map, rows, room) &&
               std::none_of(map.entities.begin(), map.entities.end(), [&](const Entity& entity) {
                   return room.contains(entity.at) && rows[entity.at.y][entity.at.x] == '.';
               });
    });
    double walkable = 0;
    double surrounded = 0;
    double unreachable = 0;
    const Steps fromStart = stepsFrom(rows, map.start);
    forEachTile(map.tiles.bounds(), [&](Point p) {
        if (!isOpen(rows, p)) return;
        int openRound = 0;
        forEachTile(Rect::of(p).grown(1), [&](Point near) { openRound += int{isOpen(rows, near)}; });
        ++walkable;
        surrounded += int{openRound == 9};
        unreachable += int{fromStart[p.y][p.x] < 0};
    });
    return {{"diagonal_gaps", gaps},
            {"regions", regionsOf(rows, ".,+").size()},
            {"unreachable_tiles", unreachable},
            {"openness", std::round(1e4 * surrounded / walkable) / 1e4},
            {"clearance", clearance},
            {"key_steps", keySteps},
            {"unguarded_keys", unguarded},
            {"empty_dead_ends", empty}};
}

std::map<std::string, double> metricsOfWalk(const Dungeon& map, const std::vector<Point>& trail) {
    const Rows rows = rowsOf(map);
    Places trodden;
    for (const Point tile : trail) trodden.emplace(tile.x, tile.y);
    size_t open = 0;
    size_t seen = 0;
    forEachTile(map.tiles.bounds(), [&](Point tile) {
        if (!isOpen(rows, tile)) return;
        ++open;
        seen += size_t{std::any_of(trail.begin(), trail.end(), [&](Point eye) {
            const int dx = std::abs(tile.x - eye.x);
            const int dy = std::abs(tile.y - eye.y);
            return (map.recipe.sight == SightShape::Diamond ? dx + dy : std::max(dx, dy)) <=
                   map.recipe.sightRadius;
        })};
    });
    return {{"explorer_steps", trail.size() - 1},
            {"explorer_backtrack_percent", percentToTenth(trail.size() - trodden.size(), trail.size() - 1)},
            {"explorer_seen_percent", percentToTenth(seen, open)}};
}

}  // namespace wrn::oracle
