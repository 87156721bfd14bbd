#include <algorithm>
#include <climits>
#include <utility>

#include "generate/contents.hpp"
#include "generate/generators.hpp"
#include "generate/path_gates.hpp"

namespace wrn {
namespace {

/// Choosing among the gates takes time in their number squared, so a long path keeps at most this many.
constexpr size_t kMaxGates = 128;
/// A step of detour for a key is worth as much as a lock that is this many steps nearer to an even spacing.
constexpr long long kDetourWeight = 4;
/// A key's detour may fall short of the longest by a quarter, up to this many steps, so that keys are not
/// always in the very corner.
constexpr int kKeySlackSteps = 6;
/// On a tidy map, a lock whose key can lie well away from it is worth more than any detour or spacing.
constexpr long long kDistantKeyWorth = 1LL << 32;

/// How poor a tile before a lock is for its key, on a tidy map. The best is 0.
class KeyRanking {
public:
    static constexpr int kNearStart = 1;
    static constexpr int kNearLock = 2;
    static constexpr int kInAdjoiningRoom = 4;

    KeyRanking(const Dungeon& map, const Ways& ways, Point lock)
        : ways_(ways),
          lock_(lock),
          adjoining_(roomsBeside(map, lock)),
          nearStart_(surroundingsOfStart(map)) {}

