#include "looks/coloring.hpp"

#include "looks/display_list.hpp"
#include "looks/texels.hpp"

namespace wrn {

std::optional<Color> tintOf(uint32_t texel, const Coloring& coloring) {
    constexpr float kZoneFloorShade = 0.72F;
    constexpr float kZoneCorridorShade = 0.56F;
    const Tile kind = kindOfTexel(texel);
    if (coloring.changes) {
        const Color wall = (*coloring.palette)[Tile::Wall];
        const auto change = static_cast<Change>(texel >> kChangeShift & 3U);
        if (change == Change::Gained) return kGainedColor;
        if (change == Change::Lost) return mixed(wall, kLostColor, 0.8F);
        if (kind != Tile::Wall) return mixed(wall, kNeutralColor, 0.6F);
    }
    if (kind == Tile::Wall || kind == Tile::Door) return std::nullopt;

    const uint32_t value = texel >> kValueShift;
    const bool floor = kind == Tile::Floor;
    if (coloring.mode == Layer::Heatmap) {
        const Color heat = value > 0 ? heatColor(real(value - 1) / real(coloring.heatRange)) : kNeutralColor;
        return floor ? heat : shaded(heat, kCorridorShade);
    }
    if (value == 0)
        return coloring.mode == Layer::Rooms && !floor ? std::optional(kNeutralColor) : std::nullopt;
    const Color category = kCategoryColors[(value - 1) % kCategoryColors.size()];
    if (coloring.mode == Layer::Zones) return shaded(category, floor ? kZoneFloorShade : kZoneCorridorShade);
    return coloring.mode == Layer::Rooms ? std::optional(category) : std::nullopt;
}

}  // namespace wrn
