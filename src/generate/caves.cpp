#include <algorithm>

#include "core/cpu.hpp"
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

/// Floor where five or more of the nine are floor. The outer ring has at most three, so it stays wall.
void smooth(const BitGrid& from, BitGrid& to) {
    const int stride = from.stride();
    const int words = static_cast<int>(from.words().size());
    const uint64_t* const before = from.words().data();
    uint64_t* const after = to.words().data();
    const auto smoothWord = [&](int i, auto wordAt) {
        const auto rowSum = [&](int at) {
            return addBits(before[at], before[at] << 1 | wordAt(at - 1) >> 63,
                           before[at] >> 1 | wordAt(at + 1) << 63);
        };
        const auto [up1, up2] = rowSum(i - stride);
        const auto [here1, here2] = rowSum(i);
        const auto [down1, down2] = rowSum(i + stride);
        const auto [ones, carry] = addBits(up1, here1, down1);
        const auto [twos, fours] = addBits(up2, here2, down2);
        after[i] = (fours & (ones | carry | twos)) | (ones & carry & twos);
    };
    // Only the first and the last word look beyond the grid. Without that check, the rest is vectorised.
    for (int i = stride + 1; i < words - stride - 1; ++i) smoothWord(i, [&](int at) { return before[at]; });
    for (const int i : {stride, words - stride - 1})
        smoothWord(i, [&](int at) { return at < 0 || at >= words ? 0 : before[at]; });
}

constexpr int kDrawnAtOnce = 16;

/// A bit for each of the next tiles, which is set if `Random::below(100)` is at least `wallPercent`. `state`
/// is that of the first draw. The draws do not depend on each other, so the compiler vectorises them.
uint32_t drawFloor(uint32_t state, int wallPercent) {
    static constexpr auto kBits = [] {
        std::array<uint32_t, kDrawnAtOnce> bits{};
        for (int i = 0; i < kDrawnAtOnce; ++i) bits[i] = 1U << i;
        return bits;
    }();
    if (wallPercent == 100) return 0;
    const auto least = static_cast<uint32_t>(((uint64_t{1} << 32) * wallPercent + 99) / 100);
    uint32_t floor = 0;
#pragma GCC unroll 1  // If GCC unrolls this loop, it no longer vectorises it.
    for (uint32_t i = 0; i < kDrawnAtOnce; ++i)
        floor |= kBits[i] & (0U - uint32_t{Random::output(state + i * Random::kIncrement) >= least});
    return floor;
}

}  // namespace

void fillCaves(const Build& build) {
    build.stage("Random fill");
    BitGrid& open = build.map.tiles.open;
    withBestCpu([&] {
        for (int y = 1; y < open.height() - 1; ++y) {
            // Each row has its own seed. Mulberry32 has a single cycle, so if the whole cave came from one
            // long run of it, two seeds could give the same cave, shifted.
            const uint32_t seed = deriveSeed(build.seed, Stream::CaveRows, y);
            for (int x = 0; x < open.width(); x += kDrawnAtOnce) {
                open.words()[y * open.stride() + x / 64] |=
                    uint64_t{drawFloor(seed + x * Random::kIncrement, build.recipe.caveWallPercent)}
                    << (x & 63);
            }
        }
    });
    open.erase(edgeOf(open.bounds(), 2));
    open.erase({open.width() - 1, 0, 64 * open.stride() - open.width() + 1, open.height()});
    finishRound(build);
}

void smoothCaves(const Build& build) {
    for (int round = 0; round < build.recipe.caveRounds; ++round) {
        build.stage("Smooth");
        build.work.marks = build.map.tiles.open;
        withBestCpu([&] { smooth(build.work.marks, build.map.tiles.open); });
        finishRound(build);
    }
}

bool connectCaves(const Build& build) {
    build.stage("Fill pockets");
    Regions regions = findRegions(build.map.tiles.open);
    const int largest = largestOf(regions);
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
