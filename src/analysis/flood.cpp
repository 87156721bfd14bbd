#include "analysis/flood.hpp"

#include <algorithm>

#include "analysis/waves.hpp"
#include "core/cpu.hpp"

namespace wrn {

Flood flood(const BitGrid& open, Point from, std::span<const Point> targets, Workspace& work, Cancel cancel) {
#ifdef WARREN_HAS_VECTORS
    // Each step of `Waves` goes over the whole map, so on a map of more words than this the queue is faster.
    constexpr size_t kMaxWaveWords = 320;
    if (open.words().size() <= kMaxWaveWords) {
        if (open.stride() == 1) return withBestCpu([&] { return Waves<1>(open, work).run(from, targets); });
        if (open.stride() == 2) return withBestCpu([&] { return Waves<2>(open, work).run(from, targets); });
        return withBestCpu([&] { return Waves<0>(open, work).run(from, targets); });
    }
#endif
    return floodByQueue(open, from, targets, work, cancel);
}

Flood floodByQueue(const BitGrid& open, Point from, std::span<const Point> targets, Workspace& work,
                   Cancel cancel) {
    // A tile's number is its bit's position in the grid, which is also its reading order.
    const int row = open.stride() * 64;
    const auto numberOf = [row](Point p) { return p.y * row + p.x; };
    BitGrid isTarget(open.width(), open.height());
    for (const Point target : targets) isTarget.set(target);
    work.marks = open;
    work.marks.clear(from);
    uint64_t* const unseen = work.marks.words().data();
    const uint64_t* const targetBits = isTarget.words().data();

    Flood result;
    std::vector<int> lastTargets;  // Those met in the latest step that met any.
    std::vector<int>& front = work.front;
    std::vector<int>& next = work.nextFront;
    front.assign(1, numberOf(from));
    size_t frontSize = 1;
    for (int steps = 0;; ++steps) {
        cancel.check();
        if (next.size() <= 4 * frontSize) next.resize(8 * frontSize);
        size_t nextSize = 0;
        for (const int tile : std::span(front.data(), frontSize)) {
            if (((targetBits[tile >> 6] >> (tile & 63)) & 1U) != 0) {
                if (steps != result.targetSteps) lastTargets.clear();
                result.targetSteps = steps;
                lastTargets.push_back(tile);
            }
            // To avoid a branch, every neighbour is written, and only an unseen one is kept.
            for (const int to : {tile + 1, tile - 1, tile + row, tile - row}) {
                const uint64_t fresh = (unseen[to >> 6] >> (to & 63)) & 1U;
                unseen[to >> 6] ^= fresh << (to & 63);
                next[nextSize] = to;
                nextSize += fresh;
            }
        }
        if (nextSize == 0) break;
        front.swap(next);
        frontSize = nextSize;
        result.farthest = steps + 1;
    }

    const int first = *std::min_element(front.data(), front.data() + frontSize);
    result.farthestTile = {first % row, first / row};
    result.reachedAll = !work.marks.any(open.bounds());
    std::sort(lastTargets.begin(), lastTargets.end());
    const auto winner = std::find_if(targets.begin(), targets.end(), [&](Point target) {
        return std::binary_search(lastTargets.begin(), lastTargets.end(), numberOf(target));
    });
    if (winner != targets.end()) result.target = static_cast<int>(winner - targets.begin());
    return result;
}

}  // namespace wrn
