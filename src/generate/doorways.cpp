#include "generate/doorways.hpp"

namespace wrn {
namespace {

/// What is left of `area` beyond the end's room and its neck. `doorway` is the first tile outside the room.
Rect beyond(const Recipe& settings, Rect area, CorridorEnd end, Point doorway) {
    const int side = sideBeside(*end.room, doorway);
    const Point first = doorway + kSteps[side] * (end.neck ? settings.wallThickness : 0);
    const Point across = alongSide(side) * kMaxMapSide;
    return area.clipped(Rect::spanning(first - across, first + across + kSteps[side] * kMaxMapSide));
}

}  // namespace

int sideBeside(Rect room, Point tile) {
    for (int side = 0; side < 4 && !room.contains(tile); ++side) {
        if (room.contains(tile - kSteps[side])) return side;
    }
    return -1;
}

Rect apronOf(const Recipe& settings, Point inside, int side) {
    const int width = widestCorridor(settings);
    return stretchFrom(inside, side, settings.wallThickness + width, width);
}

Point porchOf(const Recipe& settings, Point inside, int side) {
    const int width = widestCorridor(settings);
    return inside + kSteps[side] * (settings.wallThickness + 1 + (side < 2 ? width - 1 : width) / 2);
}

Fit fitAt(const Dungeon& map, const Room& room, Point inside, int side) {
    const Shape* shape = map.shapeOf(room);
    const auto joins = [&](Point tile) {
        if (!room.contains(tile) || !map.tiles.floor[tile]) return false;
        return shape == nullptr || shape->entrances() == 0 ||
               shape->cell(tile - room.corner(), room.orientation).entrance >= 0;
    };
    if (!joins(inside)) return Fit::None;
    const int width = widestCorridor(map.settings);
    if (width == 1) return Fit::Full;
    int before = 0;
    int after = 0;
    while (before < width && joins(inside - alongSide(side) * (before + 1))) ++before;
    while (after < width && joins(inside + alongSide(side) * (after + 1))) ++after;
    if (before >= (width - 1) / 2 && after >= width / 2)
        return room.role.door == DoorKind::Plain ? Fit::Full : Fit::Neck;
    return shape != nullptr && before + 1 + after < width ? Fit::Neck : Fit::None;
}

bool isPassable(const Recipe& settings, int length, int width, CorridorEnd from, CorridorEnd to) {
    const int necks = int{from.neck} + int{to.neck};
    if (width == 1 || (necks > 0 && length == settings.wallThickness)) return true;
    const auto hasSpace = [](CorridorEnd end) { return !end.neck && !end.room->drawn(); };
    return length - necks * settings.wallThickness >= width || hasSpace(from) || hasSpace(to);
}

std::vector<Rect> stretchesOf(const Recipe& settings, std::span<const Point> corners, int width,
                              CorridorEnd from, CorridorEnd to) {
    std::vector<Rect> stretches;
    for (size_t i = 1; i < corners.size(); ++i) {
        Rect stretch = brushAt(corners[i - 1], width).joined(brushAt(corners[i], width));
        if (i == 1) stretch = beyond(settings, stretch, from, corners.front());
        if (i + 1 == corners.size() && !stretch.empty())
            stretch = beyond(settings, stretch, to, corners.back());
        if (!stretch.empty()) stretches.push_back(stretch);
    }
    return stretches;
}

}  // namespace wrn
