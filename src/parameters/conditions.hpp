#pragma once

#include "parameters/parameters.hpp"

/// The conditions that rows of the parameter and metric tables share.
namespace wrn::when {

constexpr bool paired(const Recipe& r) {
    return r.generator == Generator::Rooms || r.generator == Generator::Bsp;
}

inline constexpr Condition kScattered{"rooms",
                                      [](const Recipe& r) { return r.generator == Generator::Rooms; }};
inline constexpr Condition kBsp{"bsp", [](const Recipe& r) { return r.generator == Generator::Bsp; }};
inline constexpr Condition kCaves{"caves", [](const Recipe& r) { return r.generator == Generator::Caves; }};
inline constexpr Condition kBoard{"board", [](const Recipe& r) { return r.generator == Generator::Board; }};
inline constexpr Condition kPaired{"rooms, bsp", paired};
inline constexpr Condition kHasRooms{"rooms, bsp, board",
                                     [](const Recipe& r) { return r.generator != Generator::Caves; }};
inline constexpr Condition kSized{"rooms, bsp, caves",
                                  [](const Recipe& r) { return r.generator != Generator::Board; }};
inline constexpr Condition kCountable{
    "rooms, board",
    [](const Recipe& r) { return r.generator == Generator::Rooms || r.generator == Generator::Board; }};
inline constexpr Condition kLocks{"maps with locks", [](const Recipe& r) { return r.locks > 0; }};
inline constexpr Condition kEnemies{"maps with enemies",
                                    [](const Recipe& r) { return r.enemies + r.enemyGrowth > 0; }};
inline constexpr Condition kFurnished{
    "maps with contents", [](const Recipe& r) { return r.locks + r.items > 0 || kEnemies.holds(r); }};
inline constexpr Condition kExplorable{"maps of up to 1024 x 1024 tiles", [](const Recipe& r) {
                                           return mapSize(r).x * mapSize(r).y <= 1024 * 1024;
                                       }};
inline constexpr Condition kCorners{
    "corner_rooms", [](const Recipe& r) { return r.generator == Generator::Rooms && r.cornerRooms; }};
inline constexpr Condition kBends{
    "elbow and edge corridors", [](const Recipe& r) { return paired(r) && r.corridor != Corridor::Routed; }};
inline constexpr Condition kRouted{
    "routed corridors", [](const Recipe& r) { return paired(r) && r.corridor == Corridor::Routed; }};

}  // namespace wrn::when
