#include "looks/ellipse.hpp"

namespace wrn {

float Ellipse::angleOf(Vec point) const {
    const Vec onCircle = unstretched(point - center);
    return std::atan2(onCircle.y, onCircle.x);
}

float Ellipse::distanceTo(Vec point) const {
    // The first step of Newton's method: the excess over 1, divided by its gradient.
    const Vec onCircle = unstretched(point - center);
    const float length = lengthOf(onCircle);
    if (length == 0) return -std::min(radii.x, radii.y);
    return (length - 1) * length / lengthOf(unstretched(onCircle));
}

std::optional<float> Ellipse::crossing(Vec point, Vec step) const {
    const Vec from = unstretched(point - center);
    const Vec along = unstretched(step);
    const float nearest = -dot(from, along) / dot(along, along);
    const float square = nearest * nearest - (dot(from, from) - 1) / dot(along, along);
    if (square < 0) return std::nullopt;
    return nearest - std::copysign(std::sqrt(square), nearest);
}

bool isRoundRoom(const Dungeon& map, const Tiles& tiles, const Room& room) {
    // A circle drawn by hand may differ from the true one by this many tiles.
    constexpr float kTolerance = 0.3F;
    constexpr float kPillarDepth = 1;  // Wall at least this many tiles inside the curve is a pillar.
    constexpr int kMostSamples = 64;   // Along each side, so that a huge room takes no longer.
    const RoomShape asked = map.settings.roomShape;
    if (!room.drawn() && asked != RoomShape::Round && asked != RoomShape::Mixed) return false;
    for (const int x : {room.x, room.right()}) {
        if (tiles.floor[{x, room.y}] || tiles.floor[{x, room.bottom()}]) return false;
    }
    const Ellipse ellipse = Ellipse::within(room);
    const float tolerance = room.drawn() ? kTolerance : 0.01F;
    for (int y = room.y; y <= room.bottom(); y += 1 + room.height / kMostSamples) {
        for (int x = room.x; x <= room.right(); x += 1 + room.width / kMostSamples) {
            const float outside = ellipse.distanceTo(vecOf({x, y}) + Vec{0.5F, 0.5F});
            const bool pillar = room.drawn() && outside <= -kPillarDepth;
            if (tiles.floor[{x, y}] ? outside > tolerance : outside < -tolerance && !pillar) return false;
        }
    }
    return tiles.floor[room.anchor];
}

}  // namespace wrn
