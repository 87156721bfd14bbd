#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "core/grid.hpp"
#include "core/tiles.hpp"

namespace wrn {

/// sRGB, in the byte order of PNG and OpenGL.
struct Color {
    uint8_t r = 0;
    uint8_t g = 0;
    uint8_t b = 0;
    uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

constexpr Color rgb(uint32_t hex) {
    return {static_cast<uint8_t>(hex >> 16), static_cast<uint8_t>(hex >> 8), static_cast<uint8_t>(hex)};
}

using Image = Grid<Color>;

/// The colours of a map, shared by the window and the exporters. Those that must be told apart differ in
/// lightness or along the blue-orange axis, which the common colour blindnesses leave intact.
struct Palette {
    std::array<Color, 4> tiles;  ///< By Tile.
    Color outline;
    Color text;
    Color faintText;
    Color page;

    constexpr Color operator[](Tile tile) const { return tiles[static_cast<size_t>(tile)]; }
};

inline constexpr Palette kDarkPalette{{rgb(0x0F1013), rgb(0x6C93CF), rgb(0xD9A55B), rgb(0xF6EBD3)},
                                      rgb(0x363A45),
                                      rgb(0xE4E7EE),
                                      rgb(0x939AA8),
                                      rgb(0x16181D)};
inline constexpr Palette kLightPalette{{rgb(0xFFFFFF), rgb(0x8FB1E6), rgb(0xE3A646), rgb(0x6B3F12)},
                                       rgb(0x4A4F5C),
                                       rgb(0x1B1E25),
                                       rgb(0x5C6370),
                                       rgb(0xF1F2F5)};

/// Okabe and Ito's colours, for rooms.
inline constexpr std::array kCategoryColors{rgb(0x56B4E9), rgb(0xE69F00), rgb(0x009E73), rgb(0xF0E442),
                                            rgb(0x0072B2), rgb(0xD55E00), rgb(0xCC79A7)};

/// Even stops along viridis, which is perceptually uniform. Its darkest eighth is left out, to stand clear of
/// wall.
inline constexpr std::array kHeatColors{rgb(0x472D7B), rgb(0x3B528B), rgb(0x2C728E), rgb(0x21918C),
                                        rgb(0x28AE80), rgb(0x5EC962), rgb(0xADDC30), rgb(0xFDE725)};

/// As shaders/tiles.frag computes it. `share` is 0 to 1.
inline Color heatColor(float share) {
    constexpr size_t kLastStop = kHeatColors.size() - 1;
    const float at = std::clamp(share, 0.F, 1.F) * kLastStop;
    const size_t stop = std::min(static_cast<size_t>(at), kLastStop - 1);
    const auto blend = [&](uint8_t Color::* channel) {
        return static_cast<uint8_t>(std::lround(std::lerp(
            kHeatColors[stop].*channel, kHeatColors[stop + 1].*channel, at - static_cast<float>(stop))));
    };
    return {blend(&Color::r), blend(&Color::g), blend(&Color::b)};
}

inline constexpr Color kGainedColor = rgb(0xFF9F43);
inline constexpr Color kLostColor = rgb(0x4DA3FF);
inline constexpr Color kNeutralColor = rgb(0x6B7280);
inline constexpr Color kCutOffColor = rgb(0xF0483E);  ///< Floor that the start has no way to.
inline constexpr Color kLoopColor = rgb(0xFF7AC6);

inline constexpr Color kEnemyColor = rgb(0xC8281E);
inline constexpr Color kItemColor = rgb(0xFFE27A);
inline constexpr Color kPropColor = rgb(0xB8BEC9);
inline constexpr Color kSecretColor = rgb(0xC9A7FF);
inline constexpr Color kOneWayColor = rgb(0x7FE0D0);
inline constexpr Color kTrailColor = rgb(0xFF9F43);

/// A lock and its key have the colour of the zone that the lock opens.
constexpr Color lockColor(int lock) {
    return kCategoryColors[(lock + 1) % kCategoryColors.size()];
}

}  // namespace wrn
