#pragma once

#include <cstdint>

#include "core/tiles.hpp"

namespace wrn {

/// A bit for each of a tile's edges and corners, or for each of its neighbours. The order is that of a Wang
/// id in Tiled: clockwise from the top.
using Pattern = uint8_t;

inline constexpr Pattern kTop = 1;
inline constexpr Pattern kTopRight = 2;
inline constexpr Pattern kRight = 4;
inline constexpr Pattern kBottomRight = 8;
inline constexpr Pattern kBottom = 16;
inline constexpr Pattern kBottomLeft = 32;
inline constexpr Pattern kLeft = 64;
inline constexpr Pattern kTopLeft = 128;

inline constexpr Pattern kAllEdges = kTop | kRight | kBottom | kLeft;
inline constexpr Pattern kAllCorners = kTopRight | kBottomRight | kBottomLeft | kTopLeft;
inline constexpr Pattern kAllRound = kAllEdges | kAllCorners;
inline constexpr int kPatternCount = 256;

/// The step to the neighbour of each bit.
inline constexpr std::array<Point, 8> kAround{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Keeps a corner only where both edges beside it are set. This leaves the 47 patterns of a "blob" tileset,
/// and it makes two tiles agree on the edge and the corners that they share.
constexpr Pattern blobOf(Pattern neighbors) {
    const auto besideBoth = static_cast<Pattern>(std::rotl(neighbors, 1) & std::rotr(neighbors, 1));
    return neighbors & (kAllEdges | besideBoth);
}

/// Calls `visit(tile, open, walls)` for each tile of an area, in reading order. `walls` has its neighbours
/// that are wall. All that lies outside the map is wall.
template <class Visit>
void forEachPattern(const Tiles& tiles, Rect area, Visit&& visit) {
    for (int y = area.y; y <= area.bottom(); ++y) {
        // The window of 3 x 3 slides along the row, so only its right column is read from the map.
        const auto rightColumn = [&](int x) {
            return (tiles.walkable({x, y - 1}) ? 0 : kTopRight) | (tiles.walkable({x, y}) ? 0 : kRight) |
                   (tiles.walkable({x, y + 1}) ? 0 : kBottomRight);
        };
        int left = rightColumn(area.x - 1);
        int middle = rightColumn(area.x);
        for (int x = area.x; x <= area.right(); ++x) {
            const int right = rightColumn(x + 1);
            const int walls = right | ((middle & kTopRight) != 0 ? kTop : 0) |
                              ((middle & kBottomRight) != 0 ? kBottom : 0) |
                              ((left & kTopRight) != 0 ? kTopLeft : 0) | ((left & kRight) != 0 ? kLeft : 0) |
                              ((left & kBottomRight) != 0 ? kBottomLeft : 0);
            visit(Point{x, y}, (middle & kRight) == 0, static_cast<Pattern>(walls));
            left = middle;
            middle = right;
        }
    }
}

/// Bits that look random and depend only on the place. Each `purpose` gives bits of its own.
constexpr uint32_t hashOfPlace(Point place, uint32_t purpose = 0) {
    uint32_t bits = static_cast<uint32_t>(place.x) * 0x9E3779B1U +
                    static_cast<uint32_t>(place.y) * 0x85EBCA77U + purpose * 0xC2B2AE3DU;
    bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15)) * 0x846CA68BU;
    return bits ^ (bits >> 16);
}

}  // namespace wrn
