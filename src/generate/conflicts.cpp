#include "generate/conflicts.hpp"

#include "generate/generate.hpp"

namespace wrn {
namespace {

std::optional<Problem> fitConflict(const Recipe& r) {
    constexpr ProblemKind kKind = ProblemKind::RoomTooLarge;
    if (r.roomWidthMin > r.width - 2)
        return Problem{kKind, "room_width_min", r.roomWidthMin, "width", r.width};
    if (r.roomHeightMin > r.height - 2)
        return Problem{kKind, "room_height_min", r.roomHeightMin, "height", r.height};
    return std::nullopt;
}

/// On a large map packed with 2x2 rooms one tile apart, some room is nearly sure to be walled in, so that no
/// corridor can be routed to it. Every try would fail, and slowly.
std::optional<Problem> packingConflict(const Recipe& recipe) {
    constexpr int kLargeArea = 1024 * 1024;
    constexpr int kTilesPerAttempt = 16;  // With fewer attempts, the rooms leave enough space.
    constexpr int kTilesPerRoom = 64;     // So they do with a lower target.
    const FloorRecipe r = resolved(recipe);
    const int area = r.width * r.height;
    const bool tightest =
        r.corridor == Corridor::Routed && r.gap == 1 && r.roomWidthMin == 2 && r.roomHeightMin == 2;
    const bool stopsEarly =
        r.targetRooms > 0 && std::max(r.targetRooms, r.targetRoomsMax) <= area / kTilesPerRoom;
    if (!tightest || area <= kLargeArea || r.attempts <= area / kTilesPerAttempt || stopsEarly)
        return std::nullopt;
    const int grownPercent = 100 + recipe.roomCountGrowth * (recipe.floor - recipe.firstFloor);
    return Problem{.kind = ProblemKind::TooManyAttempts,
                   .parameter = "attempts",
                   .limit = area / kTilesPerAttempt * 100 / grownPercent};
}

}  // namespace

std::optional<Problem> roomSizeConflict(const Recipe& r) {
    constexpr ProblemKind kKind = ProblemKind::InvertedRange;
    if (r.roomWidthMin > r.roomWidthMax)
        return Problem{kKind, "room_width_min", r.roomWidthMin, "room_width_max", r.roomWidthMax};
    if (r.roomHeightMin > r.roomHeightMax)
        return Problem{kKind, "room_height_min", r.roomHeightMin, "room_height_max", r.roomHeightMax};
    return std::nullopt;
}

std::optional<Problem> scatterConflict(const Recipe& r) {
    if (auto problem = roomSizeConflict(r)) return problem;
    if (r.targetRoomsMax != 0 && r.targetRooms > r.targetRoomsMax) {
        return Problem{ProblemKind::InvertedRange, "target_rooms", r.targetRooms, "target_rooms_max",
                       r.targetRoomsMax};
    }
    if (const Point corner = cornerRoomSize(r); r.cornerRooms && std::min(corner.x, corner.y) < 2) {
        const int side = 1 + 2 + r.gap + 2 + 1;  // Wall, room, gap, room, wall.
        return Problem{.kind = ProblemKind::CornersTooLarge, .parameter = "corner_rooms", .limit = side};
    }
    if (auto problem = packingConflict(r)) return problem;
    return fitConflict(r);
}

std::optional<Problem> partitionConflict(const Recipe& r) {
    if (auto problem = roomSizeConflict(r)) return problem;
    return fitConflict(r);
}

std::optional<Problem> boardConflict(const Recipe& r) {
    if (auto problem = roomSizeConflict(r)) return problem;
    if (r.routeLengthMin > r.routeLengthMax) {
        return Problem{ProblemKind::InvertedRange, "route_length_min", r.routeLengthMin, "route_length_max",
                       r.routeLengthMax};
    }
    if (std::max(r.roomWidthMax, r.roomHeightMax) <= kMaxBoardRoom) return std::nullopt;
    return Problem{.kind = ProblemKind::BoardTooLarge,
                   .parameter = r.roomWidthMax > kMaxBoardRoom ? "room_width_max" : "room_height_max",
                   .limit = kMaxBoardRoom};
}

}  // namespace wrn
