#include "generate/cave_regions.hpp"

#include <climits>

#include "analysis/counts.hpp"
#include "core/disjoint_sets.hpp"
#include "core/packed_key.hpp"

namespace wrn {
namespace {

/// Rock has one hardness over a square of this side. Smaller squares make tunnels jitter, and larger ones
/// leave short tunnels straight.
constexpr int kPatchSide = 2;
/// The hardest rock holds growth back in this share of the rounds, in percent.
constexpr int kMaxHardness = 90;

/// Which region has grown onto a tile, and by which of kSteps. It is one int, because a large map has
/// millions and bit fields are slower to write.
class Claim {
public:
    Claim(int region, int arrival) : bits_(region << 2 | arrival) {}
    static Claim vacant() { return Claim(-1); }
    static Claim outerWall() { return Claim(INT_MIN); }

    int region() const { return bits_ >> 2; }
    /// Less than kApart if `other` is the claim of another region. It takes no branch.
    unsigned gapTo(Claim other) const { return static_cast<unsigned>(bits_ ^ other.bits_) - 4; }
    static constexpr unsigned kApart = INT_MAX - 3;
    int arrival() const { return bits_ & 3; }

    /// 1 if it is vacant and else 0. Only then are the top two bits set.
    unsigned vacancy() const { return static_cast<unsigned>(bits_ & bits_ << 1) >> 31U; }
    Claim orIfVacant(Claim other) const {
        return Claim(bits_ & (other.bits_ | static_cast<int>(vacancy() - 1)));
    }

private:
    explicit Claim(int bits) : bits_(bits) {}

    int bits_;
};

Grid<Claim> firstClaims(const TunnelRequest& request) {
    Grid<Claim> claims(request.floor.width(), request.floor.height(), Claim::vacant());
    for (int side = 0; side < 4; ++side)
        forEachTile(edgeOf(claims.bounds(), side), [&](Point p) { claims[p] = Claim::outerWall(); });
    if (request.barred != nullptr) request.barred->forEach([&](Point p) { claims[p] = Claim::outerWall(); });
    for (const auto& [tiles, region] : request.regions.runs)
        std::fill_n(&claims[tiles.corner()], tiles.width, Claim(region, 0));
    return claims;
}

/// The tiles that growth starts from. Those in the midst of a region have nowhere to grow, and matter only
/// where every tile draws a number.
BitGrid firstFront(const TunnelRequest& request, bool withInterior) {
    BitGrid tiles(request.floor.width(), request.floor.height());
    for (const Run& run : request.regions.runs) tiles.fill(run.tiles);
    if (withInterior) return tiles;
    BitGrid rim = tiles;
    const std::span<const uint64_t> all = tiles.words();
    const size_t row = tiles.stride();
    for (size_t i = row; i + row < all.size(); ++i) {
        rim.words()[i] &= ~((all[i] << 1 | all[i - 1] >> 63) & (all[i] >> 1 | all[i + 1] << 63) &
                            all[i - row] & all[i + row]);
    }
    return rim;
}

/// Claims the vacant neighbours of each tile for its region, and writes them from `end` on. Stops at a tile
/// that lies beside another region, and returns the tiles from that one on.
std::span<const int> grow(Grid<Claim>& grid, std::span<const int> tiles, int*& end) {
    Claim* const claims = grid.data();
    const std::array offsets = grid.offsets();
    int* next = end;
    size_t done = 0;
    for (; done < tiles.size(); ++done) {
        const int tile = tiles[done];
        const Claim own = claims[tile];
        unsigned gap = Claim::kApart;
        // To avoid a branch, every neighbour is written, and only a vacant one is kept.
        for (int direction = 0; direction < 4; ++direction) {
            const int to = tile + offsets[direction];
            const Claim other = claims[to];
            claims[to] = other.orIfVacant({own.region(), direction});
            *next = to;
            next += other.vacancy();
            gap = std::min(gap, own.gapTo(other));
        }
        if (gap < Claim::kApart) break;
    }
    end = next;
    return tiles.subspan(done);
}

/// Whether growth from this tile waits for another round.
bool isHeldBack(const Build& build, Point tile, Random& random) {
    const PackedPoint patch({tile.x / kPatchSide, tile.y / kPatchSide});
    return random.below(100) <
           Random::scale(deriveSeed(build.seed, Stream::Tunnels, patch.number()), kMaxHardness);
}

}  // namespace

void findTunnels(const Build& build, const TunnelRequest& request, const std::function<void(Point)>& dig) {
    const bool wanders = build.recipe.tidy;
    Grid<Claim> claims = firstClaims(request);
    const std::array offsets = claims.offsets();
    std::vector<int>& front = build.work.front;
    std::vector<int>& next = build.work.nextFront;
    const BitGrid first = firstFront(request, wanders);
    size_t frontSize = countTiles(first);
    front.resize(std::max(front.size(), frontSize));
    first.forEach([at = front.data(), width = first.width()](Point p) mutable { *at++ = p.y * width + p.x; });
    const auto digBack = [&](int index) {
        for (; !request.floor[claims.pointOf(index)]; index -= offsets[claims[index].arrival()])
            dig(claims.pointOf(index));
    };

    size_t count = request.count;
    DisjointSets sets(request.regions.sizes.size());
    const auto growAndJoin = [&](std::span<const int> tiles, int*& end) {
        for (; count > 1 && !(tiles = grow(claims, tiles, end)).empty(); tiles = tiles.subspan(1)) {
            const int tile = tiles.front();
            for (const int offset : offsets) {
                const Claim other = claims[tile + offset];
                if (claims[tile].gapTo(other) >= Claim::kApart ||
                    !sets.unite(claims[tile].region(), other.region()))
                    continue;
                digBack(tile);
                digBack(tile + offset);
                if (--count == 1) return;
            }
        }
    };

    Random random = build.stream(Stream::Tunnels);
    for (; count > 1 && frontSize > 0; front.swap(next)) {
        build.cancel.check();
        // A tile has at most four new neighbours, and the map no more than its area.
        next.resize(std::max(next.size(), std::min(4 * frontSize, claims.cells().size()) + 1));
        int* end = next.data();
        const std::span<const int> tiles(front.data(), frontSize);
        if (!wanders) growAndJoin(tiles, end);
        for (size_t i = 0; wanders && i < tiles.size(); ++i) {
            if (isHeldBack(build, claims.pointOf(tiles[i]), random)) {
                *end++ = tiles[i];
            } else {
                growAndJoin(tiles.subspan(i, 1), end);
            }
        }
        frontSize = end - next.data();
    }
}

}  // namespace wrn
