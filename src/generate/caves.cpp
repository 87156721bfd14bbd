#include <algorithm>

#include "generate/cave_regions.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// A round rewrites `open` alone, and without events.
void finishRound(const Build& build) {
    build.map.tiles.floor = build.map.tiles.open;
    if (build.trace != nullptr) build.trace->snapshot(build.map.tiles);
}

/// A full adder for 64 places at once: the sum of three bits, as its ones and its twos.
std::pair<uint64_t, uint64_t> addBits(uint64_t a, uint64_t b, uint64_t c) {
    return {a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

}  // namespace

void fillCaves(const Build& build) {
    build.stage("Random fill");
    BitGrid& open = build.map.tiles.open;
    const int wallPercent = build.recipe.caveWallPercent;
    for (int y = 1; y < open.height() - 1; ++y) {
        // Each row has its own seed. Mulberry32 has a single cycle, so if the whole cave came from one long
        // run of it, two seeds could give the same cave, shifted.
        Random random(deriveSeed(build.seed, Stream::CaveRows, y));
        for (int column = 0; column < open.stride(); ++column) {
            uint64_t word = 0;
            for (int x = std::max(1, 64 * column); x < std::min(open.width() - 1, 64 * column + 64); ++x) {
                word |= uint64_t{random.below(100) >= wallPercent} << (x & 63);
            }
            open.words()[y * open.stride() + column] = word;
        }
    }
    finishRound(build);
}

void smoothCaves(const Build& build) {
    BitGrid& open = build.map.tiles.open;
    const int stride = open.stride();
    const int words = static_cast<int>(open.words().size());
    for (int round = 0; round < build.recipe.caveRounds; ++round) {
        build.stage("Smooth");
        build.work.marks = open;
        const uint64_t* before = build.work.marks.words().data();
        const auto rowSum = [&](int i) {
            return addBits(before[i], before[i] << 1 | (i > 0 ? before[i - 1] >> 63 : 0),
                           before[i] >> 1 | (i + 1 < words ? before[i + 1] << 63 : 0));
        };
        // Floor where five or more of the nine are floor. The outer ring has at most three, so it stays wall.
        for (int i = stride; i < words - stride; ++i) {
            const auto [up1, up2] = rowSum(i - stride);
            const auto [here1, here2] = rowSum(i);
            const auto [down1, down2] = rowSum(i + stride);
            const auto [ones, carry] = addBits(up1, here1, down1);
            const auto [twos, fours] = addBits(up2, here2, down2);
            open.words()[i] = (fours & (ones | carry | twos)) | (ones & carry & twos);
        }
        finishRound(build);
    }
}

bool connectCaves(const Build& build) {
    build.stage("Fill pockets");
    Regions regions = findRegions(build.map.tiles.open);
    const auto largest = std::max_element(regions.sizes.begin(), regions.sizes.end()) - regions.sizes.begin();
    const auto keeps = [&](int region) {
        return regions.sizes[region] >= build.recipe.caveMinRegion &&
               (build.recipe.caveRepair == CaveRepair::Tunnels || region == largest);
    };
    for (const Run& run : regions.runs) {
        if (!keeps(run.region)) build.carve(run.tiles, Tile::Wall);
    }
    std::erase_if(regions.runs, [&](const Run& run) { return !keeps(run.region); });
    size_t kept = 0;
    for (int region = 0; region < static_cast<int>(regions.sizes.size()); ++region)
        kept += keeps(region) ? 1 : 0;

    build.stage("Dig tunnels");
    if (kept > 1) {
        findTunnels(build, {regions, kept, build.map.tiles.floor},
                    [&](Point tile) { build.carve(Rect::of(tile), Tile::Corridor); });
    }
    if (kept > 0) sweepForEnds(build, regions.runs[0].tiles.corner());
    return kept > 0;
}

}  // namespace wrn
