#include "analysis/flood.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Finding the farthest pair takes a search from every room. With more rooms than this, the room farthest
/// from the first is taken to be one of the pair.
constexpr size_t kMaxExactPair = 64;

Flood search(const Build& build, Point from, std::span<const Point> targets) {
    return flood(build.map.tiles.open, from, targets, build.work, build.cancel);
}

/// The goal is the farthest of `targets`, or without any the farthest tile.
void storeEnds(Dungeon& map, Point start, const Flood& found, std::span<const Point> targets) {
    map.start = start;
    map.connected = found.reachedAll;
    map.farthest = found.farthest;
    map.goal = found.target < 0 ? found.farthestTile : targets[found.target];
    map.pathLength = found.target < 0 ? found.farthest : found.targetSteps;
}

Point oneOfFarthestPair(const Build& build, std::span<const Point> centers) {
    if (centers.size() > kMaxExactPair) return centers[search(build, centers[0], centers).target];
    Point best = centers[0];
    int longest = 0;
    for (size_t i = 0; i + 1 < centers.size(); ++i) {
        const int steps = search(build, centers[i], centers.subspan(i + 1)).targetSteps;
        if (steps > longest) {
            longest = steps;
            best = centers[i];
        }
    }
    return best;
}

}  // namespace

void chooseEnds(const Build& build) {
    const std::span<const Point> centers = build.centers();
    const StartGoal rule = build.recipe.startGoal;
    const Point start = rule == StartGoal::FarthestPair ? oneOfFarthestPair(build, centers) : centers[0];
    std::span<const Point> goals = rule == StartGoal::FirstLast ? centers.last(1) : centers;
    if (centers.size() == 1) goals = {};
    storeEnds(build.map, start, search(build, start, goals), goals);
}

void sweepForEnds(const Build& build, Point from) {
    const Point start = search(build, from, {}).farthestTile;
    storeEnds(build.map, start, search(build, start, {}), {});
}

void setEnds(const Build& build, Point start, Point goal) {
    storeEnds(build.map, start, search(build, start, {&goal, 1}), {&goal, 1});
}

}  // namespace wrn
