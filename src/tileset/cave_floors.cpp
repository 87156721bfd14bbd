#include "core/random.hpp"
#include "tileset/cave_art.hpp"
#include "tileset/pixel_art.hpp"

namespace wrn {
namespace {

constexpr Color kCaveEarthColor = rgb(0x66534A);
constexpr Color kPebbleColor = rgb(0x82757A);
constexpr Color kCaveWaterColor = rgb(0x3E6478);

Point placeFor(Point size, Random& random) {
    return {random.between(0, kStoneTileSide - size.x), random.between(0, kStoneTileSide - size.y)};
}

/// Calls `visit` for the pixels of an oval whose rows are shifted at random.
template <class Visit>
void forEachInPatch(Rect box, Random& random, Visit visit) {
    for (int y = box.y; y <= box.bottom(); ++y) {
        const int fromMiddle = std::abs(2 * (y - box.y) + 1 - box.height);
        const int inset = box.width * fromMiddle * fromMiddle / (3 * box.height * box.height);
        const int last = box.right() - inset - random.below(2);
        for (int x = box.x + inset + random.below(2); x <= last; ++x) visit(Point{x, y});
    }
}

Rect patchOfSize(Point least, Point most, Random& random) {
    const Point size{random.between(least.x, most.x), random.between(least.y, most.y)};
    const Point corner = placeFor(size + Point{0, 1}, random);
    return {corner.x, corner.y, size.x, size.y};
}

void drawPebble(Image& tile, Point at, int width) {
    const int height = width > 2 ? 2 : 1;
    lightPixels(tile, {at.x, at.y + height, width, 1}, -26);
    fillPixels(tile, {at.x, at.y, width, height}, kPebbleColor);
    lightPixels(tile, {at.x, at.y, width - 1, 1}, 14);
}

void drawPebbles(Image& tile, int count, Random& random) {
    for (int i = 0; i < count; ++i) {
        const Point at = placeFor({3, 3}, random);
        drawPebble(tile, at, random.between(1, 3));
    }
}

void drawMossPatches(Image& tile, Random& random) {
    constexpr int kTuftsOfMoss = 3;
    for (int patch = random.between(1, 2); patch > 0; --patch) {
        forEachInPatch(patchOfSize({4, 2}, {8, 4}, random), random, [&](Point p) {
            if (random.below(7) != 0) tile[p] = mixedColor(tile[p], kCaveMossColor, 55);
        });
    }
    for (int tuft = 0; tuft < kTuftsOfMoss; ++tuft) {
        const Point at = placeFor({3, 2}, random);
        drawPixels(tile, at, {tuft == 0 ? "2 2" : " 2", " 1"}, litColor(kCaveMossColor, 14));
    }
}

// clang-format off
/// Two cracks, fallen rocks, a bone and a pool.
void drawCaveWear(Image& tile, int kind) {
    const Color crack = litColor(kCaveEarthColor, -24);
    if (kind == 0) {
        drawPixels(tile, {2, 3}, {"22",
                                  "  22",
                                  "    122",
                                  "   2   22",
                                  "   2"}, crack);
    } else if (kind == 1) {
        drawPixels(tile, {6, 8}, {"      22",
                                  "    12",
                                  " 222 2",
                                  "2     2"}, crack);
    } else if (kind == 2) {
        drawPixels(tile, {3, 5}, {"  332",
                                  " 32222",
                                  " 22221",
                                  "b11111b  32",
                                  " bbbbb  2221",
                                  "        bbbb"}, litColor(kCaveRockColor, -8));
    } else if (kind == 3) {
        drawPixels(tile, {4, 6}, {"ii",
                                  "iIi",
                                  "11iIi",
                                  "  11iIi",
                                  "    1ii",
                                  "     11"}, kCaveEarthColor);
    } else {
        drawPixels(tile, {1, 4}, {"    bbbbb",
                                  "  bb11111bbb",
                                  " b1122222111b",
                                  "b122332222221b",
                                  " 222222223322",
                                  "  2222222222",
                                  "     22222"}, kCaveWaterColor);
    }
}
// clang-format on

void drawScree(Image& tile, Pattern shadow, Random& random) {
    constexpr int kScreeReach = 3;  // In pixels.
    for (const Pattern side : {kTop, kLeft}) {
        for (int count = (shadow & side) != 0 ? random.below(3) : 0; count > 0; --count) {
            const Point at{random.below(kStoneTileSide - kScreeReach), random.below(kScreeReach)};
            drawPebble(tile, side == kTop ? at : Point{at.y, at.x}, random.between(2, 3));
        }
    }
}

}  // namespace

Image bareEarthArt(int variant) {
    constexpr int kGrains = 16;
    Image tile(kStoneTileSide, kStoneTileSide, kCaveEarthColor);
    Random random(hashOfPlace({variant, 0}));
    for (int grain = 0; grain < kGrains; ++grain) {
        const Point at = placeFor({1, 1}, random);
        lightPixels(tile, {at.x, at.y, random.between(1, 2), 1}, grain % 3 == 0 ? 6 : -10);
    }
    return tile;
}

Image caveFloorArt(int index) {
    if (index >= kFloorVariants) return cavePatchArt(index);
    Image tile = bareEarthArt(index);
    Random random(hashOfPlace({index, 1}));
    if (index >= kPlainFloors + kMossyFloors) {
        drawCaveWear(tile, index - kPlainFloors - kMossyFloors);
    } else if (index >= kPlainFloors) {
        drawMossPatches(tile, random);
    } else if (index % 4 == 0) {
        drawPebbles(tile, random.between(1, 3), random);
    } else if (index % 4 == 1) {
        forEachInPatch(patchOfSize({5, 2}, {10, 4}, random), random,
                       [&](Point p) { tile[p] = litColor(tile[p], -8); });
    }
    return tile;
}

Image tunnelArt(int variant, Pattern shadow) {
    constexpr int kTroddenPatches = 5;
    Image tile = bareEarthArt(variant);
    Random random(hashOfPlace({variant, 2}));
    for (int patch = 0; patch < kTroddenPatches; ++patch) {
        forEachInPatch(patchOfSize({7, 3}, {14, 7}, random), random,
                       [&](Point p) { tile[p] = litColor(tile[p], -7); });
    }
    drawPebbles(tile, random.between(2, 4), random);
    drawScree(tile, shadow, random);
    return tile;
}

}  // namespace wrn
