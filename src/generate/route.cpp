#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

#include "core/disjoint_sets.hpp"
#include "generate/chokepoints.hpp"
#include "generate/fixtures.hpp"
#include "generate/loops.hpp"
#include "generate/pendants.hpp"
#include "generate/router.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Up to this many tiles, the start and goal are chosen afresh for each loop link that might be dug. That is
/// exact, but takes a copy and a search of the whole map each time.
constexpr int kSmallMap = 128 * 128;

/// Digs those of the planned links that can be routed, the shortest first. `groups` unites their rooms.
void digPairs(const Build& build, Router& router, std::span<const Link> planned, DisjointSets& groups) {
    std::vector<std::tuple<int, RoomId, RoomId>> plan;
    plan.reserve(planned.size());
    for (const Link& link : planned) {
        plan.emplace_back(wallBetween(build.map.rooms[link.from], build.map.rooms[link.to]), link.from,
                          link.to);
    }
    std::sort(plan.begin(), plan.end());
    for (const auto& [length, from, to] : plan) {
        if (router.budgetSpent()) return;
        std::optional<Route> route = router.straightBetween(from, to);
        if (!route) route = router.between(from, to);
        if (route) {
            router.dig(*route, LinkKind::Tree);
            groups.unite(from, to);
        }
    }
}

/// Digs corridors between the groups of connected rooms, and returns whether they became one. The smallest
/// group digs its way out first, which keeps the work in step with the number of rooms.
bool joinGroups(const Build& build, Router& router, DisjointSets& groups) {
    if (groups.setCount() == 1) return true;
    std::vector<std::vector<RoomId>> members(build.map.rooms.size());
    for (RoomId room = 0; room < static_cast<int>(members.size()); ++room)
        members[groups.find(room)].push_back(room);
    std::priority_queue<std::pair<size_t, RoomId>, std::vector<std::pair<size_t, RoomId>>, std::greater<>>
        smallest;
    for (RoomId room = 0; room < static_cast<int>(members.size()); ++room) {
        if (!members[room].empty()) smallest.emplace(members[room].size(), room);
    }
    while (groups.setCount() > 1 && !smallest.empty()) {
        const size_t size = smallest.top().first;
        const RoomId group = smallest.top().second;
        smallest.pop();
        if (size != members[group].size()) continue;  // It has been merged since it was queued.
        const std::optional<Route> route =
            router.outOf(members[group], [&](RoomId room) { return groups.find(room) != group; });
        if (!route) {
            // Another group may yet reach this one. If none can, joining the rest would be wasted work.
            if (size == 1 && router.isWalledIn(group)) return false;
            continue;
        }
        router.dig(*route, LinkKind::Tree);
        const RoomId other = groups.find(route->to);
        groups.unite(group, other);
        members[other].insert(members[other].end(), members[group].begin(), members[group].end());
        members[group] = {};
        smallest.emplace(members[other].size(), other);
    }
    return groups.setCount() == 1;
}

/// Makes `map` what the build's would be with this route dug, and the start and goal chosen again.
void tryLoop(const Build& build, const Route& route, Dungeon& map) {
    map = build.map;
    const Build trial{build.recipe, build.seed, map, build.work, nullptr, build.cancel};
    for (const Rect corner : route.squared) trial.carve(corner, Tile::Floor);
    trial.dig(trial.addLink(route.from, route.to, LinkKind::Loop), route.corners);
    chooseEnds(trial);
}

void copyEnds(const Dungeon& from, Dungeon& to) {
    to.start = from.start;
    to.goal = from.goal;
    to.connected = from.connected;
    to.farthest = from.farthest;
    to.pathLength = from.pathLength;
}

/// Whether this round of offers has spent the router's budget. If so, the next round gets a new one.
bool endsRound(Router& router) {
    if (!router.budgetSpent()) return false;
    router.resetBudget();
    return true;
}

