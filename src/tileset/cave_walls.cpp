#include "core/random.hpp"
#include "tileset/cave_art.hpp"
#include "tileset/pixel_art.hpp"
#include "tileset/rock_facets.hpp"

namespace wrn {
namespace {

constexpr Color kCliffColor = rgb(0x4F4160);
constexpr Rect kWholeTile{0, 0, kStoneTileSide, kStoneTileSide};

Point clampedToTile(Point pixel) {
    return {std::clamp(pixel.x, 0, kStoneTileSide - 1), std::clamp(pixel.y, 0, kStoneTileSide - 1)};
}

/// A line round the rock, by the pixels that it keeps from open ground above, beside and below.
struct RockContour {
    int above;
    int beside;
    int below;
};

/// The cliff rises from its foot to its lip. We look from the south, so it is widest above open ground.
constexpr RockContour kCliffFoot{2, 2, 2};
constexpr RockContour kCliffLip{2, 5, 11};
constexpr RockContour kRoomForOutline{1, 1, 1};

/// Whether an offset is within a shape between an ellipse and a diamond. Its flat arcs join the steps of a
/// diagonal wall into one slope. The offset is in half pixels, and the radii are in pixels.
bool isWithinArc(Point offset, Point radii) {
    const int x = std::max(0, offset.x) * radii.y;
    const int y = std::max(0, offset.y) * radii.x;
    const int limit = 2 * radii.x * radii.y;
    return x * x + y * y + x * y / 2 <= limit * limit;
}

/// A contour crosses the tile's edge at the same place in every pattern, so that neighbours join.
bool encloses(RockContour contour, Pattern walls, Point pixel, bool blunt) {
    const auto open = [&](Pattern side) { return (walls & side) == 0; };
    const Point low{open(kLeft) ? contour.beside : 0, open(kTop) ? contour.above : 0};
    const Point high{kStoneTileSide - (open(kRight) ? contour.beside : 0),
                     kStoneTileSide - (open(kBottom) ? contour.below : 0)};
    const Point at = clampedToTile(pixel) * 2 + Point{1, 1};
    const Point radii{(high.x - low.x) / (open(kLeft) && open(kRight) ? 2 : 1),
                      (high.y - low.y) / (open(kTop) && open(kBottom) ? 2 : 1)};
    for (size_t bit = 1; bit < kAround.size(); bit += 2) {
        const Point way = kAround[bit];
        const Point inside{way.x < 0 ? at.x - 2 * low.x : 2 * high.x - at.x,
                           way.y < 0 ? at.y - 2 * low.y : 2 * high.y - at.y};
        if (inside.x < 0 || inside.y < 0) return false;
        const bool openBeside = open(way.x < 0 ? kLeft : kRight);
        const bool openAhead = open(way.y < 0 ? kTop : kBottom);
        if (openBeside && openAhead && !blunt && !isWithinArc(radii * 2 - inside, radii)) return false;
        if (!openBeside && !openAhead && (walls >> bit & 1) == 0 &&
            isWithinArc(inside, {contour.beside, way.y < 0 ? contour.above : contour.below}))
            return false;
    }
    return true;
}

constexpr Point kBoulderLattice{3, 3};
constexpr Point kCliffLattice{4, 2};

enum class RockPart : uint8_t { Ground, Cliff, Top };

/// The pixels straight from `pixel` to the first that is not its own part, or a tile's side if there is none.
int runOfPart(const Grid<RockPart>& parts, Point pixel, Point step) {
    int run = 1;
    for (Point p = pixel + step; kWholeTile.contains(p); p = p + step, ++run) {
        if (parts[p] != parts[pixel]) return run;
    }
    return kStoneTileSide;
}

/// Boulders along the lip, which fade into the dark behind it. `depth` is in pixels from the lip.
Color boulderColorAt(const RockFacets& boulders, Point pixel, int depth) {
    constexpr std::array kLightByDepth{100, 100, 92, 72, 52, 38, 28, 21, 17, 14, 12, 10};  // In percent.
    constexpr int kDeepestShared = 6;
    const RockFacet& boulder = boulders.at(pixel);
    // The next tile may know of no lip, and would cut a boulder in half.
    if (depth >= std::ssize(kLightByDepth) || (boulder.shared && depth > kDeepestShared)) return kRockColor;
    int light = kLightByDepth[depth] * (82 + Random::scale(boulder.bits, 19)) / 100;
    if (boulders.endsToward(pixel, {1, 0}) || boulders.endsToward(pixel, {0, 1})) {
        light = depth > kDeepestShared ? 0 : light / 2;
    } else if (boulders.endsToward(pixel, {0, -1})) {
        light = light * 6 / 5;
    }
    return light > 100 ? litColor(kCaveRockColor, light - 100)
                       : mixedColor(kRockColor, kCaveRockColor, light);
}

int depthBehindLip(const Grid<RockPart>& parts, Point pixel) {
    int depth = kStoneTileSide;
    for (const Point step : kAround) {
        const int run = runOfPart(parts, pixel, step);
        depth = std::min(depth, step.x != 0 && step.y != 0 ? run * 3 / 2 : run);
    }
    return depth;
}

/// A boulder is lit almost as one, so that it keeps its shape.
int depthOfBoulder(const RockFacets& boulders, const Grid<RockPart>& parts, Point pixel) {
    const Point center = clampedToTile(boulders.at(pixel).center);
    const int ofCenter = parts[center] == RockPart::Top ? depthBehindLip(parts, center) : 0;
    return (depthBehindLip(parts, pixel) + 2 * ofCenter) / 3;
}

/// Upright slabs, lit on their left, that darken toward the ground.
Color cliffColorAt(const RockFacets& slabs, const Grid<RockPart>& parts, Point pixel) {
    int light = Random::scale(slabs.at(pixel).bits, 22) - 14;
    if (slabs.endsToward(pixel, {1, 0}) || slabs.endsToward(pixel, {0, 1})) {
        light = -42;
    } else if (slabs.endsToward(pixel, {-1, 0}) || slabs.endsToward(pixel, {0, -1})) {
        light += 11;
    }
    const auto lies = [&](RockPart part, Point step) {
        return kWholeTile.contains(pixel + step) && parts[pixel + step] == part;
    };
    if (lies(RockPart::Top, {0, -1})) light = -48;
    if (lies(RockPart::Ground, {0, 2}) || lies(RockPart::Ground, {0, 3})) light -= 12;
    return litColor(kCliffColor, light);
}

/// Earth beside the rock has a dark outline on it, and lies in shadow below and right of it.
Color shadedEarth(Color earth, const Grid<RockPart>& parts, Point pixel) {
    const auto rockWithin = [&](int reach, Point step) { return runOfPart(parts, pixel, step) <= reach; };
    if (std::ranges::any_of(kSteps, [&](Point step) { return rockWithin(1, step); }))
        return litColor(earth, -70);
    if (rockWithin(3, {0, -1}) || rockWithin(2, {-1, 0})) return litColor(earth, -30);
    if (rockWithin(4, {0, -1}) || rockWithin(3, {-1, 0}) || rockWithin(2, {1, 0}) || rockWithin(2, {0, 1}))
        return litColor(earth, -14);
    return earth;
}

/// Moss covers some of the boulders along the lip, and hangs down from them.
void drawCaveMoss(Image& tile, const Grid<RockPart>& parts, int variant) {
    constexpr int kMossDepth = 3;
    constexpr int kLongestStrand = 5;
    forEachTile(kWholeTile, [&](Point p) {
        const uint32_t patch = hashOfPlace({(p.x + p.y / 2) / 4, p.y / 6}, variant);
        if (parts[p] != RockPart::Top || patch % 3 == 0 || depthBehindLip(parts, p) > kMossDepth) return;
        tile[p] = litColor(kCaveMossColor, (tile[p].g - kCaveMossColor.g) / 2 + 4);
        const int length = Random::scale(hashOfPlace(p, variant), kLongestStrand);
        for (Point q = p + Point{0, 1}; q.y <= std::min(p.y + length, kStoneTileSide - 1); ++q.y) {
            if (parts[q] != RockPart::Cliff) break;
            tile[q] = litColor(kCaveMossColor, -12 - 8 * (q.y - p.y));
        }
    });
}

}  // namespace

Image caveWallArt(Pattern walls, int variant) {
    if (walls == 0) return loneRockArt(variant);
    const RockFacets boulders(kBoulderLattice, variant);
    const RockFacets slabs(kCliffLattice, variant);
    const bool blunt = variant == kBluntWall;
    Grid<RockPart> parts(kStoneTileSide, kStoneTileSide, RockPart::Ground);
    forEachTile(kWholeTile, [&](Point p) {
        if (!encloses(kRoomForOutline, walls, p, blunt)) return;
        if (encloses(kCliffLip, walls, boulders.pulled(p), blunt)) {
            parts[p] = RockPart::Top;
        } else if (encloses(kCliffFoot, walls, boulders.pulled(p), blunt)) {
            parts[p] = RockPart::Cliff;
        }
    });
    Image tile = bareEarthArt(variant);
    forEachTile(kWholeTile, [&](Point p) {
        switch (parts[p]) {
            case RockPart::Ground: tile[p] = shadedEarth(tile[p], parts, p); break;
            case RockPart::Cliff: tile[p] = cliffColorAt(slabs, parts, p); break;
            case RockPart::Top:
                tile[p] = boulderColorAt(boulders, p, depthOfBoulder(boulders, parts, p));
                break;
        }
    });
    if (variant >= kWallVariants - kMossyWalls) drawCaveMoss(tile, parts, variant);
    return tile;
}

Image caveBackingArt(int variant) {
    const RockFacets boulders(kBoulderLattice, variant);
    Image tile(kStoneTileSide, kStoneTileSide);
    forEachTile(kWholeTile, [&](Point p) {
        tile[p] = boulderColorAt(boulders, p, 2 * kStoneTileSide - kCliffLip.below - boulders.at(p).center.y);
    });
    return tile;
}

}  // namespace wrn
