#include "analysis/zones.hpp"

#include "analysis/distances.hpp"

namespace wrn {

Grid<uint8_t> zonesOf(const Dungeon& map) {
    BitGrid unseen = map.tiles.open;
    std::vector<Point> entrances{map.start};
    for (const Entity& entity : map.entities) {
        if (entity.kind == EntityKind::Lock) entrances.push_back(entity.at);
    }
    for (const Point entrance : entrances) unseen.clear(entrance);

    Grid<uint8_t> zones(unseen.width(), unseen.height());
    for (size_t zone = 0; zone < entrances.size(); ++zone) {
        for (std::vector<Point> todo{entrances[zone]}; !todo.empty();) {
            const Point at = todo.back();
            todo.pop_back();
            zones[at] = static_cast<uint8_t>(zone);
            for (const Point step : kSteps) {
                if (unseen[at + step]) todo.push_back(at + step);
                unseen.clear(at + step);
            }
        }
    }
    return zones;
}

std::vector<Point> solvingRoute(const Dungeon& map, Cancel cancel) {
    std::vector<Point> route{map.start};
    const auto walkTo = [&](Point stop) {
        const std::vector<Point> leg = pathTo(distancesFrom(map.tiles.open, route.back(), cancel), stop);
        route.insert(route.end(), leg.begin() + 1, leg.end());
    };
    // Each key lies behind the lock before its own, so their order is forced and no shut lock is in the way.
    for (const Entity& entity : map.entities) {
        if (entity.kind == EntityKind::Key && entity.lock < map.routeLocks) walkTo(entity.at);
    }
    walkTo(map.goal);
    return route;
}

}  // namespace wrn
