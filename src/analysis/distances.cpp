#include "analysis/distances.hpp"

#include <algorithm>

namespace wrn {

Distances distancesFrom(const BitGrid& open, std::span<const Point> sources, Cancel cancel) {
    Distances distances(open.width(), open.height(), kUnreached);
    BitGrid unseen = open;
    std::vector<Point> front(sources.begin(), sources.end());
    std::vector<Point> next;
    for (const Point source : sources) unseen.clear(source);
    for (int steps = 0; !front.empty(); ++steps) {
        cancel.check();
        for (const Point tile : front) {
            distances[tile] = steps;
            for (const Point step : kSteps) {
                if (!unseen.has(tile + step)) continue;
                unseen.clear(tile + step);
                next.push_back(tile + step);
            }
        }
        front.swap(next);
        next.clear();
    }
    return distances;
}

std::vector<Point> pathTo(const Distances& distances, Point to) {
    if (distances[to] == kUnreached) return {};
    std::vector<Point> path{to};
    size_t heading = 0;
    for (Point at = to; distances[at] > 0;) {
        const auto leadsBack = [&](Point next) {
            return distances.bounds().contains(next) && distances[next] == distances[at] - 1;
        };
        while (!leadsBack(at + kSteps[heading])) heading = (heading + 1) % 4;
        at = at + kSteps[heading];
        path.push_back(at);
    }
    std::reverse(path.begin(), path.end());
    return path;
}

}  // namespace wrn
