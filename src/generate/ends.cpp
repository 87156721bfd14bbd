#include <map>

#include "analysis/distances.hpp"
#include "analysis/flood.hpp"
#include "generate/fixtures.hpp"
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

/// The two that are farthest apart in a straight line, the earlier one first.
std::pair<Point, Point> farthestAsTheCrowFlies(std::span<const Point> centers) {
    // Only the first and the last centre of a row can be one of them.
    std::map<int, std::pair<size_t, size_t>> rows;
    for (size_t i = 0; i < centers.size(); ++i) {
        auto& [left, right] = rows.try_emplace(centers[i].y, i, i).first->second;
        if (centers[i].x < centers[left].x) left = i;
        if (centers[i].x > centers[right].x) right = i;
    }
    std::pair<size_t, size_t> best;
    int longest = 0;
    for (const auto& first : rows) {
        for (const auto& second : rows) {
            const int distance = squaredDistance(centers[first.second.first], centers[second.second.second]);
            if (distance <= longest) continue;
            longest = distance;
            best = std::minmax(first.second.first, second.second.second);
        }
    }
    return {centers[best.first], centers[best.second]};
}

/// Takes two of the centres by the recipe's rule. With only one, the goal is the farthest tile.
void chooseAmong(const Build& build, std::span<const Point> centers) {
    const StartGoal rule = build.recipe.startGoal;
    if (rule == StartGoal::CrowFlies && centers.size() > 1) {
        const auto [start, goal] = farthestAsTheCrowFlies(centers);
        return setEnds(build, start, goal);
    }
    const Point start = rule == StartGoal::FarthestPair ? oneOfFarthestPair(build, centers) : centers[0];
    std::span<const Point> goals = rule == StartGoal::FirstLast ? centers.last(1) : centers;
    if (centers.size() == 1) goals = {};
    storeEnds(build.map, start, search(build, start, goals), goals);
}

/// The centres of the rooms that are free to hold an end: the untagged ones, and tagged ones if those are too
/// few.
std::vector<Point> freeCenters(const Dungeon& map, size_t needed) {
    std::vector<Point> centers;
    for (const bool tagged : {false, true}) {
        for (const Room& room : map.rooms) {
            if (tagged && centers.size() >= needed) break;
            if (room.role.place == RoomPlace::Anywhere && map.tagOf(room).empty() != tagged)
                centers.push_back(room.anchor);
        }
    }
    return centers;
}

/// A map of one room has both ends in it, as far apart as they can be.
void chooseEndsInRoom(const Build& build, const Room& room, std::optional<Point> start,
                      std::optional<Point> goal) {
    BitGrid bare = build.map.tiles.open;
    forEachTile(room, [&](Point tile) {
        if (!isBareFloor(*build.recipe.design, room, tile)) bare.clear(tile);
    });
    const Point known = start.value_or(goal.value_or(room.anchor));
    const Point other = farthestOf(build, bare, known);
    goal ? setEnds(build, other, known) : setEnds(build, known, other);
}

void chooseEndsOfDesign(const Build& build) {
    const Dungeon& map = build.map;
    const std::optional<Point> start = endInRoom(build, RoomPlace::Start);
    const std::optional<Point> goal = endInRoom(build, RoomPlace::Goal);
    if (start && goal) return setEnds(build, *start, *goal);
    if (map.rooms.size() == 1) return chooseEndsInRoom(build, map.rooms[0], start, goal);

    const size_t needed = start || goal ? 1 : 2;
    const std::vector<Point> centers = freeCenters(map, needed);
    // Ends on one tile fail the verification.
    if (centers.size() < needed) return setEnds(build, map.rooms[0].anchor, map.rooms[0].anchor);
    if (needed == 2) return chooseAmong(build, centers);
    if (start) return storeEnds(build.map, *start, search(build, *start, centers), centers);
    if (goal) setEnds(build, centers[search(build, *goal, centers).target], *goal);
}

}  // namespace

void chooseEnds(const Build& build) {
    if (build.recipe.design.empty() && !build.recipe.alignStairs) return chooseAmong(build, build.centers());
    chooseEndsOfDesign(build);
}

std::optional<Point> endInRoom(const Build& build, RoomPlace end) {
    const Room* room = roomWithPlace(build.map.rooms, end);
    if (room == nullptr) return std::nullopt;
    const std::optional<Point> stairs =
        end == RoomPlace::Start ? build.recipe.stairs.start : build.recipe.stairs.goal;
    return stairs && isBareFloor(*build.recipe.design, *room, *stairs) ? *stairs : room->anchor;
}

Point farthestOf(const Build& build, const BitGrid& tiles, Point from) {
    const Distances steps = distancesFrom(build.map.tiles.open, from, build.cancel);
    Point farthest = from;
    tiles.forEach([&](Point tile) {
        if (steps[tile] > steps[farthest]) farthest = tile;
    });
    return farthest;
}

void sweepForEnds(const Build& build, Point from) {
    const Point start = search(build, from, {}).farthestTile;
    storeEnds(build.map, start, search(build, start, {}), {});
}

void setEnds(const Build& build, Point start, Point goal) {
    storeEnds(build.map, start, search(build, start, {&goal, 1}), {&goal, 1});
}

}  // namespace wrn
