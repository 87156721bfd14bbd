#include "analysis/gated_walk.hpp"

#include <algorithm>
#include <climits>
#include <functional>
#include <optional>
#include <queue>
#include <tuple>

namespace wrn {
namespace {

bool isGate(const Entity& entity) {
    return entity.kind == EntityKind::Lock || entity.kind == EntityKind::Secret ||
           entity.kind == EntityKind::OneWay;
}

/// Dijkstra's algorithm over states of a stop and the keys in hand. The stops are the start, the goal, the
/// keys, the locks and the one-way doors. A leg leads from one stop to another over tiles that are no stop,
/// so its length does not depend on the keys, and each stop's legs take one search of the tiles round it.
class GatedSearch {
public:
    GatedSearch(const Dungeon& map, Cancel cancel)
        : cancel_(cancel), unvisited_(map.tiles.open), isStop_(map.tiles.width(), map.tiles.height()) {
        stops_ = {{.at = map.start}, {.at = map.goal}};
        for (const Entity& entity : map.entities) {
            if (entity.kind == EntityKind::Secret) unvisited_.clear(entity.at);
            if (entity.kind == EntityKind::Key) stops_.push_back({.at = entity.at, .gives = bitOf(entity)});
            if (entity.kind == EntityKind::Lock) stops_.push_back({.at = entity.at, .needs = bitOf(entity)});
            if (entity.kind == EntityKind::OneWay) stops_.push_back({.at = entity.at, .side = entity.side});
        }
        // A key on the start is in hand from the first.
        for (const Stop& stop : stops_) {
            if (stop.at == map.start) stops_[kStart].gives |= stop.gives;
        }
        // A key that opens nothing would only double the states.
        unsigned needed = 0;
        for (const Stop& stop : stops_) needed |= stop.needs;
        for (Stop& stop : stops_) stop.gives &= needed;
        for (const Stop& stop : stops_) isStop_.set(stop.at);
        arrivals_.resize(size_t{needed} + 1);
    }

    /// The length of the walk, if there is one.
    std::optional<int> solve() {
        const std::optional<State> end = search();
        return end ? std::optional(arrivalAt(*end).steps) : std::nullopt;
    }

    std::vector<Point> walk() {
        const std::optional<State> end = search();
        if (!end) return {};
        std::vector<Point> tiles{stops_[kGoal].at};
        for (State state = *end; arrivalAt(state).steps > 0;) {
            state = arrivalAt(state).from;
            visitFrom(stops_[state.stop]);
            const auto last = std::find_if(visits_.begin(), visits_.end(),
                                           [&](const Visit& visit) { return visit.tile == tiles.back(); });
            for (int back = last->before; back >= 0; back = visits_[back].before)
                tiles.push_back(visits_[back].tile);
        }
        std::reverse(tiles.begin(), tiles.end());
        return tiles;
    }

private:
    static constexpr int kStart = 0;
    static constexpr int kGoal = 1;

    struct Leg {
        int to;
        int steps;
    };
    struct Stop {
        Point at;
        unsigned gives = 0;  ///< Sets of keys have a bit for each.
        unsigned needs = 0;
        int side = -1;                           ///< Of a one-way door.
        std::optional<std::vector<Leg>> legs{};  ///< Found when they are first needed.
    };
    struct State {
        int stop = kStart;
        unsigned keys = 0;
    };
    /// The best way to a state so far.
    struct Arrival {
        int steps = INT_MAX;
        State from{};
    };
    struct Visit {
        Point tile;
        int steps;
        int before;  ///< The index of the visit that led here.
    };

    static unsigned bitOf(const Entity& entity) { return 1U << entity.lock; }

    Arrival& arrivalAt(State state) {
        std::vector<Arrival>& withKeys = arrivals_[state.keys];
        withKeys.resize(stops_.size());
        return withKeys[state.stop];
    }

    int stopAt(Point tile) const {
        const auto stop =
            std::find_if(stops_.begin(), stops_.end(), [&](const Stop& s) { return s.at == tile; });
        return static_cast<int>(stop - stops_.begin());
    }

    /// Fills `visits_` by a breadth-first search from a stop, which enters other stops but does not leave
    /// them.
    void visitFrom(const Stop& origin) {
        cancel_.check();
        visits_.assign(1, {origin.at, 0, -1});
        unvisited_.clear(origin.at);
        const auto bars = [](const Stop& stop, int side) { return stop.side >= 0 && stop.side != side; };
        for (int i = 0; i < static_cast<int>(visits_.size()); ++i) {
            const Visit visit = visits_[i];
            if (i > 0 && isStop_[visit.tile]) continue;
            for (int side = 0; side < 4; ++side) {
                const Point next = visit.tile + kSteps[side];
                if (!unvisited_.has(next) || (i == 0 && bars(origin, side))) continue;
                if (isStop_[next] && bars(stops_[stopAt(next)], side)) continue;
                unvisited_.clear(next);
                visits_.push_back({next, visit.steps + 1, i});
            }
        }
        for (const Visit& visit : visits_) unvisited_.set(visit.tile);
    }

    const std::vector<Leg>& legsFrom(Stop& stop) {
        if (stop.legs) return *stop.legs;
        visitFrom(stop);
        std::vector<Leg> legs;
        for (const Visit& visit : visits_) {
            if (visit.steps > 0 && isStop_[visit.tile]) legs.push_back({stopAt(visit.tile), visit.steps});
        }
        return stop.legs.emplace(std::move(legs));
    }

    /// The first state at the goal. Ties go to the lowest stop and keys, so every platform finds the same
    /// walk.
    std::optional<State> search() {
        using Entry = std::tuple<int, int, unsigned>;  // The steps, the stop and the keys.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        const unsigned firstKeys = stops_[kStart].gives;
        arrivalAt({kStart, firstKeys}).steps = 0;
        queue.emplace(0, kStart, firstKeys);
        while (!queue.empty()) {
            const auto [steps, stop, keys] = queue.top();
            queue.pop();
            const State state{stop, keys};
            if (stop == kGoal) return state;
            if (steps > arrivalAt(state).steps) continue;
            cancel_.check();
            for (const Leg leg : legsFrom(stops_[stop])) {
                if ((stops_[leg.to].needs & ~keys) != 0) continue;
                const State next{leg.to, keys | stops_[leg.to].gives};
                if (steps + leg.steps >= arrivalAt(next).steps) continue;
                arrivalAt(next) = {steps + leg.steps, state};
                queue.emplace(steps + leg.steps, next.stop, next.keys);
            }
        }
        return std::nullopt;
    }

    Cancel cancel_;
    BitGrid unvisited_;  ///< Between searches of the tiles: all that are open, but for the secret doors.
    BitGrid isStop_;
    std::vector<Stop> stops_;
    std::vector<std::vector<Arrival>> arrivals_;  ///< By the keys, then the stop.
    std::vector<Visit> visits_;
};

}  // namespace

std::vector<Point> shortestGatedWalk(const Dungeon& map, Cancel cancel) {
    if (map.start == map.goal) return {map.start};
    return GatedSearch(map, cancel).walk();
}

std::optional<int> gatedWalkLength(const Dungeon& map, Cancel cancel) {
    if (map.pathLength == kNoPath) return std::nullopt;
    if (map.start == map.goal || std::none_of(map.entities.begin(), map.entities.end(), isGate))
        return map.pathLength;
    return GatedSearch(map, cancel).solve();
}

int gatedDetours(const Dungeon& map, Cancel cancel) {
    return gatedWalkLength(map, cancel).value_or(map.pathLength) - map.pathLength;
}

}  // namespace wrn
