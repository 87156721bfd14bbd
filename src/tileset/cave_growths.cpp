#include "tileset/cave_art.hpp"
#include "tileset/pixel_art.hpp"

namespace wrn {
namespace {

constexpr Color kCrystalColor = rgb(0x4FD2E8);
constexpr Color kCrystalGlowColor = rgb(0x58C8FF);
constexpr Color kLoneRockColor = rgb(0x857A92);
constexpr Color kMushroomColor = rgb(0xD070E8);

/// Rings of light round `source` that reach to each side of `lit`. Each is more opaque by `alphaPerRing`.
Image glowArt(Point source, Rect lit, Color color, int alphaPerRing) {
    constexpr int kGlowRings = 6;
    // How far a pixel is on the way from the source to the side, in percent.
    const auto share = [](int pixel, int from, int first, int last) {
        return 50 * (2 * (pixel - from) + 1) / (pixel < from ? from - first : last + 1 - from);
    };
    Image tile = clearTile();
    forEachTile(tile.bounds(), [&](Point pixel) {
        const Point way{share(pixel.x, source.x, lit.x, lit.right()),
                        share(pixel.y, source.y, lit.y, lit.bottom())};
        int rings = 0;
        for (int ring = 1; ring <= kGlowRings; ++ring) {
            const int reach = 100 * ring / kGlowRings;
            rings += int{squaredDistance(way, {}) < reach * reach};
        }
        tile[pixel] = color;
        tile[pixel].a = static_cast<uint8_t>(rings * alphaPerRing);
    });
    return tile;
}

}  // namespace

// clang-format off
Image loneRockArt(int variant) {
    Image tile = bareEarthArt(variant);
    lightPixels(tile, {1, 12, 15, 3}, -16);
    lightPixels(tile, {3, 11, 12, 5}, -16);
    if (variant % 2 == 0) {
        drawOutlined(tile, {1, 1}, {"     3",
                                    "     32",
                                    "     32",
                                    "    3221",
                                    "    3221   3",
                                    "    2211   21",
                                    "    3221  321",
                                    " 3 32221b 321",
                                    " 2b32211b3221",
                                    "32b22221b2211",
                                    "32b322211b221b",
                                    "21b222111b211b",
                                    " 1b21111bb11b"}, kLoneRockColor);
    } else {
        drawOutlined(tile, {1, 2}, {"    33332",
                                    "  333222221",
                                    " 33222222211",
                                    " 32222212211",
                                    "322222212111b",
                                    "222222122111b",
                                    "2122211b1111bb",
                                    "2211111b111bbb",
                                    "1211111b11b32b",
                                    "111111b11b3221",
                                    " b111bbbbb2211",
                                    "  bbbbbbbb11b"}, kLoneRockColor);
    }
    return tile;
}

Image crystalLightArt(Point part) {
    constexpr int kAlphaPerGlowRing = 19;
    constexpr int kLitSide = kTorchlightSpan * kStoneTileSide;
    constexpr Point kCrystalFoot{kLitSide / 2, 14};
    const Point corner = part * -kStoneTileSide;
    Image tile = glowArt(corner + kCrystalFoot, {corner.x, corner.y, kLitSide, kLitSide - kStoneTileSide / 2},
                         kCrystalGlowColor, kAlphaPerGlowRing);
    if (part == Point{kTorchlightSpan / 2, 0}) {
        drawOutlined(tile, {2, 3}, {"     W",
                                    "    W32",
                                    "    W32",
                                    "    3321   W",
                                    "W   3221  W2",
                                    "32  3221 332",
                                    "332u3221u321",
                                    " 32u3221u21",
                                    " 321u21u321",
                                    "  21u21u21",
                                    "  11u11u11"}, kCrystalColor);
    }
    return tile;
}

Image glowingMushroomsArt() {
    constexpr int kAlphaPerGlowRing = 22;
    constexpr int kHalf = kStoneTileSide / 2;
    Image tile = glowArt({kHalf, kHalf}, {0, 0, kStoneTileSide, kStoneTileSide}, kMushroomColor, kAlphaPerGlowRing);
    drawOutlined(tile, {2, 6}, {"  3332",
                                " 3W2232",
                                "32222221",
                                " 111111  32",
                                "   Ii   3W22",
                                "   Ii   1111",
                                "32 Ii    I",
                                "11 Ii    I",
                                " i Ii    i"}, kMushroomColor);
    return tile;
}
// clang-format on

}  // namespace wrn