    int operator()(Point tile) const {
        const bool adjoins = std::any_of(adjoining_.begin(), adjoining_.end(),
                                         [tile](Rect room) { return room.contains(tile); });
        // Every way from the tile to the goal passes the lock.
        const bool near = ways_.toGoal(tile) - ways_.toGoal(lock_) <= kNearKeySteps;
        return (adjoins ? kInAdjoiningRoom : 0) + (near ? kNearLock : 0) +
               (nearStart_.contains(tile) ? kNearStart : 0);
    }

private:
    const Ways& ways_;
    Point lock_;
    std::vector<Rect> adjoining_;
    Rect nearStart_;
};

/// Drops every other gate until few enough are left.
void thinOut(std::vector<PathGate>& gates) {
    while (gates.size() > kMaxGates) {
        for (size_t i = 0; i < gates.size() / 2; ++i) {
            const int detour = std::max(gates[2 * i].detour, gates[2 * i + 1].detour);
            gates[i] = gates[2 * i + 1];
            gates[i].detour = detour;
        }
        gates.resize(gates.size() / 2);
    }
}

void findDistantTiles(const Dungeon& map, const Ways& ways, std::span<const Point> path, Gates& found) {
    for (PathGate& gate : found.gates) {
        const KeyRanking rank(map, ways, path[gate.step]);
        size_t& end = gate.distantTilesEnd = gate.tilesBefore;
        while (end > 0 && rank(ways.pointOf(found.keyTiles[end - 1])) >= KeyRanking::kNearLock) --end;
    }
}

/// Chooses a gate for each of `locks` locks by dynamic programming, so that the sum of their worth is
/// greatest. With lock k on gate g and the lock before it on gate p,
///
///     worth(k, g, p) = kDetourWeight * (longest detour between p and g, up to the even spacing)
///                      + (kDistantKeyWorth, if a tile between p and g is well away from g)
///                      - (steps from g to where an even spacing would put lock k)
///     best(0, g)     = worth(0, g, the start)
///     best(k, g)     = the greatest, over all p < g, of best(k - 1, p) + worth(k, g, p)
///
/// A tie goes to the latest p, and for the last lock to the earliest g.
std::vector<PathGate> chooseGates(const std::vector<PathGate>& gates, int locks, int pathLength) {
    if (locks == 0) return {};
    constexpr int kStart = -1;
    struct Best {
        long long worth = LLONG_MIN / 2;  // Too low to be chosen, but safe to add to.
        int previousGate = kStart;
    };
    const int gateCount = static_cast<int>(gates.size());
    const int spacing = pathLength / (locks + 1);
    std::vector<Best> table(gates.size() * locks);
    const auto best = [&](int lock, int gate) -> Best& { return table[lock * gateCount + gate]; };

    for (int lock = 0; lock < locks; ++lock) {
        const int evenStep = (lock + 1) * pathLength / (locks + 1);
        for (int gate = 0; gate < gateCount; ++gate) {
            int detour = 0;
            for (int previous = gate - 1; previous >= kStart; --previous) {
                detour = std::max(detour, gates[previous + 1].detour);
                if ((previous == kStart) != (lock == 0)) continue;  // Only the first lock follows the start.
                const size_t zoneStart = lock == 0 ? 0 : gates[previous].tilesBefore;
                const long long worth = (lock == 0 ? 0 : best(lock - 1, previous).worth) +
                                        (gates[gate].distantTilesEnd > zoneStart ? kDistantKeyWorth : 0) +
                                        kDetourWeight * std::min(detour, spacing) -
                                        std::abs(gates[gate].step - evenStep);
                if (worth > best(lock, gate).worth) best(lock, gate) = {worth, previous};
            }
        }
    }

    int gate = 0;
    for (int other = 1; other < gateCount; ++other) {
        if (best(locks - 1, other).worth > best(locks - 1, gate).worth) gate = other;
    }
    std::vector<PathGate> chosen(locks);
    for (int lock = locks - 1; lock >= 0; --lock) {
        chosen[lock] = gates[gate];
        gate = best(lock, gate).previousGate;
    }
    return chosen;
}

/// Draws one of the zone's tiles that are nearly the farthest off the way, by reservoir sampling.
Point hideKey(const Ways& ways, std::span<const int> zone, Random& random) {
    int longest = 0;
    for (const int tile : zone) longest = std::max(longest, ways.detour(tile));
    const int enough = longest - std::min(kKeySlackSteps, longest / 4);
    int chosen = 0;
    int candidates = 0;
    for (const int tile : zone) {
        if (ways.detour(tile) >= enough && random.below(++candidates) == 0) chosen = tile;
    }
    return ways.pointOf(chosen);
}

std::vector<int> bestRanked(const Ways& ways, std::span<const int> zone, const KeyRanking& rank) {
    std::vector<int> best;
    int least = INT_MAX;
    for (const int tile : zone) {
        const int poorness = rank(ways.pointOf(tile));
        if (poorness < least) best.clear();
        least = std::min(least, poorness);
        if (poorness == least) best.push_back(tile);
    }
    return best;
}

}  // namespace

void placeLocks(const Build& build, const Ways& ways) {
    if (build.recipe.locks == 0) return;
    build.stage("Lock doors");
    Dungeon& map = build.map;
    const std::vector<Point> path = ways.path();
    Gates found = findGates(build, ways, path);
    thinOut(found.gates);
    if (build.recipe.tidy) findDistantTiles(map, ways, path, found);
    const int count = std::min(build.recipe.locks, static_cast<int>(found.gates.size()));

    Random random = build.contentsStream(Stream::Keys);
    size_t zoneStart = 0;
    int lock = 0;
    for (const PathGate& gate : chooseGates(found.gates, count, map.pathLength)) {
        if (!takesDoor(map, path[gate.step])) continue;  // In a cave, it may touch an earlier lock's corner.
        const auto zone = std::span(found.keyTiles).first(gate.tilesBefore).subspan(zoneStart);
        const Point key = build.recipe.tidy
                              ? hideKey(ways, bestRanked(ways, zone, {map, ways, path[gate.step]}), random)
                              : hideKey(ways, zone, random);
        build.carve(Rect::of(path[gate.step]), Tile::Door);
        map.entities.push_back({.kind = EntityKind::Key, .at = key, .lock = lock});
        map.entities.push_back({.kind = EntityKind::Lock, .at = path[gate.step], .lock = lock});
        map.detours += ways.detour(key);
        zoneStart = gate.tilesBefore;
        ++lock;
    }
    map.routeLocks = lock;
    const Advice advice = generatorOf(build.recipe).lockAdvice(build.recipe);
    build.warnIfShort({WarningKind::Locks, "locks", build.recipe.locks, lock, advice});
}

}  // namespace wrn
