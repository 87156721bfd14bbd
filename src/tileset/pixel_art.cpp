#include "tileset/pixel_art.hpp"

#include <stdexcept>

#include "tileset/tileset.hpp"

namespace wrn {
namespace {

Color colorOfCharacter(char character, Color tint) {
    switch (character) {
        case '1': return litColor(tint, -32);
        case '2': return tint;
        case '3': return litColor(tint, 50);
        case '#': return kOutlineColor;
        // Stone and iron, from dark to light.
        case 'a': return rgb(0x2A2638);
        case 'b': return rgb(0x433F57);
        case 'c': return rgb(0x66647E);
        case 'd': return rgb(0x9391A8);
        case 'e': return rgb(0xC2C1D2);
        case 'W': return rgb(0xF7F3E8);
        // Wood.
        case 'k': return rgb(0x4A2A1F);
        case 'l': return rgb(0x7A4527);
        case 'm': return rgb(0xA66634);
        case 'n': return rgb(0xCC8F4E);
        // Gold and fire.
        case 'o': return rgb(0xE5762A);
        case 'y': return rgb(0xF5B93C);
        case 'Y': return rgb(0xFFEB9A);
        // Red.
        case 'q': return rgb(0x6E1F35);
        case 'r': return rgb(0xB52F3C);
        case 'R': return rgb(0xEE5A4B);
        // Green.
        case 'f': return rgb(0x2F6B43);
        case 'g': return rgb(0x57A64A);
        case 'G': return rgb(0xA2DB6A);
        // Blue.
        case 'u': return rgb(0x27478F);
        case 'v': return rgb(0x3F7FD9);
        case 'V': return rgb(0x9BDCF5);
        // Purple.
        case 'p': return rgb(0x55307D);
        case 'P': return rgb(0x9259C4);
        // Bone and skin.
        case 'i': return rgb(0xA69C8A);
        case 'I': return rgb(0xDED5BD);
        case 's': return rgb(0xF0B48A);
        default: throw std::logic_error("the stone art has no such colour");
    }
}

template <class Visit>
void forEachPixel(Point corner, PixelRows rows, Visit&& visit) {
    int y = corner.y;
    for (const std::string_view row : rows) {
        for (size_t x = 0; x < row.size(); ++x) {
            if (row[x] != ' ' && row[x] != '.') visit(Point{corner.x + static_cast<int>(x), y}, row[x]);
        }
        ++y;
    }
}

}  // namespace

Color mixedColor(Color from, Color to, int percent) {
    const auto mix = [&](int a, int b) { return static_cast<uint8_t>(a + (b - a) * percent / 100); };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), from.a};
}

Color litColor(Color color, int percent) {
    return mixedColor(color, percent > 0 ? rgb(0xFFF8EA) : rgb(0x0E0A20), std::abs(percent));
}

Image clearTile() {
    return {kStoneTileSide, kStoneTileSide, {0, 0, 0, 0}};
}

void fillPixels(Image& tile, Rect area, Color color) {
    forEachTile(area.clipped(tile.bounds()), [&](Point p) { tile[p] = color; });
}

void lightPixels(Image& tile, Rect area, int percent) {
    forEachTile(area.clipped(tile.bounds()), [&](Point p) { tile[p] = litColor(tile[p], percent); });
}

void drawPixels(Image& tile, Point corner, PixelRows rows, Color tint) {
    forEachPixel(corner, rows, [&](Point p, char character) {
        fillPixels(tile, Rect::of(p), colorOfCharacter(character, tint));
    });
}

void drawOutlined(Image& tile, Point corner, PixelRows rows, Color tint) {
    forEachPixel(corner, rows, [&](Point p, char /*character*/) {
        for (const Point step : kSteps) fillPixels(tile, Rect::of(p + step), kOutlineColor);
    });
    drawPixels(tile, corner, rows, tint);
}

Image standingArt(PixelRows rows, int lift, Color tint) {
    constexpr Color kShadowColor{14, 10, 32, 90};
    constexpr int kGroundRow = 14;
    Image tile = clearTile();
    fillPixels(tile, {2, kGroundRow - 1, 12, 2}, kShadowColor);
    fillPixels(tile, {4, kGroundRow - 2, 8, 4}, kShadowColor);
    const Point size{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
    drawOutlined(tile, {(kStoneTileSide - size.x) / 2, kGroundRow - lift - size.y}, rows, tint);
    return tile;
}

}  // namespace wrn
