#include "core/random.hpp"
#include "tileset/cave_art.hpp"
#include "tileset/pixel_art.hpp"
#include "tileset/rock_facets.hpp"

namespace wrn {
namespace {

constexpr Color kBedrockColor = rgb(0x6E6366);
constexpr Color kMossBedColor = rgb(0x4B5B47);

/// The tiles of a patch are its edges, by corners and then by variant, and after those its insides.
constexpr int kAllPatchCorners = 15;
constexpr int kPatchEdgeVariants = 3;
constexpr int kPatchEdges = (kAllPatchCorners - 1) * kPatchEdgeVariants;
constexpr int kPatchInsides = 12;
constexpr int kTilesOfPatch = kPatchEdges + kPatchInsides;
static_assert(kFloorVariants + 2 * kTilesOfPatch == std::ssize(kShadows) * kFloorVariants);

/// How much of a pixel the corners cover, in percent, by bilinear interpolation.
int coverAt(int corners, Point pixel) {
    int sum = 0;
    for (int corner = 0; corner < 4; ++corner) {
        if ((corners >> corner & 1) == 0) continue;
        sum += (corner % 2 == 0 ? kStoneTileSide - pixel.x : pixel.x) *
               (corner / 2 == 0 ? kStoneTileSide - pixel.y : pixel.y);
    }
    return sum * 100 / (kStoneTileSide * kStoneTileSide);
}

/// A low shelf of rock, which breaks up into single stones at its edge.
void drawBedrock(Image& tile, int corners, int seed) {
    constexpr int kLeastForRock = 42;
    constexpr int kLeastForWhole = 75;
    constexpr int kStonesPerCrack = 2;
    constexpr int kRaggedness = 60;  // In percent of cover.
    const RockFacets stones({3, 3}, seed);
    const auto coverOfStone = [&](Point p) {
        const RockFacet& stone = stones.at(p);
        const int cover = coverAt(corners, stone.center);
        return stone.shared || corners == kAllPatchCorners
                   ? cover
                   : cover + Random::scale(stone.bits, kRaggedness) - kRaggedness / 2;
    };
    const auto isRock = [&](Point p) { return coverOfStone(p) >= kLeastForRock; };
    forEachTile(tile.bounds(), [&](Point p) {
        const bool underRock = p.y > 0 && isRock(p - Point{0, 1});
        if (!isRock(p)) {
            if (underRock) tile[p] = litColor(tile[p], -24);
            return;
        }
        const RockFacet& stone = stones.at(p);
        // Cracks round the stones that all tiles share would repeat as a grid, so those are faint.
        const bool apart =
            coverOfStone(p) < kLeastForWhole || (!stone.shared && stone.bits % kStonesPerCrack == 0);
        const bool cracked = stones.endsToward(p, {0, 1}) || stones.endsToward(p, {1, 0});
        int light = hashOfPlace(p, seed) % 17 == 0 ? -6 : 0;
        if (!stone.shared) light += Random::scale(stone.bits, 11) - 5;
        if (cracked && (apart || hashOfPlace({p.x / 4, p.y / 4}, seed) % 2 != 0)) {
            light = apart ? -17 : -8;
        } else if ((apart && stones.endsToward(p, {0, -1})) || (p.y > 0 && !underRock)) {
            light = 7;
        }
        tile[p] = litColor(kBedrockColor, light);
    });
}

/// A bed of moss that thins out toward its edge, with tufts where it is thick.
void drawMossBed(Image& tile, int corners, int seed) {
    constexpr int kLeastForThin = 28;
    constexpr int kLeastForThick = 50;
    constexpr int kFraying = 36;  // In percent of cover.
    constexpr int kTuftsInBed = 3;
    forEachTile(tile.bounds(), [&](Point p) {
        const uint32_t clump = hashOfPlace({(p.x + p.y % 2) / 2, p.y}, seed);
        const int cover = coverAt(corners, p) - Random::scale(clump, kFraying) + kFraying / 2;
        if (cover >= kLeastForThick) {
            const uint32_t cushion = hashOfPlace({(p.x + p.y / 2 * 3) / 4, p.y / 2}, seed) % 8;
            const Color color =
                mixedColor(kMossBedColor, kCaveMossColor, cushion < 2 && p.y % 2 == 0 ? 55 : 0);
            tile[p] =
                cushion == 2 ? mixedColor(tile[p], color, 55) : litColor(color, clump % 7 == 0 ? -12 : 0);
        } else if (cover >= kLeastForThin) {
            tile[p] = mixedColor(tile[p], kMossBedColor, 50);
        }
    });
    Random random(seed);
    for (int tuft = 0; tuft < kTuftsInBed; ++tuft) {
        const Point at{random.below(kStoneTileSide - 2), random.below(kStoneTileSide - 1)};
        if (coverAt(corners, at) >= kLeastForThick)
            drawPixels(tile, at, {tuft % 2 == 0 ? "2" : "2 2", " 1"}, litColor(kCaveMossColor, 8));
    }
}

}  // namespace

int caveFloorOf(PatchTile tile, uint32_t bits) {
    const int first = kFloorVariants + static_cast<int>(tile.patch) * kTilesOfPatch;
    if (tile.corners == kAllPatchCorners) return first + kPatchEdges + Random::scale(bits, kPatchInsides);
    return first + (tile.corners - 1) * kPatchEdgeVariants + Random::scale(bits, kPatchEdgeVariants);
}

Image cavePatchArt(int index) {
    const auto patch = static_cast<CavePatch>((index - kFloorVariants) / kTilesOfPatch);
    const int corners =
        std::min((index - kFloorVariants) % kTilesOfPatch / kPatchEdgeVariants + 1, kAllPatchCorners);
    Image tile = bareEarthArt(index);
    (patch == CavePatch::Bedrock ? drawBedrock : drawMossBed)(tile, corners, index);
    return tile;
}

}  // namespace wrn
