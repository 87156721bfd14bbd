#include "generate/cave_regions.hpp"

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
    static Claim outerWall() { return Claim(-2); }

    bool hasRegion() const { return bits_ >= 0; }
    int region() const { return bits_ >> 2; }
    int arrival() const { return bits_ & 3; }

    bool operator==(const Claim&) const = default;

private:
    explicit Claim(int bits) : bits_(bits) {}

    int bits_;
};

Grid<Claim> vacantClaims(const TunnelRequest& request) {
    Grid<Claim> claims(request.floor.width(), request.floor.height(), Claim::outerWall());
    forEachTile(claims.bounds().grown(-1), [&](Point p) { claims[p] = Claim::vacant(); });
    if (request.barred != nullptr) request.barred->forEach([&](Point p) { claims[p] = Claim::outerWall(); });
    return claims;
}

/// Whether growth from this tile waits for another round.
bool isHeldBack(const Build& build, Point tile, Random& random) {
    const PackedPoint patch({tile.x / kPatchSide, tile.y / kPatchSide});
    return random.below(100) <
           Random::scale(deriveSeed(build.seed, Stream::Tunnels, patch.number()), kMaxHardness);
}

}  // namespace

void findTunnels(const Build& build, const TunnelRequest& request, const std::function<void(Point)>& dig) {
    Grid<Claim> claims = vacantClaims(request);
    const std::array offsets{1, claims.width(), -1, -claims.width()};
    std::vector<int>& front = build.work.front;
    std::vector<int>& next = build.work.nextFront;
    front.clear();
    for (const Run& run : request.regions.runs) {
        forEachTile(run.tiles,
                    [&](Point p) { claims[front.emplace_back(claims.indexOf(p))] = {run.region, 0}; });
    }
    const auto digBack = [&](int index) {
        for (; !request.floor[claims.pointOf(index)]; index -= offsets[claims[index].arrival()])
            dig(claims.pointOf(index));
    };

    const bool wanders = build.recipe.tidy;
    Random random = build.stream(Stream::Tunnels);
    size_t count = request.count;
    for (DisjointSets sets(request.regions.sizes.size()); count > 1 && !front.empty(); front.swap(next)) {
        build.cancel.check();
        next.clear();
        for (const int index : front) {
            if (wanders && isHeldBack(build, claims.pointOf(index), random)) [[unlikely]] {
                next.push_back(index);
                continue;
            }
            const int region = claims[index].region();
#pragma GCC unroll 4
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

}  // namespace wrn
