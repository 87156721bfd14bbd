#pragma once

#include "looks/map_view.hpp"

namespace wrn {

inline constexpr Color kPaperColor = rgb(0xF3EFE2);
inline constexpr Color kInkFloorColor = rgb(0xFFFEF9);
inline constexpr Color kInkColor = rgb(0x26221E);
inline constexpr Color kRedInkColor = rgb(0xA6342A);  ///< For keys and locks.

/// The width of the line along the walls, in points.
inline float inkWallWidth(const Projection& projection) {
    return std::max(0.18F * projection.scale,
                    std::min(0.3F * projection.scale, 1.8F / projection.pixelsPerPoint));
}

/// Hatching, floor, colouring, shadow, grid and walls, on paper that the caller has laid.
void drawInkGround(DisplayList& list, const MapView& view, const Projection& projection);

}  // namespace wrn
