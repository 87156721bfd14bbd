#include "generate/flow_rooms.hpp"

#include <algorithm>

namespace wrn {
namespace {

/// Each corridor is pulled to a length of its own, so that the rooms do not all stand the same distance
/// apart.
constexpr int kMostSpareTiles = 2;
/// A corridor this long has a tile for its gate that touches no other door.
constexpr int kShortestWithGate = 3;

/// Each side room hangs on the one with fewer links of two rooms drawn at random, so that none becomes a hub.
int addExtraRooms(const Build& build, ChosenRooms& chosen, Random& random) {
    const Flow& flow = build.recipe.design->flowInForce();
    Graph& graph = chosen.order.graph;
    std::vector<int> links(graph.rooms);
    for (int dart = 0; dart < 2 * graph.linkCount(); ++dart) ++links[graph.tail(dart)];
    std::vector<RoomId> hosts;
    for (RoomId room = 0; room < graph.rooms; ++room) {
        const bool isPlain = flow.rooms[chosen.rooms[room].flowRoom].shapes.empty();
        if (isPlain && links[room] < kMaxRoomLinks && (room != chosen.goal || room == chosen.start))
            hosts.push_back(room);
    }
    int added = 0;
    for (; added < build.recipe.extraRooms && !hosts.empty(); ++added) {
        const RoomId first = hosts[random.below(static_cast<int>(hosts.size()))];
        const RoomId second = hosts[random.below(static_cast<int>(hosts.size()))];
        const RoomId host = links[second] < links[first] ? second : first;
        if (++links[host] == kMaxRoomLinks) std::erase(hosts, host);
        graph.links.push_back({host, graph.rooms});
        hosts.push_back(graph.rooms++);
        links.push_back(1);
        chosen.rooms.emplace_back();
    }
    return added;
}

/// One of the design's shapes for ordinary rooms, by the recipe's chance, or -1.
int drawOrdinaryShape(const Recipe& settings, int links, Random& random) {
    const Design& design = *settings.design;
    const int count = static_cast<int>(design.drawnShapes.size());
    if (count == 0 || random.below(100) >= settings.drawnPercent) return -1;
    const int first = random.below(count);
    for (int i = 0; i < count; ++i) {
        const int shape = design.findShape(design.drawnShapes[(first + i) % count]);
        if (capacityOf(design.shapes[shape], Clearance::of(settings)) >= links) return shape;
    }
    return -1;
}

/// `things` counts the start, the goal and the key, of which each needs a free tile.
RoomOrder drawRoom(const Recipe& settings, Room& room, int links, int things, Random random) {
    const Design& design = *settings.design;
    const FlowRoom ordinary;
    const FlowRoom& asked = room.flowRoom >= 0 ? design.flowInForce().rooms[room.flowRoom] : ordinary;
    room.role.randomContents = asked.randomContents;
    room.keepsOutline = true;

    const int least = std::max(widestCorridor(settings), things > 1 ? 2 : 1);
    const auto drawSide = [&](Interval tiles) {
        return std::max(least, random.between(tiles.min, tiles.max));
    };
    RoomOrder order;
    order.size.x = drawSide(asked.width.value_or(Interval{settings.roomWidthMin, settings.roomWidthMax}));
    order.size.y = drawSide(asked.height.value_or(Interval{settings.roomHeightMin, settings.roomHeightMax}));

    int shape = -1;
    if (!asked.shapes.empty()) {
        shape = design.findShape(asked.shapes[random.below(static_cast<int>(asked.shapes.size()))]);
    } else if (!asked.width && !asked.height && asked.randomContents && things <= 1) {
        shape = drawOrdinaryShape(settings, links, random);
    }
    room.shape = static_cast<int16_t>(shape);
    if (shape >= 0) order.shape = &design.shapes[shape];
    return order;
}

/// A room draws from a stream of its own, which goes by its id. So it keeps its size while the flow is
/// edited.
void drawRooms(const Build& build, ChosenRooms& chosen, const UnrolledFlow& unrolled) {
    const Flow& flow = build.recipe.design->flowInForce();
    const Adjacency adjacency(chosen.order.graph);
    for (RoomId id = 0; id < chosen.order.graph.rooms; ++id) {
        const int entry = chosen.rooms[id].flowRoom;
        const uint32_t identity = entry < 0
                                      ? id - unrolled.firstRoom.back()
                                      : seedOfText(flow.rooms[entry].id) + id - unrolled.firstRoom[entry];
        const bool holdsKey = entry >= 0 && flow.rooms[entry].key >= 0 && id == unrolled.lastRoom(entry);
        const int things = int{id == chosen.start} + int{id == chosen.goal} + int{holdsKey};
        chosen.order.rooms.push_back(drawRoom(build.recipe, chosen.rooms[id], adjacency.degree(id), things,
                                              Random(deriveSeed(build.seed, Stream::FlowSizes, identity))));
    }
}

}  // namespace

ChosenRooms chooseFlowRooms(const Build& build) {
    const Flow& flow = build.recipe.design->flowInForce();
    Random random = build.stream(Stream::FlowRooms);
    std::vector<int> lengths;
    lengths.reserve(flow.rooms.size());
    for (const FlowRoom& room : flow.rooms) lengths.push_back(random.between(room.count.min, room.count.max));
    const UnrolledFlow unrolled = unroll(flow, lengths);

    ChosenRooms chosen{{unrolled.graph, Clearance::of(build.recipe)}};
    chosen.start = unrolled.firstRoom[flow.start];
    chosen.goal = unrolled.lastRoom(flow.goal);
    for (size_t entry = 0; entry < lengths.size(); ++entry) {
        for (int i = 0; i < lengths[entry]; ++i)
            chosen.rooms.emplace_back().flowRoom = static_cast<int16_t>(entry);
    }
    chosen.extraRooms = addExtraRooms(build, chosen, random);
    drawRooms(build, chosen, unrolled);

    for (size_t link = 0; link < chosen.order.graph.links.size(); ++link) {
        const bool gated = link < flow.links.size() && flow.links[link].gate != Gate::None;
        const int length = chosen.order.clearance.shortestCorridor() + random.between(0, kMostSpareTiles);
        chosen.order.lengths.push_back(gated ? std::max(length, kShortestWithGate) : length);
    }
    return chosen;
}

}  // namespace wrn
