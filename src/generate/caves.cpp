#include <algorithm>

#include "core/disjoint_sets.hpp"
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

/// A stretch of floor in one row.
struct Run {
    Rect tiles;
    int region;
};

struct Regions {
    std::vector<Run> runs;
    std::vector<int> sizes;  ///< Regions are numbered by their first tile in reading order.
};

/// Labels the connected regions, by uniting each run with those that it touches in the row above.
Regions findRegions(const BitGrid& open) {
    Regions found;
    std::vector<Run>& runs = found.runs;
    BitGrid edges = open;  // Set where a run starts, and just past its end.
    for (size_t i = 1; i < edges.words().size(); ++i)
        edges.words()[i] ^= open.words()[i] << 1 | open.words()[i - 1] >> 63;
    edges.forEach([&](Point p) {
        if (open[p]) runs.push_back({Rect::of(p), 0});
        runs.back().tiles.width = p.x - runs.back().tiles.x;
    });

    DisjointSets sets(runs.size());
    for (int run = 0, above = 0; run < static_cast<int>(runs.size()); ++run) {
        const Rect up{runs[run].tiles.x, runs[run].tiles.y - 1, runs[run].tiles.width, 1};
        while (std::pair(runs[above].tiles.y, runs[above].tiles.right()) < std::pair(up.y, up.x)) ++above;
        for (int i = above; runs[i].tiles.y == up.y && runs[i].tiles.x <= up.right(); ++i) sets.unite(run, i);
    }
    std::vector<int> numbers(runs.size(), -1);
    for (size_t i = 0; i < runs.size(); ++i) {
        int& number = numbers[sets.find(static_cast<int>(i))];
        if (number < 0) {
            number = static_cast<int>(found.sizes.size());
            found.sizes.push_back(0);
        }
        runs[i].region = number;
        found.sizes[number] += runs[i].tiles.width;
    }
    return found;
}

/// Which region has grown onto a tile, and by which of kSteps. It is one int, because a large map has
/// millions and bit fields are slower to write.
class Claim {
public:
    Claim(int region, int arrival) : bits_(region << 2 | arrival) {}
    static Claim vacant() { return Claim(-1); }
    static Claim outerWall() { return Claim(-2); }

    bool hasRegion() const { return bits_ >= 0; }
    int region() const { return bits_ >> 2; }
    int arrival() const { return bits_ & 3; }

    bool operator==(const Claim&) const = default;

private:
    explicit Claim(int bits) : bits_(bits) {}

    int bits_;
};

/// All regions grow into the wall at the same pace. Where two that are not yet joined meet, a tunnel is dug
/// back to both: Kruskal's tree, in one pass over the map.
void digTunnels(const Build& build, const Regions& regions, size_t count) {
    const Tiles& tiles = build.map.tiles;
    Grid<Claim> claims(tiles.width(), tiles.height(), Claim::outerWall());
    forEachTile(tiles.bounds().grown(-1), [&](Point p) { claims[p] = Claim::vacant(); });
    const std::array offsets{1, tiles.width(), -1, -tiles.width()};
    std::vector<int>& front = build.work.front;
    std::vector<int>& next = build.work.nextFront;
    front.clear();
    for (const Run& run : regions.runs) {
        forEachTile(run.tiles,
                    [&](Point p) { claims[front.emplace_back(claims.indexOf(p))] = {run.region, 0}; });
    }
    const auto digBack = [&](int index) {
        for (; !tiles.floor[claims.pointOf(index)]; index -= offsets[claims[index].arrival()]) {
            build.carve(Rect::of(claims.pointOf(index)), Tile::Corridor);
        }
    };

    for (DisjointSets sets(regions.sizes.size()); count > 1; front.swap(next)) {
        build.cancel.check();
        next.clear();
        for (const int index : front) {
            const int region = claims[index].region();
            for (int direction = 0; direction < 4; ++direction) {
                const int to = index + offsets[direction];
                const Claim other = claims[to];
                if (other == Claim::vacant()) {
                    claims[next.emplace_back(to)] = {region, direction};
                } else if (other.hasRegion() && other.region() != region &&
                           sets.unite(region, other.region())) {
                    digBack(index);
                    digBack(to);
                    if (--count == 1) return;
                }
            }
        }
    }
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
    if (kept > 1) digTunnels(build, regions, kept);
    if (kept > 0) sweepForEnds(build, regions.runs[0].tiles.corner());
    return kept > 0;
}

}  // namespace wrn
