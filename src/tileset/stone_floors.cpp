#include <vector>

#include "core/random.hpp"
#include "tileset/pixel_art.hpp"
#include "tileset/stone_art.hpp"

namespace wrn {
namespace {

constexpr Color kFlagstoneColor = rgb(0x69718A);
constexpr Color kGroutColor = rgb(0x43475F);
constexpr Color kFloorMossColor = rgb(0x547D52);
constexpr Color kMossTipColor = rgb(0x8FB860);
constexpr Color kPuddleColor = rgb(0x46628A);
constexpr Color kEarthColor = rgb(0x5B4A42);
constexpr Color kCobbleColor = rgb(0x7E6A57);

/// The ways to cut a tile into flagstones. Each stone includes the joint on its right and below it.
std::vector<Rect> flagstonesOf(int variant) {
    // Moss needs joints, and wear needs a whole slab. Plain floors are shuffled, so that each tone has both
    // kinds.
    constexpr int kCuts = 8;
    constexpr int kWholeCuts = 3;
    if (variant >= kPlainFloors + kMossyFloors) return {{0, 0, 16, 16}};
    switch (variant < kPlainFloors ? variant * 3 % kCuts : kWholeCuts + variant % (kCuts - kWholeCuts)) {
        case 3: return {{0, 0, 16, 8}, {0, 8, 16, 8}};
        case 4: return {{0, 0, 9, 16}, {9, 0, 7, 7}, {9, 7, 7, 9}};
        case 5: return {{0, 0, 16, 10}, {0, 10, 7, 6}, {7, 10, 9, 6}};
        case 6: return {{0, 0, 8, 8}, {8, 0, 8, 8}, {0, 8, 8, 8}, {8, 8, 8, 8}};
        case 7: return {{0, 0, 6, 7}, {6, 0, 10, 7}, {0, 7, 16, 9}};
        default: return {{0, 0, 16, 16}};
    }
}

void drawFlagstone(Image& tile, Rect stone, int tone, Random& random) {
    constexpr int kPixelsPerPit = 45;
    fillPixels(tile, stone, litColor(kFlagstoneColor, tone + random.between(-3, 3)));
    lightPixels(tile, {stone.x + 1, stone.y, stone.width - 2, 1}, 9);
    lightPixels(tile, {stone.x, stone.y + 1, 1, stone.height - 2}, 5);
    for (int pit = 0; pit < stone.area() / kPixelsPerPit; ++pit) {
        const Rect inside = stone.grown(-1);
        const Rect mark{random.between(inside.x, inside.right()), random.between(inside.y, inside.bottom()),
                        random.between(1, 3), 1};
        lightPixels(tile, mark.clipped(inside), pit % 3 == 2 ? 5 : -7);
    }
    for (const Point corner : {stone.corner(), Point{stone.right(), stone.y}, Point{stone.x, stone.bottom()},
                               Point{stone.right(), stone.bottom()}}) {
        if (random.below(3) != 0) tile[corner] = mixedColor(tile[corner], kGroutColor, 75);
    }
}

/// Moss fills the joints near a random spot, and creeps a little way over the stones.
void drawMoss(Image& tile, Random& random) {
    constexpr int kReachInJoints = 8;  // In pixels.
    constexpr int kTufts = 3;
    constexpr int kPixelsPerTuft = 9;
    const Point spot{random.between(5, 12), random.between(5, 12)};
    std::vector<Point> joints;
    forEachTile(tile.bounds(), [&](Point p) {
        if (tile[p] == kGroutColor && squaredDistance(p, spot) < kReachInJoints * kReachInJoints)
            joints.push_back(p);
    });
    for (const Point p : joints) {
        if (random.below(5) != 0) tile[p] = litColor(kFloorMossColor, -20);
    }
    for (int tuft = 0; tuft < kTufts && !joints.empty(); ++tuft) {
        Point p = joints[random.below(static_cast<int>(joints.size()))];
        for (int pixel = 0; pixel < kPixelsPerTuft; ++pixel) {
            p = p + kSteps[random.below(kSteps.size())];
            fillPixels(tile, Rect::of(p),
                       mixedColor(kFloorMossColor, kMossTipColor, pixel % 4 == 0 ? 50 : 0));
        }
    }
}

// clang-format off
/// Two cracks, pebbles, a bone and a puddle.
void drawWear(Image& tile, int kind) {
    if (kind == 0) {
        drawPixels(tile, {0, 2}, {"22",
                                  "  2",
                                  "   22",
                                  "     2",
                                  "     22",
                                  "    2  22",
                                  "    2    2",
                                  "   2"}, kGroutColor);
    } else if (kind == 1) {
        drawPixels(tile, {7, 6}, {"       2",
                                  "     22",
                                  "    2",
                                  "  222",
                                  "22  2",
                                  "    2",
                                  "     2",
                                  "     22",
                                  "    2212"}, kGroutColor);
    } else if (kind == 2) {
        drawPixels(tile, {3, 4}, {" dd",
                                  "dddc",
                                  "bccb",
                                  " bb     d",
                                  "        b",
                                  "",
                                  "     dc",
                                  "     bb"});
    } else if (kind == 3) {
        drawPixels(tile, {4, 7}, {"     ii",
                                  "    iii",
                                  "   iibb",
                                  "iiiib",
                                  "biib",
                                  " bb"});
    } else {
        drawPixels(tile, {2, 5}, {"   11111",
                                  " 1122222111",
                                  "12233222222",
                                  "22222222322",
                                  " 22222222",
                                  "    222   11",
                                  "          22"}, kPuddleColor);
    }
}
// clang-format on

/// A wall's shadow is long below its face and short on its right, with a lighter last pixel.
void castShadow(Image& tile, Pattern shadow) {
    constexpr Point kReach{3, 5};
    constexpr int kDarkness = 36;
    forEachTile(tile.bounds(), [&](Point p) {
        const Point inside = kReach - p;
        const int depth = std::max({(shadow & kTop) != 0 ? inside.y : 0, (shadow & kLeft) != 0 ? inside.x : 0,
                                    (shadow & kTopLeft) != 0 ? std::min(inside.x, inside.y) : 0});
        if (depth > 0) tile[p] = litColor(tile[p], depth == 1 ? -kDarkness / 2 : -kDarkness);
    });
}

}  // namespace

Image floorArt(int variant, Pattern shadow) {
    constexpr int kDarkestTone = -20;
    constexpr int kLightestTone = 8;
    Image tile(kStoneTileSide, kStoneTileSide, kGroutColor);
    Random random(variant);
    // Moss and wear lie on stones of the middle tone.
    const int tone = kDarkestTone + (kLightestTone - kDarkestTone) *
                                        (variant < kPlainFloors ? variant : kPlainFloors / 2) / kPlainFloors;
    for (const Rect stone : flagstonesOf(variant))
        drawFlagstone(tile, {stone.x, stone.y, stone.width - 1, stone.height - 1}, tone, random);
    if (variant >= kPlainFloors + kMossyFloors) {
        drawWear(tile, variant - kPlainFloors - kMossyFloors);
    } else if (variant >= kPlainFloors) {
        drawMoss(tile, random);
    }
    castShadow(tile, shadow);
    return tile;
}

Image corridorArt(int variant, Pattern shadow) {
    constexpr int kRowHeight = 4;
    Image tile(kStoneTileSide, kStoneTileSide, kEarthColor);
    Random random(variant);
    const auto drawCobble = [&](Rect cobble, int tone) {
        fillPixels(tile, cobble, litColor(kCobbleColor, tone));
        lightPixels(tile, {cobble.x + 1, cobble.y, cobble.width - 2, 1}, 9);
        for (const int x : {cobble.x, cobble.right()}) {
            for (const int y : {cobble.y, cobble.bottom()})
                fillPixels(tile, Rect::of({x, y}), mixedColor(litColor(kCobbleColor, tone), kEarthColor, 60));
        }
    };
    for (int y = 0; y < kStoneTileSide; y += kRowHeight) {
        // In every other row a cobble crosses the tile's edge. It is the same in every variant.
        const int start = y / kRowHeight % 2 == 0 ? 0 : 3;
        if (start != 0) {
            for (const int x : {-2, kStoneTileSide - 2}) drawCobble({x, y, 4, kRowHeight - 1}, -6);
        }
        const int end = start == 0 ? kStoneTileSide : kStoneTileSide - 2;
        for (int x = start; x < end;) {
            const int length = end - x <= 7 ? end - x : std::min(random.between(5, 7), end - x - 4);
            if (random.below(9) != 0) drawCobble({x, y, length - 1, kRowHeight - 1}, random.between(-14, 4));
            x += length;
        }
    }
    castShadow(tile, shadow);
    return tile;
}

}  // namespace wrn
