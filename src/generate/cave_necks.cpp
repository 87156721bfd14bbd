#include <algorithm>

#include "analysis/clearance.hpp"
#include "analysis/distances.hpp"
#include "generate/cave_rooms.hpp"
#include "generate/doors.hpp"
#include "generate/doorways.hpp"
#include "generate/stages.hpp"
#include "generate/walls.hpp"

namespace wrn {
namespace {

/// A passage may be this much wider than the corridors and still be walled down to a neck.
constexpr int kExtraWidth = 3;
/// Each try searches the whole map, so the tries together may cover this many tiles, and no fewer are made
/// than kLeastTries.
constexpr int kSearchedTiles = 1'000'000;
constexpr int kLeastTries = 24;

/// A place where the way could be narrowed.
struct Narrows {
    int step = 0;                ///< Of the path.
    Rect neck;                   ///< The tiles of the path that stay open.
    std::vector<Rect> slices{};  ///< For each of them, the passage from wall to wall.
};

std::optional<Narrows> narrowsAt(const Build& build, const BitGrid& kept, std::span<const Point> path,
                                 int step) {
    const Tiles& tiles = build.map.tiles;
    const int length = build.recipe.wallThickness;
    const Point along = path[step] - path[step - 1];
    const Point across{along.y, along.x};
    if (path[step + length] != path[step] + along * length) return std::nullopt;
    Narrows narrows{step, Rect::spanning(path[step], path[step + length - 1])};
    for (const Point tile : path.subspan(step, length)) {
        Point first = tile;
        Point last = tile;
        const auto isNarrow = [&] {
            return manhattan(first, last) < build.recipe.corridorWidth + kExtraWidth;
        };
        while (isNarrow() && tiles.open[first - across]) first = first - across;
        while (isNarrow() && tiles.open[last + across]) last = last + across;
        const Rect slice = narrows.slices.emplace_back(Rect::spanning(first, last));
        if (!isNarrow() || kept.any(slice.grown(1)) || slice.contains(build.map.start) ||
            slice.contains(build.map.goal))
            return std::nullopt;
    }
    return narrows;
}

void wallDown(const Build& build, const Narrows& narrows) {
    for (const Rect slice : narrows.slices) build.carve(slice, Tile::Wall);
    build.carve(narrows.neck, Tile::Corridor);
    build.carve(Rect::of(narrows.neck.corner()), Tile::Door);
    build.map.necks.push_back(narrows.neck);
}

bool cutsOffGoal(const Build& build, const Narrows& narrows) {
    BitGrid open = build.map.tiles.open;
    open.erase(narrows.slices[0]);
    return distancesFrom(open, build.map.start, build.cancel)[build.map.goal] == kUnreached;
}

/// Whether the map keeps all its rules with this neck.
bool leavesMapSound(const Build& build, const Narrows& narrows) {
    const Dungeon& map = build.map;
    const Rect near =
        narrows.neck.grown(build.recipe.corridorWidth + kExtraWidth + 1).clipped(map.tiles.bounds());
    if (std::any_of(map.necks.begin(), map.necks.end(), [&](Rect neck) { return neck.overlaps(near); }))
        return false;
    Dungeon changed = map;
    const Build trial{build.recipe, build.seed, changed, build.work, nullptr, build.cancel};
    wallDown(trial, narrows);
    setEnds(trial, map.start, map.goal);
    return changed.connected && !(build.recipe.tidy && hasDiagonalGap(changed.tiles.open, near)) &&
           clearanceOf(changed, build.cancel) >= build.recipe.corridorWidth;
}

}  // namespace

void narrowForLocks(const Build& build, const BitGrid& kept) {
    const Dungeon& map = build.map;
    const int locks = build.recipe.locks;
    if (locks == 0 || build.recipe.corridorWidth == 1) return;
    build.stage("Narrow passages for locks");
    const std::vector<Point> path = pathTo(distancesFrom(map.tiles.open, map.start, build.cancel), map.goal);
    std::vector<Narrows> places;
    for (int step = 2; step + build.recipe.wallThickness + 1 < std::ssize(path); ++step) {
        if (auto narrows = narrowsAt(build, kept, path, step)) places.push_back(std::move(*narrows));
    }

    int doors = static_cast<int>(
        std::count_if(path.begin(), path.end(), [&](Point tile) { return map.tiles.doors[tile]; }));
    int tries = std::max(kLeastTries, kSearchedTiles / map.tiles.bounds().area());
    for (int lock = 1; doors < locks && tries > 0 && !places.empty(); --tries) {
        const int evenStep = lock * static_cast<int>(path.size()) / (locks + 1);
        const auto nearest =
            std::min_element(places.begin(), places.end(), [&](const Narrows& a, const Narrows& b) {
                return std::abs(a.step - evenStep) < std::abs(b.step - evenStep);
            });
        const Narrows narrows = std::move(*nearest);
        places.erase(nearest);
        if (!cutsOffGoal(build, narrows) || !leavesMapSound(build, narrows)) continue;
        wallDown(build, narrows);
        ++doors;
        ++lock;
    }
    setEnds(build, map.start, map.goal);
}

}  // namespace wrn
