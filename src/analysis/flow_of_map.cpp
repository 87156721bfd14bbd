#include "analysis/flow_of_map.hpp"

#include <algorithm>
#include <climits>
#include <numeric>
#include <set>

#include "analysis/rooms.hpp"
#include "analysis/zones.hpp"
#include "core/disjoint_sets.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// Of the rooms whose place in the list is `allowed`, the place of the one that holds the tile, or else of
/// the nearest. It is -1 if none is allowed.
template <class Allowed>
int nearestRoom(const Dungeon& map, const std::vector<RoomId>& rooms, Point tile, Allowed allowed) {
    int nearest = -1;
    int least = INT_MAX;
    for (int i = 0; i < static_cast<int>(rooms.size()); ++i) {
        const Room& room = map.rooms[rooms[i]];
        const int distance = room.contains(tile) ? -1 : wallBetween(room, Rect::of(tile));
        if (distance >= least || !allowed(i)) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

/// Turns a map into a flow, one part at a time. Rooms are numbered as in the flow.
class FlowTracer {
public:
    explicit FlowTracer(const Dungeon& map) : map_(map), kept_(roomsKeptInFlow(map)) {
        flow_.rooms.resize(kept_.size());
    }

    Flow trace() && {
        if (kept_.empty()) return {};
        chooseEnds();
        nameRooms();
        copyLinks();
        linkLooseRooms();
        copyForms();
        const Grid<uint8_t> zones = zonesOf(map_);
        placeKeys(zones);
        if (!isFlowMap(map_)) {
            placeDoors(zones);
            removeLocksThatNeverOpen();
        }
        return std::move(flow_);
    }

private:
    int roomCount() const { return static_cast<int>(kept_.size()); }
    const Room& roomOnMap(int room) const { return map_.rooms[kept_[room]]; }

    void chooseEnds() {
        flow_.start = nearestRoom(map_, kept_, map_.start, [](int) { return true; });
        const bool shareRoom = roomCount() == 1 || roomOnMap(flow_.start).contains(map_.goal);
        flow_.goal = shareRoom
                         ? flow_.start
                         : nearestRoom(map_, kept_, map_.goal, [&](int room) { return room != flow_.start; });
    }

    std::string freeId(const std::string& stem) const {
        std::string id = stem;
        for (int number = 2; flow_.findRoom(id) >= 0; ++number) id = cat(stem, '_', number);
        return id;
    }

    /// The rooms with tags go first, so that no made-up id takes the place of a tag.
    void nameRooms() {
        for (int room = 0; room < roomCount(); ++room) {
            const std::string tag(map_.tagOf(roomOnMap(room)));
            if (tag.empty()) continue;
            const FlowRoom* drawn = map_.flowRoomOf(roomOnMap(room));
            const std::string id = freeId(drawn != nullptr ? drawn->id : tag);
            if (id.size() <= kMaxNameBytes) flow_.rooms[room].id = id;
            if (id != tag) flow_.rooms[room].tag = tag;
        }
        for (int room = 0; room < roomCount(); ++room) {
            if (!flow_.rooms[room].id.empty()) continue;
            std::string stem = cat("room", kept_[room]);
            if (room == flow_.goal) stem = "goal";
            if (room == flow_.start) stem = "start";
            flow_.rooms[room].id = freeId(stem);
        }
    }

    void copyLinks() {
        std::vector<int> placeOf(map_.rooms.size(), -1);
        for (int room = 0; room < roomCount(); ++room) placeOf[kept_[room]] = room;
        std::span<const FlowLink> drawn;
        if (isFlowMap(map_)) drawn = map_.settings.design->flowInForce().links;
        std::set<std::pair<int, int>> plainPairs;
        for (size_t i = 0; i < map_.links.size() && flow_.links.size() < kMaxFlowLinks; ++i) {
            FlowLink link = i < drawn.size() ? drawn[i] : FlowLink();
            link.from = placeOf[map_.links[i].from];
            link.to = placeOf[map_.links[i].to];
            if (link.from < 0 || link.to < 0 || link.from == link.to) continue;
            if (link.gate != Gate::None || plainPairs.insert(std::minmax(link.from, link.to)).second)
                flow_.links.push_back(link);
        }
    }

    /// Kruskal's algorithm, from the links that there are: the closest two rooms that are apart get a link.
    void linkLooseRooms() {
        DisjointSets groups(kept_.size());
        for (const FlowLink& link : flow_.links) groups.unite(link.from, link.to);
        if (groups.setCount() == 1) return;
        std::vector<FlowLink> pairs;
        for (int from = 0; from < roomCount(); ++from) {
            for (int to = from + 1; to < roomCount(); ++to) pairs.push_back({from, to});
        }
        const auto lengthOf = [&](const FlowLink& link) {
            return wallBetween(roomOnMap(link.from), roomOnMap(link.to));
        };
        std::stable_sort(pairs.begin(), pairs.end(),
                         [&](const FlowLink& a, const FlowLink& b) { return lengthOf(a) < lengthOf(b); });
        for (const FlowLink& link : pairs) {
            if (flow_.links.size() < kMaxFlowLinks && groups.unite(link.from, link.to))
                flow_.links.push_back(link);
        }
    }

    void copyForms() {
        for (int i = 0; i < roomCount(); ++i) {
            const Room& room = roomOnMap(i);
            FlowRoom& copy = flow_.rooms[i];
            copy.randomContents = room.role.randomContents;
            if (const Shape* shape = map_.shapeOf(room)) {
                const auto links = std::count_if(flow_.links.begin(), flow_.links.end(), [&](FlowLink link) {
                    return link.from == i || link.to == i;
                });
                if (shape->entrances() == 0 || shape->entrances() >= links) copy.shapes = {shape->name()};
            } else if (const FlowRoom* drawn = map_.flowRoomOf(room)) {
                copy.width = drawn->width;
                copy.height = drawn->height;
            } else if (room.pin >= 0) {
                copy.width = Interval{room.width, room.width};
                copy.height = Interval{room.height, room.height};
            } else if (room.special >= 0) {
                copy.width = map_.settings.design->specialRooms[room.special].width;
                copy.height = map_.settings.design->specialRooms[room.special].height;
            }
        }
    }

    /// A key that lies outside the rooms, or in one with another key, goes to the nearest free room of its
    /// zone.
    void placeKeys(const Grid<uint8_t>& zones) {
        for (const Entity& key : map_.entities) {
            if (key.kind != EntityKind::Key) continue;
            const int home = nearestRoom(map_, kept_, key.at, [&](int room) {
                return flow_.rooms[room].key < 0 && zones[roomOnMap(room).anchor] == zones[key.at];
            });
            if (home >= 0) flow_.rooms[home].key = key.lock;
        }
    }

    /// Corridors may merge and cross, so a link takes its door from the rooms at its ends, not from its
    /// tiles.
    void placeDoors(const Grid<uint8_t>& zones) {
        for (FlowLink& link : flow_.links) {
            const Room& from = roomOnMap(link.from);
            const Room& to = roomOnMap(link.to);
            if (zones[from.anchor] != zones[to.anchor]) {
                link.gate = Gate::Lock;
                link.key = std::max(zones[from.anchor], zones[to.anchor]) - 1;
            } else if (from.role.door == DoorKind::Secret || to.role.door == DoorKind::Secret) {
                link.gate = Gate::Secret;
            }
        }
    }

    /// Plays the flow, and wherever the player is held up, removes a door in the way. Secret doors are
    /// left for last, and are removed only if the goal is still out of reach.
    void removeLocksThatNeverOpen() {
        std::vector<bool> reached(kept_.size());
        std::array<bool, kFlowKeys> held{};
        const auto enter = [&](int room) {
            reached[room] = true;
            if (flow_.rooms[room].key >= 0) held[flow_.rooms[room].key] = true;
        };
        const auto wayOn = [&](auto accepts) {
            return std::find_if(flow_.links.begin(), flow_.links.end(), [&](const FlowLink& link) {
                return reached[link.from] != reached[link.to] && accepts(link);
            });
        };
        for (enter(flow_.start);;) {
            auto way = wayOn([&](const FlowLink& link) {
                return link.gate == Gate::None || (link.gate == Gate::Lock && held[link.key]) ||
                       (link.gate == Gate::Secret && reached[flow_.goal]);
            });
            if (way == flow_.links.end()) {
                way = wayOn([](const FlowLink& link) { return link.gate == Gate::Lock; });
                if (way == flow_.links.end()) way = wayOn([](const FlowLink&) { return true; });
                if (way == flow_.links.end()) break;
                *way = {way->from, way->to};
            }
            enter(reached[way->from] ? way->to : way->from);
        }
        for (FlowLink& link : flow_.links) {
            if (link.gate == Gate::Lock && !held[link.key]) link = {link.from, link.to};
        }
    }

    const Dungeon& map_;
    std::vector<RoomId> kept_;
    Flow flow_;
};

}  // namespace

std::vector<RoomId> roomsKeptInFlow(const Dungeon& map) {
    std::vector<RoomId> all(map.rooms.size());
    std::iota(all.begin(), all.end(), 0);
    if (all.size() <= kMaxFlowRooms) return all;

    std::vector<std::vector<RoomId>> neighbors(all.size());
    for (const Link& link : map.links) {
        neighbors[link.from].push_back(link.to);
        neighbors[link.to].push_back(link.from);
    }
    std::vector<RoomId> kept{nearestRoom(map, all, map.start, [](int) { return true; })};
    std::vector<bool> isKept(all.size());
    isKept[kept[0]] = true;
    const auto keep = [&](RoomId room) {
        if (kept.size() < kMaxFlowRooms && !isKept[room]) kept.push_back(room);
        isKept[room] = true;
    };
    // The list grows as it is read, which makes this a breadth-first search.
    for (size_t next = 0; next < kept.size();) {
        for (const RoomId room : neighbors[kept[next++]]) keep(room);
    }
    for (const RoomId room : all) keep(room);  // Links need not join the rooms of caves.
    std::sort(kept.begin(), kept.end());
    return kept;
}

Flow flowOfMap(const Dungeon& map) {
    return FlowTracer(map).trace();
}

}  // namespace wrn
