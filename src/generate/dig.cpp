#include "generate/stages.hpp"

namespace wrn {
namespace {

using Elbow = std::array<Point, 3>;

Elbow elbow(Point from, Point to, bool acrossFirst) {
    return {from, acrossFirst ? Point{to.x, from.y} : Point{from.x, to.y}, to};
}

/// The nearest places of two spans along one axis: the same one, in the middle, where they overlap.
std::pair<int, int> nearestPlaces(int fromFirst, int fromLast, int toFirst, int toLast) {
    if (fromLast < toFirst) return {fromLast, toFirst};
    if (toLast < fromFirst) return {fromFirst, toLast};
    const int middle = (std::max(fromFirst, toFirst) + std::min(fromLast, toLast) + 1) / 2;
    return {middle, middle};
}

/// The ends reach to a centre's row or column, which is floor in every shape.
Elbow wallToWall(Rect from, Rect to, bool acrossFirst) {
    const auto [fromX, toX] = nearestPlaces(from.x, from.right(), to.x, to.right());
    const auto [fromY, toY] = nearestPlaces(from.y, from.bottom(), to.y, to.bottom());
    if (fromX == toX) return elbow({fromX, from.center().y}, {toX, to.center().y}, true);
    if (fromY == toY) return elbow({from.center().x, fromY}, {to.center().x, toY}, true);
    if (acrossFirst) return elbow({from.center().x, fromY}, {toX, to.center().y}, true);
    return elbow({fromX, from.center().y}, {to.center().x, toY}, false);
}

}  // namespace

void digCorridors(const Build& build) {
    build.stage("Dig corridors");
    const Recipe& recipe = build.recipe;
    Random coin = build.stream(Stream::Bends);
    for (Link& link : build.map.links) {
        build.cancel.check();
        const bool acrossFirst =
            recipe.bend == Bend::Random ? coin.below(2) == 0 : recipe.bend == Bend::HorizontalFirst;
        const Rect from = build.map.rooms[link.from];
        const Rect to = build.map.rooms[link.to];
        build.dig(link, recipe.corridor == Corridor::Edge ? wallToWall(from, to, acrossFirst)
                                                          : elbow(from.center(), to.center(), acrossFirst));
    }
}

}  // namespace wrn
