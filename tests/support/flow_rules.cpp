#include <set>
#include <tuple>

#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

/// A link between two of the map's rooms. Only one that leads one way has a direction.
using Connection = std::tuple<int, int, Gate, int>;

Connection connectionOf(FlowLink link) {
    if (link.gate != Gate::OneWay && link.from > link.to) std::swap(link.from, link.to);
    return {link.from, link.to, link.gate, link.gate == Gate::Lock ? link.key : -1};
}

/// The map's rooms for each of the flow's: the first and the last of its chain.
std::vector<Interval> chainsOf(const Dungeon& map, const Flow& flow) {
    std::vector<Interval> chains;
    int next = 0;
    for (int drawn = 0; drawn < std::ssize(flow.rooms); ++drawn) {
        const int first = next;
        while (next < std::ssize(map.rooms) && map.rooms[next].flowRoom == drawn) ++next;
        demand(flow.rooms[drawn].count.contains(next - first),
               "the rooms are in the flow's order, and a chain is as long as asked");
        chains.push_back({first, next - 1});
    }
    for (const Room& extra : std::span(map.rooms).subspan(next))
        demand(extra.flowRoom < 0, "the extra rooms come last", extra.corner());
    return chains;
}

/// Which room each floor tile is, when a room is floor that hangs together. Other tiles have -1.
Grid<int> recoverRooms(const Dungeon& map, const Rows& rows) {
    Grid<int> rooms(map.tiles.width(), map.tiles.height(), -1);
    const std::vector<std::vector<Point>> floors = regionsOf(rows, ".");
    demand(floors.size() == map.rooms.size(), "each room is one piece of floor");
    for (const std::vector<Point>& floor : floors) {
        const Room* room = roomHolding(map, floor[0]);
        demand(room != nullptr && holds(floor, room->anchor), "all floor belongs to a room", floor[0]);
        for (const Point tile : floor) {
            demand(room->contains(tile), "a room's floor keeps to its rectangle", tile);
            rooms[tile] = static_cast<int>(room - map.rooms.data());
        }
    }
    return rooms;
}

/// The rooms that can be walked into from a tile, without passing another room or the tile `shut`.
std::set<int> roomsBeyond(const Rows& rows, const Grid<int>& rooms, Point from, Point shut = {}) {
    std::set<int> found;
    std::set<int> seen{rooms.indexOf(shut)};
    for (std::vector<Point> todo{from}; !todo.empty();) {
        const Point at = todo.back();
        todo.pop_back();
        if (!isOpen(rows, at) || !seen.insert(rooms.indexOf(at)).second) continue;
        if (rooms[at] >= 0) {
            found.insert(rooms[at]);
            continue;
        }
        for (const Point step : kSteps) todo.push_back(at + step);
    }
    return found;
}

FlowLink linkThroughGate(const Rows& rows, const Grid<int>& rooms, const Entity& gate) {
    const bool oneWay = gate.kind == EntityKind::OneWay;
    const Point ahead = kSteps.at(oneWay ? gate.side : int{!isOpen(rows, gate.at + kSteps[0])});
    const Point across{ahead.y, ahead.x};
    const std::set<int> before = roomsBeyond(rows, rooms, gate.at - ahead, gate.at);
    const std::set<int> behind = roomsBeyond(rows, rooms, gate.at + ahead, gate.at);
    demand(before.size() == 1 && behind.size() == 1 && !isOpen(rows, gate.at + across) &&
               !isOpen(rows, gate.at - across),
           "a gate stands straight across its whole corridor", gate.at);
    const Gate kind = gate.kind == EntityKind::Lock ? Gate::Lock : Gate::Secret;
    return {*before.begin(), *behind.begin(), oneWay ? Gate::OneWay : kind, gate.lock};
}

/// The links that were dug: one for each piece of corridor.
std::multiset<Connection> recoverLinks(const Dungeon& map, const Rows& rows, const Grid<int>& rooms) {
    std::multiset<Connection> dug;
    for (const std::vector<Point>& corridor : regionsOf(rows, ",+")) {
        const std::set<int> ends = roomsBeyond(rows, rooms, corridor[0]);
        demand(ends.size() == 2, "a corridor joins two rooms", corridor[0]);
        FlowLink link{*ends.begin(), *ends.rbegin()};
        for (const Entity& gate : map.entities) {
            if (!holds(corridor, gate.at)) continue;
            demand(link.gate == Gate::None, "a corridor has at most one gate", gate.at);
            link = linkThroughGate(rows, rooms, gate);
        }
        dug.insert(connectionOf(link));
    }
    return dug;
}

