#include <queue>

#include "core/cpu.hpp"
#include "core/packed_key.hpp"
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

/// Prim's algorithm from room 0, or with `chain` a path that goes on from the newest room only. It works over
/// arrays of a fixed size and without branches, so that the compiler vectorises it.
template <int Size>
void pairFew(const Build& build, std::span<const Point> centers, bool chain) {
    // A possible link: its length, the turn in which its tree room joined, and its new room. The least wins.
    using Key = PackedKey<int, 19, 6, 6>;
    static_assert(Size <= 1 << 6);
    constexpr int kNone = Key::greatest().bits();  // All bits are set, so `key | kNone` is kNone.

    const int count = static_cast<int>(centers.size());
    std::array<int, Size> x{};
    std::array<int, Size> y{};
    std::array<int, Size> keys{};       // The best link to each room so far.
    std::array<int, Size> taken{};      // kNone once joined, and for the slots past the last room.
    std::array<RoomId, Size> joined{};  // By turn.
    keys.fill(kNone);
    for (int i = 0; i < Size; ++i) taken[i] = i < count ? 0 : kNone;
    for (int i = 0; i < count; ++i) {
        x[i] = centers[i].x;
        y[i] = centers[i].y;
    }
    const int forget = chain ? kNone : 0;
    for (int turn = 0; turn + 1 < count; ++turn) {
        const RoomId newest = joined[turn];
        const Point from = centers[newest];
        int least = kNone;
#pragma GCC unroll 1  // If GCC unrolls this loop, it no longer vectorises it.
        for (int i = 0; i < Size; ++i) {
            taken[i] |= i == newest ? kNone : 0;
            const int key = Key::of(manhattan(from, {x[i], y[i]}), turn, i).bits();
            keys[i] = std::min(keys[i] | forget, key) | taken[i];
            least = std::min(least, keys[i]);
        }
        const auto [length, fromTurn, room] = Key(least).unpack();
        joined[turn + 1] = room;
        build.addLink(joined[fromTurn], room, LinkKind::Tree);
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

/// Prim's algorithm over the pairs within a radius. While any such pair leaves the tree, the least of them is
/// the least of all pairs, ties included; when none does, the radius doubles.
void spanMany(const Build& build, std::span<const Point> centers) {
    using Key = PackedKey<uint64_t, 16, 24, 24>;  // The same fields as in pairFew.
    PointIndex outside(centers, build.recipe.width, build.recipe.height);
    std::vector<Key> best(centers.size(), Key::greatest());
    std::priority_queue<Key, std::vector<Key>, std::greater<>> offers;
    std::vector<RoomId> joined{0};
    outside.remove(0);
    int radius = 2 * outside.spacing();

    const auto offerFrom = [&](size_t turn) {
        outside.within(centers[joined[turn]], radius, [&](RoomId room, int distance) {
            const Key key = Key::of(distance, turn, room);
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
        const Key key = offers.top();
        offers.pop();
        const auto [length, fromTurn, room] = key.unpack();
        if (key != best[room]) continue;  // A better offer came later, and was taken first.
        build.addLink(joined[fromTurn], room, LinkKind::Tree);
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
