#include "looks/number_places.hpp"

#include <algorithm>

namespace wrn {
namespace {

/// A number moves up to this many half tiles from the middle of its room.
constexpr int kMostHalfSteps = 6;

/// How much a number at this place would hide. It is a little wider than a tile, and a little lower.
float hiddenBy(Vec place, const Tiles& tiles, const BitGrid& signs) {
    constexpr Vec kHalfSize{0.62F, 0.4F};
    const Bounds number{place - kHalfSize, place + kHalfSize};
    const auto tileOf = [](Vec p) { return Point{static_cast<int>(p.x), static_cast<int>(p.y)}; };
    float hidden = 0;
    forEachTile(Rect::spanning(tileOf(number.min), tileOf(number.max)).clipped(tiles.bounds()),
                [&](Point tile) {
                    if (tiles.floor[tile] && !signs[tile]) return;
                    const Vec corner = vecOf(tile);
                    hidden += (std::min(number.max.x, corner.x + 1) - std::max(number.min.x, corner.x)) *
                              (std::min(number.max.y, corner.y + 1) - std::max(number.min.y, corner.y));
                });
    return hidden;
}

Vec placeForNumber(const Room& room, const Tiles& tiles, const BitGrid& signs) {
    // Hiding a whole tile is as bad as lying this many tiles from the middle.
    constexpr float kTilesPerHiddenTile = 24;
    const Bounds bounds = Bounds::at(vecOf(room.corner()), vecOf({room.width, room.height}));
    Vec best = vecOf(room.anchor) + Vec{0.5F, 0.5F};
    if (hiddenBy(bounds.center(), tiles, signs) == 0) return bounds.center();
    float least = kTilesPerHiddenTile * hiddenBy(best, tiles, signs) + lengthOf(best - bounds.center());
    forEachTile(Rect::of({}).grown(kMostHalfSteps), [&](Point halves) {
        const Vec offset = vecOf(halves) * 0.5F;
        const Vec place = bounds.center() + offset;
        if (lengthOf(offset) >= least || !bounds.inset(0.4F).contains(place)) return;
        const float cost = kTilesPerHiddenTile * hiddenBy(place, tiles, signs) + lengthOf(offset);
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
