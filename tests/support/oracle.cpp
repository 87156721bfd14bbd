#include "support/oracle.hpp"

#include <climits>
#include <deque>

namespace wrn::oracle {
namespace {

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

int breachesOf(const Rows& rows, Rect r) {
    int breaches = 0;
    for (const Rect side : {Rect{r.x, r.y - 1, r.width, 1}, Rect{r.x, r.y + r.height, r.width, 1},
                            Rect{r.x - 1, r.y, 1, r.height}, Rect{r.x + r.width, r.y, 1, r.height}}) {
        std::string line = "#";
        forEachTile(side, [&](Point p) { line += isOpen(rows, p) ? 'o' : '#'; });
        for (size_t at = line.find("#oo"); at != std::string::npos; at = line.find("#oo", at + 1)) ++breaches;
    }
    return breaches;
}

}  // namespace

Rows rowsOf(const Dungeon& map) {
    Rows rows(map.tiles.height());
    for (int y = 0; y < map.tiles.height(); ++y) rows[y] = map.tiles.row(y);
    return rows;
}

Steps stepsFrom(const Rows& rows, Point from) {
    Steps steps(rows.size(), std::vector<int>(rows[0].size(), -1));
    steps[from.y][from.x] = 0;
    for (std::deque<Point> queue{from}; !queue.empty(); queue.pop_front()) {
        const Point at = queue.front();
        for (const Point to :
             {Point{at.x + 1, at.y}, Point{at.x - 1, at.y}, Point{at.x, at.y + 1}, Point{at.x, at.y - 1}}) {
            if (!isOpen(rows, to) || steps[to.y][to.x] >= 0) continue;
            steps[to.y][to.x] = steps[at.y][at.x] + 1;
            queue.push_back(to);
        }
    }
    return steps;
}

std::map<std::string, double> metricsOf(const Dungeon& map) {
    const Rows rows = rowsOf(map);
    const Steps steps = stepsFrom(rows, map.start);
    int open = 0;
    int corridor = 0;
    int deadEnds = 0;
    int reached = 0;
    int farthest = 0;
    int breaches = 0;
    forEachTile(map.tiles.bounds(), [&](Point p) {
        if (!isOpen(rows, p)) return;
        int neighbors = 0;
        for (const Point step : kSteps) neighbors += int{isOpen(rows, p + step)};
        ++open;
        corridor += int{rows[p.y][p.x] != '.'};
        deadEnds += int{neighbors == 1};
        reached += int{steps[p.y][p.x] >= 0};
        farthest = std::max(farthest, steps[p.y][p.x]);
    });
    for (const Rect room : map.rooms) breaches += breachesOf(rows, room);
    return {{"rooms", map.rooms.size()},
            {"corridor_tiles", corridor},
            {"floor_percent", 100.0 * open / map.tiles.bounds().area()},
            {"farthest", farthest},
            {"dead_ends", deadEnds},
            {"connected", reached == open},
            {"path_length", steps[map.goal.y][map.goal.x]},
            {"loops", wallIslands(rows)},
            {"breaches", breaches}};
}

std::vector<std::pair<int, int>> pairsOf(const std::vector<Rect>& rooms, bool chain) {
    std::vector<int> tree{0};
    std::vector<bool> joined(rooms.size());
    joined[0] = true;
    std::vector<std::pair<int, int>> pairs;
    while (tree.size() < rooms.size()) {
        int least = INT_MAX;
        std::pair<int, int> best;
        for (size_t i = chain ? tree.size() - 1 : 0; i < tree.size(); ++i) {
            for (int to = 0; to < static_cast<int>(rooms.size()); ++to) {
                const int distance = manhattan(rooms[tree[i]].center(), rooms[to].center());
                if (joined[to] || distance >= least) continue;
                least = distance;
                best = {tree[i], to};
            }
        }
        pairs.push_back(best);
        tree.push_back(best.second);
        joined[best.second] = true;
    }
    return pairs;
}

}  // namespace wrn::oracle
