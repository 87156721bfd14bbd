#include "analysis/distances.hpp"

#include <algorithm>
#include <utility>

#include "analysis/regions.hpp"
#include "core/bit_bytes.hpp"

namespace wrn {

namespace {

/// A breadth-first search that checks no bounds, so the outer ring must have no open tile and no source.
Distances distancesInside(const BitGrid& open, std::span<const Point> sources, Cancel cancel) {
    Distances distances(open.width(), open.height(), kUnreached);
    Grid<uint8_t> unseenTiles = unpacked(open);
    uint8_t* const unseen = unseenTiles.data();
    int* const stepsTo = distances.data();
    const std::array offsets = distances.offsets();

    constexpr size_t kUsualFront = 256;
    std::vector<int> front(std::max(kUsualFront, sources.size()));
    std::vector<int> next(kUsualFront);
    size_t frontSize = 0;
    for (const Point source : sources) unseen[front[frontSize++] = distances.indexOf(source)] = 0;
    for (int steps = 0; frontSize > 0; ++steps) {
        cancel.check();
        if (next.size() <= 4 * frontSize) next.resize(8 * frontSize);
        int* end = next.data();
        for (const int tile : std::span(front.data(), frontSize)) {
            stepsTo[tile] = steps;
            // To avoid a branch, every neighbour is written, and only an unseen one is kept.
            for (const int offset : offsets) {
                *end = tile + offset;
                end += std::exchange(unseen[tile + offset], uint8_t{0});
            }
        }
        frontSize = end - next.data();
        front.swap(next);
    }
    return distances;
}

}  // namespace

Distances distancesFrom(const BitGrid& open, std::span<const Point> sources, Cancel cancel) {
    const auto isInside = [inner = open.bounds().grown(-1)](Point source) { return inner.contains(source); };
    if (!reachesEdge(open) && std::all_of(sources.begin(), sources.end(), isInside))
        return distancesInside(open, sources, cancel);
    constexpr Point kShift{1, 1};
    std::vector<Point> shifted(sources.begin(), sources.end());
    for (Point& source : shifted) source = source + kShift;
    const Distances walled = distancesInside(walledIn(open), shifted, cancel);
    Distances distances(open.width(), open.height());
    forEachTile(open.bounds(), [&](Point tile) { distances[tile] = walled[tile + kShift]; });
    return distances;
}

std::vector<Point> pathTo(const Distances& distances, Point to) {
    if (distances[to] == kUnreached) return {};
    std::vector<Point> path{to};
    path.reserve(distances[to] + 1);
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
