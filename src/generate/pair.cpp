#include <climits>
#include <queue>

#include "core/cpu.hpp"
#include "generate/point_index.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Up to this many rooms, comparing all pairs is faster than an index.
constexpr int kFewRooms = 64;

void pairInOrder(const Build& build) {
    for (RoomId room = 1; room < static_cast<int>(build.map.rooms.size()); ++room) {
        build.addLink(room - 1, room, LinkKind::Tree);
    }
}

/// Grows a tree from room 0, or with `chain` a path, over arrays of a fixed size that the compiler
/// vectorises. A key is (distance, when the tree room joined, new room), so the least key also settles ties.
template <int Size>
void pairFew(const Build& build, std::span<const Point> centers, bool chain) {
    const int count = static_cast<int>(centers.size());
    std::array<int, Size> x{};
    std::array<int, Size> y{};
    std::array<int, Size> keys{};
    std::array<int, Size> taken{};  // INT_MAX once joined, and for the slots past the last room.
    std::array<RoomId, Size> joined{};
    keys.fill(INT_MAX);
    for (int i = 0; i < Size; ++i) taken[i] = i < count ? 0 : INT_MAX;
    for (int i = 0; i < count; ++i) {
        x[i] = centers[i].x;
        y[i] = centers[i].y;
    }
    const int forget = chain ? INT_MAX : 0;
    for (int turn = 0; turn + 1 < count; ++turn) {
        const RoomId newest = joined[turn];
        const Point from = centers[newest];
        int least = INT_MAX;
#pragma GCC unroll 1  // Unrolled first, the loop is not vectorised.
        for (int i = 0; i < Size; ++i) {
            taken[i] |= i == newest ? INT_MAX : 0;
            const int key = manhattan(from, {x[i], y[i]}) << 12 | turn << 6 | i;
            keys[i] = std::min(keys[i] | forget, key) | taken[i];
            least = std::min(least, keys[i]);
        }
        joined[turn + 1] = least & 63;
        build.addLink(joined[least >> 6 & 63], least & 63, LinkKind::Tree);
    }
}

void chainMany(const Build& build, std::span<const Point> centers) {
    PointIndex unvisited(centers, build.recipe.width, build.recipe.height);
    RoomId at = 0;
    for (size_t i = 1; i < centers.size(); ++i) {
        build.cancel.check();
        unvisited.remove(at);
        at = build.addLink(at, unvisited.nearest(centers[at], 1)[0], LinkKind::Tree).to;
    }
}

/// Prim over the pairs within a radius. While any such pair leaves the tree, the least of them is the least
/// of all pairs, ties included; when none does, the radius doubles.
void spanMany(const Build& build, std::span<const Point> centers) {
    constexpr int kBits = 24;
    constexpr uint64_t kMask = (1U << kBits) - 1;
    PointIndex outside(centers, build.recipe.width, build.recipe.height);
    std::vector<uint64_t> best(centers.size(), UINT64_MAX);
    std::priority_queue<uint64_t, std::vector<uint64_t>, std::greater<>> offers;
    std::vector<RoomId> joined{0};
    outside.remove(0);
    int radius = 2 * outside.spacing();

    const auto offerFrom = [&](uint64_t turn) {
        outside.within(centers[joined[turn]], radius, [&](RoomId room, uint64_t distance) {
            const uint64_t key = (distance << kBits | turn) << kBits | room;
            if (key < best[room]) offers.push(best[room] = key);
        });
    };
    offerFrom(0);
    while (joined.size() < centers.size()) {
        build.cancel.check();
        if (offers.empty()) {
            radius *= 2;
            for (size_t turn = 0; turn < joined.size(); ++turn) offerFrom(turn);
            continue;
        }
        const uint64_t key = offers.top();
        offers.pop();
        const auto room = static_cast<RoomId>(key & kMask);
        if (key != best[room]) continue;
        build.addLink(joined[key >> kBits & kMask], room, LinkKind::Tree);
        joined.push_back(room);
        outside.remove(room);
        offerFrom(joined.size() - 1);
    }
}

void pairByDistance(const Build& build, bool chain) {
    const std::span<const Point> centers = build.centers();
    if (centers.size() <= 16) {
        withBestCpu([&] { pairFew<16>(build, centers, chain); });
    } else if (centers.size() <= 32) {
        withBestCpu([&] { pairFew<32>(build, centers, chain); });
    } else if (centers.size() <= kFewRooms) {
        withBestCpu([&] { pairFew<kFewRooms>(build, centers, chain); });
    } else if (chain) {
        chainMany(build, centers);
    } else {
        spanMany(build, centers);
    }
}

}  // namespace

void pairRooms(const Build& build) {
    build.stage("Pair rooms");
    switch (build.recipe.pairing) {
        case Pairing::Order: pairInOrder(build); break;
        case Pairing::Nearest: pairByDistance(build, true); break;
        case Pairing::Mst: pairByDistance(build, false); break;
        case Pairing::Sibling: pairSiblings(build); break;
    }
}

}  // namespace wrn
