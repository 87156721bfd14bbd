#include "looks/number_places.hpp"

#include <algorithm>

namespace wrn {
namespace {

/// A number moves up to this many half tiles from the middle of its room.
constexpr int kMostHalfSteps = 6;

/// How much of a box, in square tiles, lies on the tiles that pass a test.
float areaOn(Bounds box, Rect map, const auto& counts) {
    const auto tileOf = [](Vec p) { return Point{static_cast<int>(p.x), static_cast<int>(p.y)}; };
    float area = 0;
    forEachTile(Rect::spanning(tileOf(box.min), tileOf(box.max)).clipped(map), [&](Point tile) {
        if (!counts(tile)) return;
        const Vec corner = vecOf(tile);
        area += (std::min(box.max.x, corner.x + 1) - std::max(box.min.x, corner.x)) *
                (std::min(box.max.y, corner.y + 1) - std::max(box.min.y, corner.y));
    });
    return area;
}

/// How bad a place is for a number, as the distance in tiles that is worth moving to avoid it.
float crowdingAt(Vec place, const Tiles& tiles, const BitGrid& signs) {
    constexpr Vec kHalfSize{0.62F, 0.4F};  // A number is a little wider than a tile, and a little lower.
    constexpr float kClearance = 0.35F;    // The wall's line and its shadow lie partly on the floor.
    constexpr float kTilesPerHiddenTile = 24;
    constexpr float kTilesPerTouchedTile = 8;
    const Bounds number{place - kHalfSize, place + kHalfSize};
    const auto isHidden = [&](Point tile) { return !tiles.floor[tile] || signs[tile]; };
    const auto isTouched = [&](Point tile) { return !tiles.floor[tile]; };
    return kTilesPerHiddenTile * areaOn(number, tiles.bounds(), isHidden) +
           kTilesPerTouchedTile * areaOn(number.inset(-kClearance), tiles.bounds(), isTouched);
}

Vec placeForNumber(const Room& room, const Tiles& tiles, const BitGrid& signs) {
    const Bounds bounds = Bounds::at(vecOf(room.corner()), vecOf({room.width, room.height}));
    Vec best = vecOf(room.anchor) + Vec{0.5F, 0.5F};
    if (crowdingAt(bounds.center(), tiles, signs) == 0) return bounds.center();
    float least = crowdingAt(best, tiles, signs) + lengthOf(best - bounds.center());
    forEachTile(Rect::of({}).grown(kMostHalfSteps), [&](Point halves) {
        const Vec offset = vecOf(halves) * 0.5F;
        const Vec place = bounds.center() + offset;
        if (lengthOf(offset) >= least || !bounds.inset(0.4F).contains(place)) return;
        const float cost = crowdingAt(place, tiles, signs) + lengthOf(offset);
        if (cost >= least) return;
        least = cost;
        best = place;
    });
    return best;
}

}  // namespace

std::vector<Vec> placesForNumbers(const Dungeon& map) {
    BitGrid signs(map.tiles.width(), map.tiles.height());
    for (const Entity& entity : map.entities) signs.set(entity.at);
    signs.set(map.start);
    signs.set(map.goal);
    std::vector<Vec> places;
    places.reserve(map.rooms.size());
    for (const Room& room : map.rooms) places.push_back(placeForNumber(room, map.tiles, signs));
    return places;
}

}  // namespace wrn
