#pragma once

#include "generate/generate.hpp"
#include "parameters/parameters.hpp"

/// The conditions that rows of the parameter, metric and layer tables share.
namespace wrn::when {

/// Holds for the generators that have the trait.
template <bool Traits::* Trait>
constexpr Condition generatorIs() {
    return {.test = [](const Recipe& r) { return generatorOf(r).traits.*Trait; }, .trait = Trait};
}

/// Holds for every map, Warren's own or not.
inline constexpr Condition kAnyMap = Condition().orOutside();

inline constexpr Condition kSized = generatorIs<&Traits::sized>();
inline constexpr Condition kHasRooms = generatorIs<&Traits::hasRooms>();
inline constexpr Condition kPaired = generatorIs<&Traits::paired>();
inline constexpr Condition kCountable = generatorIs<&Traits::countable>();
inline constexpr Condition kScattered = generatorIs<&Traits::scattered>();
inline constexpr Condition kBsp = generatorIs<&Traits::partitioned>();
inline constexpr Condition kCaves = generatorIs<&Traits::cellular>();
inline constexpr Condition kBoard = generatorIs<&Traits::board>();
inline constexpr Condition kFlow = generatorIs<&Traits::flow>();

template <EntityKind Kind>
bool holdsEntity(const Dungeon& map) {
    return std::any_of(map.entities.begin(), map.entities.end(),
                       [](const Entity& entity) { return entity.kind == Kind; });
}

inline constexpr Condition kLocks =
    Condition{"maps with locks", asksForLocks}.orOutside(holdsEntity<EntityKind::Lock>);
inline constexpr Condition kEnemies =
    Condition{"maps with enemies", asksForEnemies}.orOutside(holdsEntity<EntityKind::Enemy>);
inline constexpr Condition kFurnished = Condition{"maps with contents", hasContents}.orOutside(
    [](const Dungeon& map) { return !map.entities.empty(); });
inline constexpr Condition kDesignedRooms{"maps with special rooms, pins or a flow", [](const Recipe& r) {
                                              return kFlow.holds(r) || !r.design->specialRooms.empty() ||
                                                     !r.design->pins.empty();
                                          }};
inline constexpr Condition kAnyRooms{
    "maps with rooms", [](const Recipe& r) { return kHasRooms.holds(r) || kDesignedRooms.holds(r); }};
/// The explorer's walk grows faster than the map, and on more tiles than this it would stall a survey.
inline constexpr int kMaxExploredTiles = 1024 * 1024;
inline constexpr Condition kExplorable{
    .phrase = "maps of up to 1024 x 1024 tiles",
    .test =
        [](const Recipe& r) {
            const Point size = mapSize(r);
            return size.x * size.y <= kMaxExploredTiles;
        },
    .testOutside =
        [](const Dungeon& map) { return map.hasEnds() && map.tiles.bounds().area() <= kMaxExploredTiles; }};
inline constexpr Condition kCorners{"{corner_rooms}",
                                    [](const Recipe& r) { return kScattered.holds(r) && r.cornerRooms; }};
inline constexpr Condition kBends{"elbow and edge corridors", [](const Recipe& r) {
                                      return kPaired.holds(r) && r.corridor != Corridor::Routed;
                                  }};
inline constexpr Condition kRouted{
    "routed corridors", [](const Recipe& r) { return kPaired.holds(r) && r.corridor == Corridor::Routed; }};
inline constexpr Condition kRoutedOrFlow{"routed corridors and flows",
                                         [](const Recipe& r) { return kRouted.holds(r) || kFlow.holds(r); }};
inline constexpr Condition kWidening{"routed corridors, flows and caves", [](const Recipe& r) {
                                         return kRoutedOrFlow.holds(r) || kCaves.holds(r);
                                     }};
inline constexpr Condition kCorridors{"the rooms, bsp and flow generators",
                                      [](const Recipe& r) { return kPaired.holds(r) || kFlow.holds(r); }};
inline constexpr Condition kNotFlow{"all generators but flow",
                                    [](const Recipe& r) { return !kFlow.holds(r); }};

}  // namespace wrn::when
