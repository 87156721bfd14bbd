#include "app/state/flow_edits.hpp"

#include <algorithm>
#include <utility>

#include "app/state/band_edits.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

template <class List>
bool hasIndex(const List& list, int index) {
    return index >= 0 && std::cmp_less(index, list.size());
}

int keyForNewLock(const Flow& flow) {
    int unused = -1;
    for (int key = 0; key < kFlowKeys; ++key) {
        if (locksOfKey(flow, key) > 0) continue;
        if (holderOfKey(flow, key) >= 0) return key;
        if (unused < 0) unused = key;
    }
    return std::max(0, unused);
}

}  // namespace

Flow& ownFlow(Design& design) {
    if (design.flow.empty()) design.flow = defaultFlow();
    return design.flow;
}

Flow blankFlow() {
    return {.rooms = {{"entrance"}, {"stairs"}}, .links = {{0, 1}}, .start = 0, .goal = 1};
}

int addFlowRoom(Flow& flow) {
    if (std::cmp_greater_equal(flow.rooms.size(), kMaxFlowRooms))
        throw BadInput(cat("a flow is limited to ", kMaxFlowRooms, " rooms; remove one first"));
    int number = 1;
    while (flow.findRoom(cat("room", number)) >= 0) ++number;
    flow.rooms.push_back({cat("room", number)});
    return static_cast<int>(flow.rooms.size()) - 1;
}

void removeFlowRoom(Flow& flow, int room) {
    if (!hasIndex(flow.rooms, room)) return;
    flow.rooms.erase(flow.rooms.begin() + room);
    std::erase_if(flow.links, [room](const FlowLink& link) { return link.from == room || link.to == room; });
    const auto renumber = [room](int& index) { index = index == room ? -1 : index - int{index > room}; };
    for (FlowLink& link : flow.links) {
        renumber(link.from);
        renumber(link.to);
    }
    renumber(flow.start);
    renumber(flow.goal);
}

void renameFlowRoom(Flow& flow, int room, std::string_view id) {
    if (!hasIndex(flow.rooms, room)) return;
    std::string name = checkedName("a room's name", id);
    if (name.empty()) throw BadInput("a room of a flow needs a name");
    if (const int other = flow.findRoom(name); other >= 0 && other != room)
        throw BadInput(cat("there is a room ", inQuotes(name), " already; choose another name"));
    flow.rooms[room].id = std::move(name);
}

void placeKey(Flow& flow, int room, int key) {
    if (!hasIndex(flow.rooms, room)) return;
    for (FlowRoom& other : flow.rooms) other.key = other.key == key ? -1 : other.key;
    flow.rooms[room].key = key;
}

int linkFlowRooms(Flow& flow, int from, int to) {
    if (!hasIndex(flow.rooms, from) || !hasIndex(flow.rooms, to) || from == to) return -1;
    for (size_t i = 0; i < flow.links.size(); ++i) {
        const FlowLink& link = flow.links[i];
        if (link.gate == Gate::None && std::minmax(link.from, link.to) == std::minmax(from, to))
            return static_cast<int>(i);
    }
    if (std::cmp_greater_equal(flow.links.size(), kMaxFlowLinks))
        throw BadInput(cat("a flow is limited to ", kMaxFlowLinks, " links; remove one first"));
    flow.links.push_back({from, to});
    return static_cast<int>(flow.links.size()) - 1;
}

void removeFlowLink(Flow& flow, int link) {
    if (hasIndex(flow.links, link)) flow.links.erase(flow.links.begin() + link);
}

void reverseFlowLink(Flow& flow, int link) {
    if (hasIndex(flow.links, link)) std::swap(flow.links[link].from, flow.links[link].to);
}

void setGate(Flow& flow, int link, Gate gate) {
    if (!hasIndex(flow.links, link) || flow.links[link].gate == gate) return;
    flow.links[link].key = gate == Gate::Lock ? keyForNewLock(flow) : -1;
    flow.links[link].gate = gate;
}

void lockFlowLink(Flow& flow, int link, int key) {
    if (!hasIndex(flow.links, link)) return;
    flow.links[link].gate = Gate::Lock;
    flow.links[link].key = key;
}

const std::string& tagInForce(const FlowRoom& room) {
    return room.tag.empty() ? room.id : room.tag;
}

bool hasRoomTagged(const Flow& flow, const std::string& tag) {
    return std::ranges::count(flow.rooms, tag, tagInForce) > 0;
}

int locksOfKey(const Flow& flow, int key) {
    return static_cast<int>(std::ranges::count_if(
        flow.links, [key](const FlowLink& link) { return link.gate == Gate::Lock && link.key == key; }));
}

}  // namespace wrn
