#include "support/oracle.hpp"

#include <climits>
#include <deque>

namespace wrn::oracle {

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

std::vector<std::pair<int, int>> pairsOf(const std::vector<Room>& rooms, bool chain) {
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
