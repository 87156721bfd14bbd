#include <algorithm>
#include <climits>
#include <utility>

#include "analysis/counts.hpp"
#include "analysis/rooms.hpp"
#include "core/bit_bytes.hpp"
#include "generate/contents.hpp"
#include "generate/doors.hpp"
#include "generate/generators.hpp"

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

/// A tile of the shortest path that every way to the goal passes, and so could be locked.
struct PathGate {
    int step;            ///< Its index in the path.
    size_t tilesBefore;  ///< How many of `Gates::keyTiles` lie on the start's side of it.
    int detour;          ///< The longest that a key could force, between the gate before and this one.
    /// On a tidy map, how many of those tiles there are up to the last one that is well away from the gate.
    size_t distantTilesEnd = 0;
};

struct Gates {
    std::vector<PathGate> gates;
    /// The indexes of the floor off the way, in the order in which gates open it up.
    std::vector<int> keyTiles;
};

/// A door needs a wall on each side, and no other door near it. Cave floor may become one; a room's may not.
bool takesDoor(const Dungeon& map, Point tile) {
    const Tiles& tiles = map.tiles;
    const auto wallsAt = [&](Point flank) { return !tiles.open[tile + flank] && !tiles.open[tile - flank]; };
    if (!wallsAt({1, 0}) && !wallsAt({0, 1})) return false;
    if (tiles.floor[tile] && (generatorOf(map.settings).traits.hasRooms || roomAt(map, tile) != kNoRoom))
        return false;
    return tiles.doors[tile] || leavesDoorsApart(map, tile);
}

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

/// Floods what branches off the path, one step of it after another and each depth first.
class BranchFlood {
public:
    BranchFlood(const Dungeon& map, const Ways& ways, std::span<const Point> path)
        : ways_(ways),
          states_(unpacked(map.tiles.open)),
          takesKey_(unpacked(floorForKeys(map))),
          todo_(kUsualDepth),
          keyTiles_(countTiles(map.tiles.floor) + 1) {
        for (const Point tile : path) {
            states_[tile] = kOnPath;
            takesKey_[tile] = 0;
        }
    }

    /// Returns the longest detour to a tile of the branch that takes a key. To avoid branches, every tile is
    /// written to the lists, and only those that belong there are kept.
    int floodFrom(Point tileOfPath) {
        uint8_t* const states = states_.data();
        const std::array offsets = states_.offsets();
        int* keyTile = keyTiles_.data() + keyTileCount_;
        int touched = farthestTouched_;
        int longest = 0;
        todo_[0] = states_.indexOf(tileOfPath);
        for (size_t waiting = 1; waiting > 0;) {
            if (todo_.size() < waiting + offsets.size()) todo_.resize(2 * todo_.size());
            int* const todo = todo_.data();
            const int at = todo[--waiting];
            const int detour = takesKey_[at] * ways_.detour(at);
            *keyTile = at;
            keyTile += int{detour > 0};
            longest = std::max(longest, detour);
            for (const int offset : offsets) {
                const uint8_t state = states[at + offset];
                states[at + offset] = state & kOnPath;
                todo[waiting] = at + offset;
                waiting += state & kUnseen;
                touched = std::max(touched, state / kOnPath * ways_.fromStart(at + offset));
            }
        }
        keyTileCount_ = keyTile - keyTiles_.data();
        farthestTouched_ = touched;
        return longest;
    }

    /// The last step of the path that anything flooded so far lies beside.
    int farthestTouched() const { return farthestTouched_; }
    size_t keyTileCount() const { return keyTileCount_; }
    std::vector<int> takeKeyTiles() {
        keyTiles_.resize(keyTileCount_);
        return std::move(keyTiles_);
    }

private:
    static constexpr uint8_t kUnseen = 1;
    static constexpr uint8_t kOnPath = 2;
    static constexpr size_t kUsualDepth = 256;

    const Ways& ways_;
    Grid<uint8_t> states_;
    Grid<uint8_t> takesKey_;
    std::vector<int> todo_;
    std::vector<int> keyTiles_;
    size_t keyTileCount_ = 0;
    int farthestTouched_ = 0;
};

/// A step of the path cuts the map in two if nothing that branches off before it touches the path beyond it.
/// Judging the tiles, not the links, is what keeps a lock from being walked around.
Gates findGates(const Build& build, const Ways& ways, std::span<const Point> path) {
    const Dungeon& map = build.map;
    BranchFlood branches(map, ways, path);
    std::vector<PathGate> gates;
    int detour = 0;  // The longest since the last gate.
    for (int step = 0; step + 1 < static_cast<int>(path.size()); ++step) {
        build.cancel.check();
        if (step > 0 && branches.farthestTouched() <= step && takesDoor(map, path[step])) {
            // A stretch with no place for a key gets one gate: its first door, or else its first tile.
            if (detour > 0) {
                gates.push_back({step, branches.keyTileCount(), std::exchange(detour, 0)});
            } else if (!gates.empty() && map.tiles.doors[path[step]] &&
                       !map.tiles.doors[path[gates.back().step]]) {
                gates.back().step = step;
            }
        }
        detour = std::max(detour, branches.floodFrom(path[step]));
    }
    return {std::move(gates), branches.takeKeyTiles()};
}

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
