#include "generate/loops.hpp"

#include <algorithm>
#include <queue>

#include "core/cpu.hpp"
#include "core/packed_key.hpp"
#include "generate/neighborhoods.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Returns false when no more pairs are wanted.
using Propose = std::function<bool(RoomId, RoomId)>;

void proposeAnyPairs(const Build& build, const Propose& propose) {
    // Up to this many rooms all pairs are shuffled, and with more, pairs are drawn one by one.
    constexpr int kMaxShuffled = 200;
    // The draws allowed: four for each loop link that a recipe can ask for, by number and by share.
    constexpr int kFixedDraws = 40'000;
    constexpr int kDrawsPerRoom = 4;
    const int rooms = static_cast<int>(build.map.rooms.size());
    Random random = build.stream(Stream::Loops);
    if (rooms > kMaxShuffled) {
        // Few pairs are taken out of so many, so repeats are rare.
        for (int draw = 0; draw < kFixedDraws + kDrawsPerRoom * rooms; ++draw) {
            const RoomId a = random.below(rooms);
            const RoomId b = (a + 1 + random.below(rooms - 1)) % rooms;
            if (!propose(a, b)) return;
        }
        return;
    }
    std::vector<std::pair<RoomId, RoomId>> pairs;
    pairs.reserve(rooms * (rooms - 1) / 2);
    for (RoomId b = 1; b < rooms; ++b) {
        for (RoomId a = 0; a < b; ++a) pairs.emplace_back(a, b);
    }
    for (int left = static_cast<int>(pairs.size()); left > 0; --left) {
        std::swap(pairs[random.below(left)], pairs[left - 1]);
        if (!propose(pairs[left - 1].first, pairs[left - 1].second)) return;
    }
}

/// A short cut's worth and then its two rooms, so that the greatest is the best.
using ShortCut = PackedKey<uint64_t, 18, 23, 23>;

/// The links that a loop link would save, for each tile of its length. `near` must stand at `from`.
template <class Neighborhoods>
int worthOf(const Dungeon& map, const Neighborhoods& near, RoomId from, RoomId to) {
    constexpr int kWorthScale = 65536;  // Keeps the fraction in an integer division.
    constexpr int kOverheadTiles = 4;   // Added to each length, so that the very shortest do not always win.
    return std::max(0, near.hopsTo(to) - 1) * kWorthScale /
           (wallBetween(map.rooms[from], map.rooms[to]) + kOverheadTiles);
}

/// Each room with those of its nearest to which it has no link. A pair may be listed from both ends.
template <class Neighborhoods>
std::vector<ShortCut> listShortCuts(const Build& build, Neighborhoods& near) {
    std::vector<ShortCut> pairs(kNearestRooms * build.map.rooms.size(), ShortCut(0));
    size_t count = 0;
    for (RoomId a = 0; a < std::ssize(build.map.rooms); ++a) {
        build.cancel.check();
        near.standAt(a);
        for (const RoomId b : near.nearest()) {
            pairs[count] = ShortCut::of(worthOf(build.map, near, a, b), std::min(a, b), std::max(a, b));
            count += int{near.hopsTo(b) > 1};
        }
    }
    pairs.resize(count, ShortCut(0));
    return pairs;
}

/// Best first. A new loop lowers the worth of the pairs round it, so each is scored again when its turn
/// comes.
template <class Neighborhoods>
void proposeShortCutsBy(const Build& build, const RoomGraph& graph, const Propose& propose) {
    Neighborhoods near = withBestCpu([&] { return Neighborhoods(build); });
    std::priority_queue queue(std::less<>(), withBestCpu([&] { return listShortCuts(build, near); }));
    while (!queue.empty()) {
        const ShortCut best = queue.top();
        while (!queue.empty() && queue.top() == best) queue.pop();
        const auto [listed, a, b] = best.unpack();
        near.standAt(a);
        if (const int worth = worthOf(build.map, near, a, b); worth < listed) {
            queue.push(ShortCut::of(worth, a, b));
        } else if (!propose(a, b)) {
            return;
        } else if (graph.linked(a, b)) {
            near.link(a, b);
        }
    }
}

void proposeShortCuts(const Build& build, const RoomGraph& graph, const Propose& propose) {
    const size_t rooms = build.map.rooms.size();
    if (rooms <= 32) return proposeShortCutsBy<TabledNeighborhoods<32>>(build, graph, propose);
    if (rooms <= 64) return proposeShortCutsBy<TabledNeighborhoods<64>>(build, graph, propose);
    proposeShortCutsBy<SearchedNeighborhoods>(build, graph, propose);
}

Advice loopAdvice(const Recipe& recipe) {
    if (recipe.corridor != Corridor::Routed) return Advice::LoopsNeedRooms;
    return recipe.chokepoints > 0 ? Advice::LoopsNeedFewerChokepoints : Advice::LoopsNeedGap;
}

}  // namespace

void offerLoopLinks(const Build& build, std::string_view stage, std::span<const TakeLoop> takers) {
    const Recipe& recipe = build.recipe;
    const int asked =
        recipe.loopLinks + (static_cast<int>(build.map.rooms.size()) * recipe.loopPercent + 50) / 100;
    if (asked == 0) return;
    build.stage(stage);

    RoomGraph graph(build.map.rooms.size());
    for (const Link& link : build.map.links) graph.add(link.from, link.to);
    int got = 0;
    for (const TakeLoop& take : takers) {
        Offer outcome = Offer::Refused;
        const Propose propose = [&](RoomId a, RoomId b) {
            build.cancel.check();
            if (graph.linked(a, b)) return true;
            outcome = take(a, b);
            if (outcome == Offer::Taken) {
                graph.add(a, b);
                ++got;
            }
            return outcome != Offer::NoMore && got < asked;
        };
        if (recipe.loopChoice == LoopChoice::Random) proposeAnyPairs(build, propose);
        // On a large map, few pairs drawn by chance have a clean way between them.
        if (recipe.loopChoice == LoopChoice::Short || outcome == Offer::NoMore)
            proposeShortCuts(build, graph, propose);
        if (got == asked) return;
    }
    const std::string_view parameter = recipe.loopLinks > 0 ? "loop_links" : "loop_percent";
    build.warnIfShort({WarningKind::LoopLinks, parameter, asked, got, loopAdvice(recipe)});
}

void addLoopLinks(const Build& build) {
    const TakeLoop take = [&](RoomId a, RoomId b) {
        build.addLink(a, b, LinkKind::Loop);
        return Offer::Taken;
    };
    offerLoopLinks(build, "Add loops", {&take, 1});
}

}  // namespace wrn
