#include "looks/room_numbers.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "analysis/distances.hpp"
#include "analysis/rooms.hpp"

namespace wrn {
namespace {

/// A depth-first search over the rooms. It floods one room at a time, with the corridors that lead from it.
class RoomTour {
public:
    RoomTour(const Dungeon& map, Cancel cancel)
        : map_(map),
          cancel_(cancel),
          rooms_(roomsByTile(map)),
          toGoal_(distancesFrom(map.tiles.open, map.goal, cancel)),
          flooded_(map.tiles.width(), map.tiles.height()),
          numbers_(map.rooms.size()) {
        for (const Entity& entity : map.entities) {
            if (map.tiles.doors[entity.at]) gates_[rooms_.indexOf(entity.at)] = &entity;
            if (entity.kind == EntityKind::Key) keys_.push_back(&entity);
        }
    }

    std::vector<int> numbers() && {
        ahead_.push_back(map_.start);
        while (!ahead_.empty() || goOnElsewhere()) {
            const Point tile = ahead_.back();
            ahead_.pop_back();
            if (!flooded_[tile]) floodFrom(tile);
        }
        // A map in pieces has rooms that no walk reaches.
        for (int& number : numbers_) number = number == 0 ? ++lastNumber_ : number;
        return std::move(numbers_);
    }

private:
    bool holdsKey(int lock) const {
        return std::ranges::any_of(keys_,
                                   [&](const Entity* key) { return key->lock == lock && flooded_[key->at]; });
    }

    /// The door that bars a step from a tile. A lock on the way to the goal waits even for one who has its
    /// key.
    const Entity* barring(Point from, int side) const {
        const Point tile = from + kSteps[side];
        const auto found = map_.tiles.doors[tile] ? gates_.find(rooms_.indexOf(tile)) : gates_.end();
        if (found == gates_.end()) return nullptr;
        const Entity& gate = *found->second;
        const bool locked =
            gate.kind == EntityKind::Lock && (!holdsKey(gate.lock) || toGoal_[tile] < toGoal_[from]);
        const bool wrongWay = gate.kind == EntityKind::OneWay && gate.side != side;
        return locked || wrongWay || gate.kind == EntityKind::Secret ? &gate : nullptr;
    }

    void floodFrom(Point first) {
        cancel_.check();
        const RoomId room = rooms_[first];
        if (room != kNoRoom && numbers_[room] == 0) numbers_[room] = ++lastNumber_;
        const auto oldEntrances = std::ssize(ahead_);
        flooded_.set(first);
        for (std::vector edge{first}; !edge.empty();) {
            const Point tile = edge.back();
            edge.pop_back();
            for (int side = 0; side < std::ssize(kSteps); ++side) {
                const Point next = tile + kSteps[side];
                if (!map_.tiles.walkable(next) || flooded_[next]) continue;
                if (const Entity* gate = barring(tile, side)) {
                    barred_.push_back(gate);
                } else if (rooms_[next] != kNoRoom && rooms_[next] != room) {
                    (rooms_[next] == rooms_[map_.goal] ? intoGoalRoom_ : ahead_).push_back(next);
                } else {
                    flooded_.set(next);
                    edge.push_back(next);
                }
            }
        }
        std::stable_sort(ahead_.begin() + oldEntrances, ahead_.end(),
                         [&](Point a, Point b) { return toGoal_[a] < toGoal_[b]; });
    }

    /// Goes on at a lock whose key is held, or else in the room of the goal, or else at a secret door, or
    /// else at any other. Returns false if none is left.
    bool goOnElsewhere() {
        std::erase_if(barred_, [&](const Entity* gate) { return flooded_[gate->at]; });
        const auto opens = [&](const Entity* gate) {
            return gate->kind == EntityKind::Lock && holdsKey(gate->lock);
        };
        const auto rank = [&](const Entity* gate) {
            return std::tuple(opens(gate), gate->kind == EntityKind::Secret, toGoal_[gate->at]);
        };
        if (!intoGoalRoom_.empty() && std::ranges::none_of(barred_, opens)) {
            ahead_.swap(intoGoalRoom_);
        } else if (!barred_.empty()) {
            ahead_.push_back((*std::ranges::max_element(barred_, {}, rank))->at);
        }
        return !ahead_.empty();
    }

    const Dungeon& map_;
    Cancel cancel_;
    Grid<RoomId> rooms_;
    Distances toGoal_;
    std::unordered_map<int, const Entity*> gates_;  ///< By the index of their tile.
    std::vector<const Entity*> keys_;
    BitGrid flooded_;
    std::vector<Point> ahead_;  ///< Entrances that have been seen. The last is taken next.
    std::vector<Point> intoGoalRoom_;
    std::vector<const Entity*> barred_;  ///< Doors that were shut when the walk met them.
    std::vector<int> numbers_;
    int lastNumber_ = 0;
};

}  // namespace

std::vector<int> roomNumbers(const Dungeon& map, Cancel cancel) {
    return map.rooms.empty() ? std::vector<int>() : RoomTour(map, cancel).numbers();
}

}  // namespace wrn
