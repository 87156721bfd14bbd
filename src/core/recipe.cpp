#include "core/recipe.hpp"

#include "core/board.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

constexpr int kMaxBoardRoom = kMaxMapSide / kBoardSide - 3;

Problem inverted(const char* lowName, int low, const char* highName, int high) {
    return {lowName,
            cat(lowName, " (", low, ") is above ", highName, " (", high, "); lower it or raise ", highName)};
}

Problem tooLarge(const char* roomName, int room, const char* mapName, int map) {
    return {roomName, cat(roomName, " (", room, ") cannot fit a map of ", mapName, ' ', map, "; lower it to ",
                          map - 2, " or raise ", mapName, " to ", room + 2)};
}

std::optional<Problem> sizeConflict(const Recipe& r) {
    if (r.roomWidthMin > r.roomWidthMax) {
        return inverted("room_width_min", r.roomWidthMin, "room_width_max", r.roomWidthMax);
    }
    if (r.roomHeightMin > r.roomHeightMax) {
        return inverted("room_height_min", r.roomHeightMin, "room_height_max", r.roomHeightMax);
    }
    return std::nullopt;
}

std::optional<Problem> fitConflict(const Recipe& r) {
    if (r.roomWidthMin > r.width - 2) return tooLarge("room_width_min", r.roomWidthMin, "width", r.width);
    if (r.roomHeightMin > r.height - 2)
        return tooLarge("room_height_min", r.roomHeightMin, "height", r.height);
    return std::nullopt;
}

/// Packed this tightly, some of so many rooms are nearly sure to be walled in, and every try would fail,
/// slowly.
std::optional<Problem> crushConflict(const Recipe& recipe) {
    const Recipe r = grown(recipe);
    const int area = r.width * r.height;
    const bool tightest =
        r.corridor == Corridor::Routed && r.gap == 1 && r.roomWidthMin == 2 && r.roomHeightMin == 2;
    if (!tightest || area <= 1024 * 1024 || r.attempts <= area / 16 ||
        (r.targetRooms > 0 && std::max(r.targetRooms, r.targetRoomsMax) <= area / 64))
        return std::nullopt;
    return Problem{"attempts", cat("above 1024 x 1024 tiles, routed corridors among 2x2 rooms at gap 1 are "
                                   "limited to one attempt for 16 tiles; lower attempts to ",
                                   area / 16 * 100 / (100 + recipe.roomCountGrowth * (recipe.floor - 1)),
                                   ", or raise gap or room_width_min")};
}

std::optional<Problem> placementConflict(const Recipe& r) {
    if (r.targetRoomsMax != 0 && r.targetRooms > r.targetRoomsMax) {
        return inverted("target_rooms", r.targetRooms, "target_rooms_max", r.targetRoomsMax);
    }
    if (const Point corner = cornerRoomSize(r); r.cornerRooms && std::min(corner.x, corner.y) < 2) {
        return Problem{"corner_rooms", cat("four corner rooms cannot fit; raise width and height to ",
                                           6 + r.gap, ", lower gap or turn corner_rooms off")};
    }
    if (auto problem = crushConflict(r)) return problem;
    return fitConflict(r);
}

std::optional<Problem> boardConflict(const Recipe& r) {
    if (r.routeLengthMin > r.routeLengthMax)
        return inverted("route_length_min", r.routeLengthMin, "route_length_max", r.routeLengthMax);
    const Point size{kBoardSide * boardPitch(r).x, kBoardSide * boardPitch(r).y};
    if (std::max(size.x, size.y) <= kMaxMapSide) return std::nullopt;
    const char* name = size.x > kMaxMapSide ? "room_width_max" : "room_height_max";
    return Problem{name, cat("the board would be more than ", kMaxMapSide, " tiles a side; lower ", name,
                             " to ", kMaxBoardRoom)};
}

}  // namespace

StartCell startCellAt(Point cell) {
    return static_cast<StartCell>(1 + cell.y * kBoardSide + cell.x);
}

std::optional<Point> cellOf(StartCell start) {
    if (start == StartCell::Drawn) return std::nullopt;
    const int index = static_cast<int>(start) - 1;
    return Point{index % kBoardSide, index / kBoardSide};
}

Recipe grown(const Recipe& recipe) {
    if (recipe.floor == 1) return recipe;
    Recipe r = recipe;
    const int below = recipe.floor - 1;
    const auto grow = [below](int& value, int percent, int limit) {
        const long long wanted = value + (1LL * value * percent * below + 50) / 100;
        value = std::max(value, static_cast<int>(std::min<long long>(wanted, limit)));
    };
    for (int* side : {&r.width, &r.height}) grow(*side, r.mapGrowth, kMaxMapSide);
    for (int* count : {&r.targetRooms, &r.targetRoomsMax}) grow(*count, r.roomCountGrowth, kMaxRooms);
    grow(r.attempts, r.roomCountGrowth, kMaxAttempts);
    grow(r.sideRooms, r.roomCountGrowth, kMaxRouteLength - 2);

    const bool board = r.generator == Generator::Board;
    for (int* size : {&r.roomWidthMin, &r.roomWidthMax})
        grow(*size, r.roomSizeGrowth, board ? kMaxBoardRoom : r.width - 2);
    for (int* size : {&r.roomHeightMin, &r.roomHeightMax})
        grow(*size, r.roomSizeGrowth, board ? kMaxBoardRoom : r.height - 2);
    for (int* length : {&r.routeLengthMin, &r.routeLengthMax})
        *length = std::min(kMaxRouteLength, *length + r.routeGrowth * below);
    r.enemies += r.enemyGrowth * below;
    r.mapGrowth = r.roomCountGrowth = r.roomSizeGrowth = r.routeGrowth = r.enemyGrowth = 0;
    return r;
}

Point mapSize(const Recipe& recipe) {
    const Recipe r = grown(recipe);
    if (r.generator != Generator::Board) return {r.width, r.height};
    return {kBoardSide * boardPitch(r).x, kBoardSide * boardPitch(r).y};
}

Point cornerRoomSize(const Recipe& r) {
    return {std::min(r.cornerWidth, (r.width - 2 - r.gap) / 2),
            std::min(r.cornerHeight, (r.height - 2 - r.gap) / 2)};
}

std::optional<Problem> findConflict(const Recipe& recipe) {
    if (recipe.generator == Generator::Caves) return std::nullopt;
    if (auto problem = sizeConflict(recipe)) return problem;
    if (recipe.generator == Generator::Board) return boardConflict(recipe);
    return recipe.generator == Generator::Bsp ? fitConflict(recipe) : placementConflict(recipe);
}

void requireWorkable(const Recipe& recipe) {
    if (const auto problem = findConflict(recipe)) throw BadInput(problem->message);
}

}  // namespace wrn
