#pragma once

#include <optional>

#include "generate/build.hpp"
#include "generate/site.hpp"

namespace wrn {

/// Where a room would best stand.
struct Wish {
    enum class Kind : uint8_t { Anywhere, Outward, FarFrom, NextTo };

    Kind kind = Kind::Anywhere;
    Room other{};
    std::optional<Point> stairs{};  ///< Before all else, the room is built round this tile if it can be.

    static Wish outward() { return {Kind::Outward}; }
    static Wish farFrom(const Room& room) { return {Kind::FarFrom, room}; }
    static Wish nextTo(const Room& room) { return {Kind::NextTo, room}; }
};

struct RoomRequest {
    const SpecialRoom& special;
    int entry;  ///< Its index in the design's list, or -1.
    uint32_t seed;
    const Wish& wish;
    std::span<const Room> pins;  ///< A candidate with the rectangle of one of these is that pin.
};

/// The best of a fixed series of candidates that the site admits. So taking space that the winner does not
/// need never changes the winner. Nothing if the room fits nowhere.
std::optional<Room> findRoom(const Build& build, const Site& site, const RoomRequest& request);

/// The sizes that a special room without a shape may have.
Interval widthsOf(const Recipe& settings, const SpecialRoom& special);
Interval heightsOf(const Recipe& settings, const SpecialRoom& special);

}  // namespace wrn
