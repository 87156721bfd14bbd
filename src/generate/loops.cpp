#include "generate/loops.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

#include "generate/point_index.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Which rooms are linked to which.
class LinkGraph {
public:
    explicit LinkGraph(const Dungeon& map) : firstArc_(map.rooms.size(), -1), hops_(map.rooms.size(), -1) {
        for (const Link& link : map.links) add(link.from, link.to);
    }

    void add(RoomId a, RoomId b) {
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
            arcs_.push_back({to, firstArc_[from]});
            firstArc_[from] = static_cast<int>(arcs_.size()) - 1;
        }
    }

    bool linked(RoomId a, RoomId b) const {
        for (int arc = firstArc_[a]; arc >= 0; arc = arcs_[arc].next) {
            if (arcs_[arc].to == b) return true;
        }
        return false;
    }

    /// Counts the links on the way from `from` to each room near it. `hopsTo` then has the answers.
    void countHopsFrom(RoomId from) {
        for (const RoomId room : reached_) hops_[room] = -1;
        reached_.assign(1, from);
        hops_[from] = 0;
        for (size_t i = 0; i < reached_.size() && hops_[reached_[i]] + 1 < kFar; ++i) {
            for (int arc = firstArc_[reached_[i]]; arc >= 0; arc = arcs_[arc].next) {
                const RoomId to = arcs_[arc].to;
                if (hops_[to] >= 0) continue;
                hops_[to] = hops_[reached_[i]] + 1;
                reached_.push_back(to);
            }
        }
    }
    int hopsTo(RoomId room) const { return hops_[room] < 0 ? kFar : hops_[room]; }

private:
    /// Rooms this many links apart or more count as equally far, which keeps the search small on a large map.
    static constexpr int kFar = 7;

    struct Arc {
        RoomId to;
        int next;
    };
    std::vector<int> firstArc_;
    std::vector<Arc> arcs_;
    std::vector<int> hops_;
    std::vector<RoomId> reached_;
};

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

/// Best first, by links saved for each tile between the rooms. A new loop lowers the worth of the pairs round
/// it, so each is scored again when its turn comes.
void proposeShortCuts(const Build& build, LinkGraph& graph, const Propose& propose) {
    constexpr size_t kNeighbors = 8;    // The nearest rooms that each room is paired with.
    constexpr int kWorthScale = 65536;  // Keeps the fraction in an integer division.
    constexpr int kOverheadTiles = 4;   // Added to each length, so that the very shortest do not always win.
    const std::vector<Room>& rooms = build.map.rooms;
    const std::span<const Point> centers = build.centers();
    const auto worth = [&](RoomId a, RoomId b) {
        return (graph.hopsTo(b) - 1) * kWorthScale / (wallBetween(rooms[a], rooms[b]) + kOverheadTiles);
    };

    std::vector<std::tuple<int, RoomId, RoomId>> pairs;  // With their worth first.
    PointIndex index(centers, build.recipe.width, build.recipe.height);
    for (RoomId a = 0; a < static_cast<int>(rooms.size()); ++a) {
        build.cancel.check();
        graph.countHopsFrom(a);
        for (const RoomId b : index.nearest(centers[a], kNeighbors + 1)) {
            if (graph.hopsTo(b) > 1) pairs.emplace_back(worth(a, b), std::min(a, b), std::max(a, b));
        }
    }
    std::priority_queue queue(std::less<>(), std::move(pairs));
    while (!queue.empty()) {
        const auto best = queue.top();
        while (!queue.empty() && queue.top() == best) queue.pop();  // Listed from both ends.
        const auto [listed, a, b] = best;
        graph.countHopsFrom(a);
        if (worth(a, b) < listed) {
            queue.emplace(worth(a, b), a, b);
        } else if (!propose(a, b)) {
            return;
        }
    }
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

    LinkGraph graph(build.map);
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