/// Digs the loop links that the router can, and then chooses the start and goal.
void digAnyLoops(const Build& build, Router& router) {
    const TakeLoop take = [&](RoomId a, RoomId b) {
        if (endsRound(router)) return Offer::NoMore;
        const std::optional<Route> route = router.between(a, b);
        if (route) router.dig(*route, LinkKind::Loop);
        return route ? Offer::Taken : Offer::Refused;
    };
    offerLoopLinks(build, "Route loops", {&take, 1});
    chooseEnds(build);
}

/// The same, for the links that leave enough chokepoints. Those that would crowd the chokepoints together
/// come last: locks in a row have no room for a key between them.
void digLoopsKeepingChokepoints(const Build& build, Router& router) {
    using Kind = Chokepoints::Kind;
    const int wanted = build.recipe.chokepoints;
    const std::optional<Point> fixedStart = endInRoom(build, RoomPlace::Start);
    const std::optional<Point> fixedGoal = endInRoom(build, RoomPlace::Goal);
    const bool small = !(fixedStart && fixedGoal) && build.map.tiles.bounds().area() <= kSmallMap;
    if (fixedStart && fixedGoal) {
        build.map.start = *fixedStart;
        build.map.goal = *fixedGoal;
    } else {
        chooseEnds(build);
    }
    Chokepoints chokepoints(build.map);
    const std::pair treeEnds(build.map.start, build.map.goal);

    int least = chokepoints.count(Kind::Any);  // The tree may have fewer than wanted.
    int spread = chokepoints.count(Kind::Spread);
    Dungeon trial;
    const auto take = [&](int leastSpread, RoomId a, RoomId b) {
        if (endsRound(router)) return Offer::NoMore;
        const auto keepsEnough = [&](const Chokepoints& these) {
            return these.countWithLoop(Kind::Any, a, b) >= least &&
                   these.countWithLoop(Kind::Spread, a, b) >= leastSpread;
        };
        const std::optional<Route> route = keepsEnough(chokepoints) ? router.between(a, b) : std::nullopt;
        if (!route) return Offer::Refused;
        if (small) {
            tryLoop(build, *route, trial);
            Chokepoints after(trial);
            if (!keepsEnough(after)) {
                router.discard();
                return Offer::Refused;
            }
            chokepoints = std::move(after);
            copyEnds(trial, build.map);
        } else {
            chokepoints.addLoop(a, b);
        }
        least = chokepoints.count(Kind::Any);
        spread = chokepoints.count(Kind::Spread);
        router.dig(*route, LinkKind::Loop);
        return Offer::Taken;
    };
    const std::array<TakeLoop, 2> takers{[&](RoomId a, RoomId b) { return take(spread, a, b); },
                                         [&](RoomId a, RoomId b) { return take(0, a, b); }};
    offerLoopLinks(build, "Route loops", takers);

    int got = least;
    if (!small) {
        // The loops were judged by the tree's ends, so those stay if new ones would lose a chokepoint.
        chooseEnds(build);
        const int withNewEnds = Chokepoints(build.map).count(Kind::Any);
        if (withNewEnds < got) setEnds(build, treeEnds.first, treeEnds.second);
        got = std::max(got, withNewEnds);
    }
    build.warnIfShort(
        {WarningKind::Chokepoints, "chokepoints", wanted, got, Advice::ChokepointsNeedLongerWay});
}

}  // namespace

bool routeCorridors(const Build& build) {
    build.stage("Route corridors");
    Router router(build);
    DisjointSets groups(build.map.rooms.size());
    const std::vector<Link> planned = build.map.links;
    build.map.links.clear();
    if (!build.recipe.design.empty() && !digPendants(build, router, groups)) return false;
    digPairs(build, router, planned, groups);
    if (!joinGroups(build, router, groups)) return false;
    router.resetBudget();
    build.recipe.chokepoints > 0 ? digLoopsKeepingChokepoints(build, router) : digAnyLoops(build, router);
    return true;
}

}  // namespace wrn
