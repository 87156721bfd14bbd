#pragma once

#include <optional>

#include "image/palette.hpp"
#include "serial/view.hpp"

namespace wrn {

/// In the heatmap, corridors are this much darker than rooms.
inline constexpr float kCorridorShade = 0.78F;

/// What decides a tile's colour.
struct Coloring {
    const Palette* palette = &kDarkPalette;
    Layer mode = Layer::Tiles;
    int heatRange = 1;
    bool changes = false;

    /// Tiles differ by more than their kind.
    bool tints() const { return mode != Layer::Tiles || changes; }
    bool operator==(const Coloring&) const = default;
};

/// The colour that a colouring gives to one of `Texels`, or nothing where the tile keeps that of its kind.
/// For the flat look in the window, shaders/tiles.frag computes the same.
std::optional<Color> tintOf(uint32_t texel, const Coloring& coloring);

/// `share` of the way from one colour to another.
inline Color mixed(Color from, Color to, float share) {
    const auto mix = [share](float a, float b) {
        return static_cast<uint8_t>(std::lrint(a + (b - a) * share));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}
inline Color shaded(Color color, float shade) {
    return mixed(rgb(0), color, shade);
}
constexpr Color withOpacity(Color color, float opacity) {
    return {color.r, color.g, color.b, static_cast<uint8_t>(255 * opacity)};
}

// Signs and overlays are drawn in these two, with a rim of the other, so that they stand out on any floor.
inline constexpr Color kSignWhite = rgb(0xFFFFFF);
inline constexpr Color kSignBlack = rgb(0x0F1013);

/// The one of the two that is easier to read on a colour.
constexpr Color letterColorOn(Color color) {
    return 2 * color.r + 5 * color.g + color.b > 1000 ? kSignBlack : kSignWhite;
}

inline constexpr Color kAccentColor = rgb(0x6EA8FE);
inline constexpr Color kWarningColor = rgb(0xF2C14E);
inline constexpr Color kErrorColor = rgb(0xFF8A7A);

}  // namespace wrn
