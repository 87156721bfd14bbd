#include <algorithm>
#include <climits>
#include <utility>

#include "generate/generators.hpp"
#include "generate/ways.hpp"

namespace wrn {
namespace {

/// A step of the path that could be locked.
struct Gate {
    int step;
    size_t tilesBefore;  ///< How many of `Gates::tiles` lie on the start's side of it.
    int detour;          ///< The longest that a key could force, between the gate before and this one.
};

struct Gates {
    std::vector<Gate> gates;
    std::vector<int> tiles;  ///< The floor off the way, in reach of one gate after another.
};

/// Cave floor may become a door; a room's floor may not.
bool takesDoor(const Dungeon& map, Point tile) {
    const Tiles& tiles = map.tiles;
    const auto wallsAt = [&](Point flank) { return !tiles.open[tile + flank] && !tiles.open[tile - flank]; };
    return (wallsAt({1, 0}) || wallsAt({0, 1})) &&
           !(tiles.floor[tile] && generatorOf(map.recipe).traits.hasRooms) &&
           (tiles.doors[tile] || !tiles.doors.any(Rect::of(tile).grown(1)));
}

/// Walks the path, and floods what hangs off each step. A step cuts the map if nothing flooded before it
/// touches the path beyond it. Judging the tiles, not the links, is what keeps a lock from being walked
/// around.
Gates findGates(const Build& build, const Ways& ways, std::span<const Point> path) {
    const Dungeon& map = build.map;
    BitGrid unseen = map.tiles.open;
    for (const Point tile : path) unseen.clear(tile);
    const auto onPath = [&](Point p) {
        return map.tiles.open[p] && ways.detour(p) == 0 && path[ways.fromStart(p)] == p;
    };

    Gates found;
    int touched = 0;
    int detour = 0;
    std::vector<Point> todo;
    for (int step = 0; step + 1 < static_cast<int>(path.size()); ++step) {
        build.cancel.check();
        if (step > 0 && touched <= step && takesDoor(map, path[step])) {
            // A stretch with no place for a key gets one gate: its first door, or else its first tile.
            if (detour > 0) {
                found.gates.push_back({step, found.tiles.size(), std::exchange(detour, 0)});
            } else if (!found.gates.empty() && map.tiles.doors[path[step]] &&
                       !map.tiles.doors[path[found.gates.back().step]]) {
                found.gates.back().step = step;
            }
        }
        for (todo.assign(1, path[step]); !todo.empty();) {
            const Point at = todo.back();
            todo.pop_back();
            if (map.tiles.floor[at] && ways.detour(at) > 0) {
                found.tiles.push_back(at.y * kMaxMapSide + at.x);
                detour = std::max(detour, ways.detour(at));
            }
            for (const Point side : kSteps) {
                if (onPath(at + side)) touched = std::max(touched, ways.fromStart(at + side));
                if (!unseen[at + side]) continue;
                unseen.clear(at + side);
                todo.push_back(at + side);
            }
        }
    }
    return found;
}

/// Keeps the search below small, by dropping every other gate of a long path.
void thin(std::vector<Gate>& gates) {
    while (gates.size() > 128) {
        for (size_t i = 0; i < gates.size() / 2; ++i) {
            const int detour = std::max(gates[2 * i].detour, gates[2 * i + 1].detour);
            gates[i] = gates[2 * i + 1];
            gates[i].detour = detour;
        }
        gates.resize(gates.size() / 2);
    }
}

/// The `count` gates with the best sum of worth: near an even spread, and behind a side branch for the key.
std::vector<Gate> spread(const std::vector<Gate>& gates, int count, int length) {
    struct Best {
        long long worth = LLONG_MIN / 2;
        int before = -1;
    };
    const int size = static_cast<int>(gates.size());
    Grid<Best> best(size, count);  // With lock y on gate x.
    forEachTile(best.bounds(), [&](Point at) {
        const int offPlace = std::abs(gates[at.x].step - (at.y + 1) * length / (count + 1));
        int detour = 0;
        for (int before = at.x - 1; before >= -1; --before) {
            detour = std::max(detour, gates[before + 1].detour);
            if ((before < 0) != (at.y == 0)) continue;
            const long long sofar = before < 0 ? 0 : best[Point{before, at.y - 1}].worth;
            const long long worth = sofar + 4LL * std::min(detour, length / (count + 1)) - offPlace;
            if (worth > best[at].worth) best[at] = {worth, before};
        }
    });
    int last = 0;
    for (int gate = 1; gate < size; ++gate) {
        if (best[Point{gate, count - 1}].worth > best[Point{last, count - 1}].worth) last = gate;
    }
    std::vector<Gate> chosen(count);
    for (int lock = count - 1; lock >= 0; last = best[Point{last, lock--}].before) chosen[lock] = gates[last];
    return chosen;
}

/// One of the tiles that are nearly the farthest off the way.
Point hideKey(const Ways& ways, std::span<const int> zone, Random& random) {
    const auto tileOf = [](int number) { return Point{number % kMaxMapSide, number / kMaxMapSide}; };
    int longest = 0;
    for (const int tile : zone) longest = std::max(longest, ways.detour(tileOf(tile)));
    Point chosen;
    int seen = 0;
    for (const int tile : zone) {
        if (ways.detour(tileOf(tile)) >= longest - std::min(6, longest / 4) && random.below(++seen) == 0)
            chosen = tileOf(tile);
    }
    return chosen;
}

}  // namespace

void placeLocks(const Build& build, const Ways& ways) {
    if (build.recipe.locks == 0) return;
    build.stage("Lock doors");
    Dungeon& map = build.map;
    const std::vector<Point> path = ways.path();
    Gates found = findGates(build, ways, path);
    thin(found.gates);
    const int count = std::min(build.recipe.locks, static_cast<int>(found.gates.size()));

    Random random = build.stream(Stream::Keys);
    size_t zoneStart = 0;
    int lock = 0;
    for (const Gate& gate : count > 0 ? spread(found.gates, count, map.pathLength) : std::vector<Gate>()) {
        if (!takesDoor(map, path[gate.step])) continue;  // In a cave, it may touch an earlier lock's corner.
        const Point key =
            hideKey(ways, std::span(found.tiles).first(gate.tilesBefore).subspan(zoneStart), random);
        build.carve(Rect::of(path[gate.step]), Tile::Door);
        map.entities.push_back({EntityKind::Key, key, 0, lock});
        map.entities.push_back({EntityKind::Lock, path[gate.step], 0, lock++});
        map.detours += ways.detour(key);
        zoneStart = gate.tilesBefore;
    }
    const Advice advice = generatorOf(build.recipe).lockAdvice(build.recipe);
    build.warnIfShort({WarningKind::Locks, "locks", build.recipe.locks, lock, advice});
}

}  // namespace wrn
