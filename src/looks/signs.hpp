#pragma once

#include "core/entity.hpp"
#include "looks/projection.hpp"

/// The signs of the flat look, which also stand in lists and legends.
namespace wrn {

inline constexpr Color kPropSignColor = rgb(0xD5DAE5);
inline constexpr Color kSecretSignColor = rgb(0xD79BEA);
inline constexpr Color kOneWaySignColor = rgb(0x6FDCE8);

/// The em of the labels on a map, in points, before `Projection::signZoom`.
inline constexpr float kLabelEm = 10.75F;

/// The capital letter that a key and its lock share.
inline std::string lockLetter(int lock) {
    return {static_cast<char>('A' + lock)};
}

/// These decide where a player can go, so they are drawn at any zoom.
constexpr bool isGateOrKey(const Entity& entity) {
    return entity.lock >= 0 || entity.kind == EntityKind::Secret || entity.kind == EntityKind::OneWay;
}

/// Each kind has a shape of its own. An enemy bears its level; a key and its lock bear one letter.
void drawSign(DisplayList& list, const Entity& entity, Vec center, float radius);
/// On its tile, no smaller than can be read.
void drawSign(DisplayList& list, const Entity& entity, const Projection& projection);

/// A white disc with a letter, as for the start and the goal.
void drawBadge(DisplayList& list, const Projection& projection, Point tile, std::string letter);

/// A filled convex polygon.
Path polygonOf(std::vector<Vec> corners, Color fill);

}  // namespace wrn
