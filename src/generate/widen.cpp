#include "generate/widen.hpp"

#include "analysis/distances.hpp"
#include "generate/chokepoints.hpp"
#include "generate/doors.hpp"
#include "generate/doorways.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Where a link's corridor meets one of its rooms.
struct Mouth {
    Point doorway;
    int side;
    CorridorEnd end;
};

std::array<Mouth, 2> mouthsOf(const Dungeon& map, const Link& link) {
    const auto mouthAt = [&](RoomId id, Point doorway) {
        const Room& room = map.rooms[id];
        const int side = sideBeside(room, doorway);
        const bool neck =
            map.tiles.doors[doorway] || fitAt(map, room, doorway - kSteps[side], side) == Fit::Neck;
        return Mouth{doorway, side, {&room, neck}};
    };
    return {mouthAt(link.from, map.corridorOf(link).front()), mouthAt(link.to, map.corridorOf(link).back())};
}

int lengthOf(std::span<const Point> corners) {
    int length = 1;
    for (size_t i = 1; i < corners.size(); ++i) length += manhattan(corners[i - 1], corners[i]);
    return length;
}

/// Hangs a door at one of a link's two ends, if the corridor is long enough for its neck.
bool hangDoorInNeck(const Build& build, const Link& link, int width, size_t end) {
    std::array<Mouth, 2> mouths = mouthsOf(build.map, link);
    const Point doorway = mouths[end].doorway;
    if (build.map.tiles.doors[doorway]) return true;
    mouths[end].end.neck = true;
    if (!leavesDoorsApart(build.map, doorway) ||
        !isPassable(build.recipe, lengthOf(build.map.corridorOf(link)), width, mouths[0].end, mouths[1].end))
        return false;
    build.carve(Rect::of(doorway), Tile::Door);
    return true;
}

/// A lock needs a neck, so as many chokepoints as there are locks get one, with a door.
void hangDoorsForLocks(const Build& build, const Distances& fromStart) {
    const Dungeon& map = build.map;
    int left = build.recipe.locks;
    if (left == 0 || build.recipe.corridorWidth == 1) return;
    for (const int index : Chokepoints(map, left).bestFirst(map)) {
        const Link& link = map.links[index];
        const std::span<const Point> corners = map.corridorOf(link);
        const size_t far = fromStart[corners.back()] > fromStart[corners.front()] ? 1 : 0;
        const int width = build.recipe.corridorWidth;
        if (hangDoorInNeck(build, link, width, far) || hangDoorInNeck(build, link, width, 1 - far)) --left;
        if (left == 0) return;
    }
}

}  // namespace

void widenLink(const Build& build, const Link& link, int width) {
    if (width == 1) return;
    const std::array<Mouth, 2> mouths = mouthsOf(build.map, link);
    std::vector<Rect>& necks = build.map.necks;
    for (const Mouth& mouth : mouths) {
        const Rect neck =
            stretchFrom(mouth.doorway - kSteps[mouth.side], mouth.side, build.recipe.wallThickness, 1);
        // The two ends of the shortest corridor share their neck.
        if (mouth.end.neck && (necks.empty() || necks.back() != neck)) necks.push_back(neck);
    }
    for (const Rect stretch :
         stretchesOf(build.recipe, build.map.corridorOf(link), width, mouths[0].end, mouths[1].end))
        build.carve(stretch, Tile::Corridor);
}

void widenCorridors(const Build& build) {
    if (widestCorridor(build.recipe) == 1) return;
    build.stage("Widen corridors");
    const Distances fromStart = distancesFrom(build.map.tiles.open, build.map.start, build.cancel);
    hangDoorsForLocks(build, fromStart);
    widenCorridorsRound(build, pathTo(fromStart, build.map.goal));
}

void widenCorridorsRound(const Build& build, std::span<const Point> way) {
    const Recipe& settings = build.recipe;
    const Dungeon& map = build.map;
    BitGrid onWay(map.tiles.width(), map.tiles.height());
    for (const Point tile : way) onWay.set(tile);
    for (const Link& link : map.links) {
        build.cancel.check();
        const std::span<const Point> corners = map.corridorOf(link);
        const bool main = onWay[corners.front()] || settings.sideCorridorWidth == 0;
        const int width = main ? settings.corridorWidth : settings.sideCorridorWidth;
        if (width > 1 && rollsDoor(build, corners.front())) hangDoorInNeck(build, link, width, 0);
        if (width > 1 && rollsDoor(build, corners.back())) hangDoorInNeck(build, link, width, 1);
        widenLink(build, link, width);
    }
    setEnds(build, map.start, map.goal);
}

}  // namespace wrn
