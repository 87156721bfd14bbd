#include "analysis/zones.hpp"

#include <algorithm>
#include <optional>

#include "analysis/distances.hpp"
#include "analysis/gated_walk.hpp"
#include "analysis/rooms.hpp"

namespace wrn {
namespace {

/// Floods a map from its start, and goes through one door at a time.
class ZoneFlood {
public:
    explicit ZoneFlood(const Dungeon& map)
        : unseen_(map.tiles.open),
          reached_(map.tiles.width(), map.tiles.height()),
          zones_(map.tiles.width(), map.tiles.height()) {
        for (const Entity& entity : map.entities) {
            if (entity.kind == EntityKind::Key) keys_.push_back(&entity);
        }
        // A one-way door needs nothing, so it goes first. A secret door goes last, so that a secret way round
        // a lock does not take the lock's zone away.
        for (const EntityKind kind : {EntityKind::OneWay, EntityKind::Lock, EntityKind::Secret}) {
            for (const Entity& entity : map.entities) {
                if (entity.kind == kind) shut_.push_back(&entity);
            }
        }
        for (const Entity* door : shut_) unseen_.clear(door->at);
        unseen_.clear(map.start);
        fill(map.start, 0);
    }

    Grid<uint8_t> finish() && {
        while (openNextDoor()) {
        }
        return std::move(zones_);
    }

private:
    void fill(Point entrance, uint8_t zone) {
        for (std::vector<Point> todo{entrance}; !todo.empty();) {
            const Point at = todo.back();
            todo.pop_back();
            zones_[at] = zone;
            reached_.set(at);
            for (const Point step : kSteps) {
                if (!unseen_.has(at + step)) continue;
                todo.push_back(at + step);
                unseen_.clear(at + step);
            }
        }
    }

    bool hasKeyTo(const Entity& lock) const {
        return std::any_of(keys_.begin(), keys_.end(),
                           [&](const Entity* key) { return key->lock == lock.lock && reached_[key->at]; });
    }

    /// The zone that the door leads into, if it can be passed from the tiles reached so far.
    std::optional<uint8_t> zoneBehind(const Entity& door) const {
        for (int side = 0; side < 4; ++side) {
            const Point before = door.at - kSteps[side];
            if (!reached_.has(before) || (door.kind == EntityKind::OneWay && door.side != side)) continue;
            if (door.kind != EntityKind::Lock) return zones_[before];
            if (hasKeyTo(door)) return static_cast<uint8_t>(door.lock + 1);
        }
        return std::nullopt;
    }

    bool openNextDoor() {
        for (auto door = shut_.begin(); door != shut_.end(); ++door) {
            const std::optional<uint8_t> zone = zoneBehind(**door);
            if (!zone) continue;
            fill((*door)->at, *zone);
            shut_.erase(door);
            return true;
        }
        return false;
    }

    BitGrid unseen_;
    BitGrid reached_;
    Grid<uint8_t> zones_;
    std::vector<const Entity*> keys_;
    std::vector<const Entity*> shut_;
};

}  // namespace

Grid<uint8_t> zonesOf(const Dungeon& map) {
    return ZoneFlood(map).finish();
}

std::vector<Point> solvingRoute(const Dungeon& map, Cancel cancel) {
    if (isFlowMap(map) || map.outside) return shortestGatedWalk(map, cancel);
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