/// The flow's links in their order, and then those inside its chains.
std::vector<FlowLink> linksAskedOf(const Flow& flow, const std::vector<Interval>& chains) {
    std::vector<FlowLink> links = flow.links;
    for (FlowLink& link : links) link = {chains[link.from].max, chains[link.to].min, link.gate, link.key};
    for (const Interval chain : chains) {
        for (int room = chain.min; room < chain.max; ++room) links.push_back({room, room + 1});
    }
    return links;
}

void checkGraph(const Dungeon& map, std::multiset<Connection> dug, const std::vector<FlowLink>& asked,
                int drawnRooms) {
    for (const FlowLink& link : asked) {
        demand(!dug.extract(connectionOf(link)).empty(), "each link of the flow is dug, with its gate",
               map.rooms[link.from].anchor);
    }
    std::set<int> hung;
    for (const auto& [host, extra, gate, key] : dug) {
        demand(extra >= drawnRooms && gate == Gate::None && hung.insert(extra).second,
               "any other corridor is the one way to an extra room", map.rooms[extra].anchor);
    }
    const int extras = static_cast<int>(map.rooms.size()) - drawnRooms;
    demand(std::ssize(hung) == extras, "each extra room hangs on an earlier room");
    demandAllOrWarning(map, "too_few_side_rooms",
                       onFloorOf(map, map.recipe.extraRooms, map.recipe.roomCountGrowth, kMaxExtraRooms),
                       extras);
}

void checkListedLinks(const Dungeon& map, const Rows& rows, const Grid<int>& rooms,
                      std::span<const FlowLink> drawn) {
    demand(map.links.size() == regionsOf(rows, ",+").size(), "the map lists a link for each corridor");
    for (size_t i = 0; i < drawn.size(); ++i) {
        demand(map.links[i].from == drawn[i].from && map.links[i].to == drawn[i].to,
               "the map lists the flow's links first, in their order");
    }
    for (const Link& link : map.links) {
        const std::span<const Point> corners = map.corridorOf(link);
        std::set<int> joined;
        for (size_t i = 0; i < corners.size(); ++i) {
            forEachTile(
                Rect::spanning(corners[i], corners[std::min(i + 1, corners.size() - 1)]), [&](Point p) {
                    demand(isOpen(rows, p) || roomHolding(map, p) != nullptr, "a link's line is dug", p);
                    if (joined.empty() && rooms[p] < 0) joined = roomsBeyond(rows, rooms, p);
                });
        }
        demand(joined == std::set{link.from, link.to}, "a link's line follows its corridor");
    }
}

void checkKeysAndEnds(const Dungeon& map, const Flow& flow, const std::vector<Interval>& chains,
                      const Grid<int>& rooms) {
    demand(rooms[map.start] == chains[flow.start].min, "the start is in the first room of its chain");
    demand(rooms[map.goal] == chains[flow.goal].max, "the goal is in the last room of its chain");
    std::multiset<std::pair<int, int>> asked;
    for (size_t room = 0; room < chains.size(); ++room) {
        if (flow.rooms[room].key >= 0) asked.emplace(flow.rooms[room].key, chains[room].max);
    }
    std::multiset<std::pair<int, int>> placed;
    for (const Entity& key : entitiesOf(map, EntityKind::Key)) placed.emplace(key.lock, rooms[key.at]);
    demand(placed == asked, "each key is in the last room of its chain, and there are no others");
}

/// A rectangle may be larger than asked, since it grows for its links.
void checkFormOfFlowRoom(const Dungeon& map, const Room& room, const FlowRoom& asked) {
    if (!asked.shapes.empty()) {
        return demand(room.drawn() && holds(asked.shapes, map.shapeOf(room)->name()),
                      "a flow's room has one of its shapes", room.corner());
    }
    if (!asked.width && !asked.height) return;
    demand(!room.drawn() && (!asked.width || room.width >= asked.width->min) &&
               (!asked.height || room.height >= asked.height->min),
           "a flow's room is at least as large as asked", room.corner());
}

}  // namespace

void checkFlow(const Dungeon& map, const Rows& rows) {
    const Flow& flow = map.recipe.design->flowInForce();
    const std::vector<Interval> chains = chainsOf(map, flow);
    const Grid<int> rooms = recoverRooms(map, rows);
    const std::vector<FlowLink> asked = linksAskedOf(flow, chains);
    checkGraph(map, recoverLinks(map, rows, rooms), asked, chains.back().max + 1);
    checkListedLinks(map, rows, rooms, std::span(asked).first(flow.links.size()));
    checkKeysAndEnds(map, flow, chains, rooms);
    for (const Room& room : map.rooms) {
        if (room.flowRoom >= 0) checkFormOfFlowRoom(map, room, flow.rooms[room.flowRoom]);
    }
    checkCleanCorridors(map, rows, static_cast<int>(map.links.size() + 1 - map.rooms.size()));
}

}  // namespace wrn::oracle
