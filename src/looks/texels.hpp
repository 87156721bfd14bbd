#pragma once

#include "analysis/distances.hpp"
#include "core/dungeon.hpp"

namespace wrn {

/// A map as the shader reads it (see shaders/tiles.frag). From bit 0: two bits of Tile, two of Change, two of
/// Fog, and then the room, zone or distance plus one, or 0 for none.
using Texels = Grid<uint32_t>;

enum class Change : uint8_t { Same, Gained, Lost };
enum class Fog : uint8_t { None, InView, Remembered, Unseen };

inline constexpr int kChangeShift = 2;
inline constexpr int kFogShift = 4;
inline constexpr int kValueShift = 6;

constexpr Tile kindOfTexel(uint32_t texel) {
    return static_cast<Tile>(texel & 3U);
}

Texels texelsOf(const Tiles& tiles);
void addRooms(Texels& texels, const Dungeon& map);
void addZones(Texels& texels, const Grid<uint8_t>& zones);
/// Tiles farther than `limit` get no value.
void addDistances(Texels& texels, const Distances& distances, int limit = INT32_MAX);
/// Marks where the map differs from `first` in what can be walked.
void addChanges(Texels& texels, const Tiles& first);

}  // namespace wrn
