#pragma once

#include "app/render/map_renderer.hpp"
#include "core/dungeon.hpp"

namespace wrn {

inline constexpr Color kPropSignColor = rgb(0xD5DAE5);
inline constexpr Color kSecretSignColor = rgb(0xD79BEA);
inline constexpr Color kOneWaySignColor = rgb(0x6FDCE8);

/// Each kind has a shape of its own. An enemy bears its level; a key and its lock bear one letter.
void drawEntity(const Entity& entity, ImVec2 center, float radius);

/// On its tile, no smaller than can be read.
void drawEntity(const Entity& entity, const Viewport& view);

}  // namespace wrn
