#include "support/flows.hpp"

#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "support/designs.hpp"
#include "support/maze.hpp"

namespace wrn::test {
namespace {

template <class Item>
void shuffle(Random& random, std::vector<Item>& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i) std::swap(items[i - 1], items[random.below(i)]);
}

template <class Item>
Item& anyOf(Random& random, std::vector<Item>& items) {
    return items[random.below(static_cast<int>(items.size()))];
}

int addRoom(Flow& flow) {
    flow.rooms.push_back({cat('r', flow.rooms.size())});
    return static_cast<int>(flow.rooms.size()) - 1;
}

bool hasSpareWall(const Flow& flow, int room) {
    return linksAt(flow, room) < kMaxRoomLinks;
}

/// So that the order of the lists and the direction of the links say nothing of how the graph was made.
Flow scrambled(Random& random, Flow flow) {
    std::vector<int> renamed(flow.rooms.size());
    std::iota(renamed.begin(), renamed.end(), 0);
    shuffle(random, renamed);
    shuffle(random, flow.links);
    for (FlowLink& link : flow.links) {
        link = {renamed[link.from], renamed[link.to]};
        if (random.below(2) == 0) std::swap(link.from, link.to);
    }
    return flow;
}

/// Gives a room a chain, a size, a tag or shapes, each now and then. A shape has an entrance for each link.
void dress(Random& random, const Design& design, int links, FlowRoom& room) {
    if (random.below(6) == 0) room.count = {random.between(1, 2), random.between(2, 3)};
    if (random.below(6) == 0) room.tag = random.below(2) == 0 ? "shrine" : "部屋";
    room.randomContents = random.below(6) != 0;
    for (const Shape& shape : design.shapes) {
        if (random.below(8) == 0 && shape.entrances() >= links + int{room.count.max > 1})
            room.shapes.push_back(shape.name());
    }
    if (!room.shapes.empty()) return;
    if (random.below(6) == 0) room.width = Interval{random.between(2, 7), random.between(7, 14)};
    if (random.below(6) == 0) room.height = Interval{random.between(2, 6), random.between(6, 10)};
}

Flow randomDressedFlow(Random& random, const Design& design, int mostRooms) {
    const int rooms = random.between(2, mostRooms);
    const Flow plain = random.below(2) == 0 ? dungeonLikeFlow(random, rooms)
                                            : randomPlanarFlow(random, rooms, random.below(50));
    Flow flow;
    do {
        flow = plain;
        if (random.below(20) != 0) addRandomGates(random, flow);
    } while (!isPlayable(flow));
    // Now and then a gate gets a plain link beside it, or a link a secret one.
    const FlowLink twin = anyOf(random, flow.links);
    Flow doubled = flow;
    doubled.links.push_back({twin.to, twin.from, twin.gate == Gate::None ? Gate::Secret : Gate::None});
    if (random.below(6) == 0 && hasSpareWall(flow, twin.from) && hasSpareWall(flow, twin.to) &&
        isPlayable(doubled))
        flow = doubled;
    for (int room = 0; room < rooms; ++room) {
        if (hasSpareWall(flow, room)) dress(random, design, linksAt(flow, room), flow.rooms[room]);
    }
    return flow;
}

}  // namespace

Flow flowWith(int rooms, std::vector<FlowLink> links) {
    Flow flow{.links = std::move(links), .start = 0, .goal = rooms - 1};
    for (int room = 0; room < rooms; ++room) addRoom(flow);
    return flow;
}

int linksAt(const Flow& flow, int room) {
    return static_cast<int>(std::count_if(flow.links.begin(), flow.links.end(), [&](const FlowLink& link) {
        return link.from == room || link.to == room;
    }));
}

Flow randomPlanarFlow(Random& random, int rooms, int loopPercent) {
    if (rooms == 2) return flowWith(2, {{0, 1}});
    Flow flow = flowWith(rooms, {{0, 1}, {1, 2}});
    if (random.below(100) < loopPercent) flow.links.push_back({2, 0});
    // Each new room goes into a triangle, and can be linked to its corners without a crossing.
    std::vector<std::array<int, 3>> triangles(2, {0, 1, 2});
    for (int room = 3; room < rooms;) {
        std::array<int, 3>& triangle = anyOf(random, triangles);
        std::rotate(triangle.begin(), triangle.begin() + random.below(3), triangle.end());
        const auto [a, b, c] = triangle;
        if (!hasSpareWall(flow, a)) continue;
        flow.links.push_back({a, room});
        for (const int corner : {b, c}) {
            if (hasSpareWall(flow, corner) && random.below(100) < loopPercent)
                flow.links.push_back({corner, room});
        }
        triangle = {a, b, room};
        triangles.push_back({b, c, room});
        triangles.push_back({c, a, room});
        ++room;
    }
    return scrambled(random, flow);
}

Flow dungeonLikeFlow(Random& random, int rooms) {
    constexpr int kRoomsPerLoop = 7;
    Flow flow = flowWith(rooms, {});
    std::vector<Point> cells{{0, 0}};
    while (std::ssize(cells) < rooms) {
        const int last = static_cast<int>(cells.size()) - 1;
        const int from = random.below(3) == 0 ? random.between(0, last) : last;
        const Point cell = cells[from] + kSteps[random.below(4)];
        if (std::find(cells.begin(), cells.end(), cell) != cells.end()) continue;
        flow.links.push_back({from, last + 1});
        cells.push_back(cell);
    }
    std::vector<FlowLink> loops;
    for (int to = 0; to < rooms; ++to) {
        for (int from = 0; from < to; ++from) {
            if (manhattan(cells[from], cells[to]) == 1 && flow.links[to - 1].from != from)
                loops.push_back({from, to});
        }
    }
    shuffle(random, loops);
    loops.resize(std::min<size_t>(loops.size(), rooms / kRoomsPerLoop));
    flow.links.insert(flow.links.end(), loops.begin(), loops.end());
    return scrambled(random, flow);
}

Flow starFlow(int arms, int length) {
    Flow flow = flowWith(1 + arms * length, {});
    for (int room = 1; room <= arms * length; ++room) flow.links.push_back({std::max(0, room - arms), room});
    return flow;
}

Flow wheelFlow(int spokes) {
    Flow flow = starFlow(spokes, 1);
    for (int room = 1; room <= spokes; ++room) flow.links.push_back({room, room % spokes + 1});
    return flow;
}

Flow nestedCyclesFlow(int rings, int length) {
    Flow flow = flowWith(rings * length, {});
    for (int room = 0; room < rings * length; ++room) {
        flow.links.push_back({room, room / length * length + (room + 1) % length});
        if (room >= length) flow.links.push_back({room - length, room});
    }
    return flow;
}

Flow completeFlowOfFive() {
    return flowWith(5, {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}});
}

Flow utilitiesFlow() {
    return flowWith(6, {{0, 3}, {0, 4}, {0, 5}, {1, 3}, {1, 4}, {1, 5}, {2, 3}, {2, 4}, {2, 5}});
}

void subdivide(Random& random, Flow& flow, int rooms) {
    for (; rooms > 0; --rooms) {
        FlowLink& link = anyOf(random, flow.links);
        const FlowLink rest{addRoom(flow), link.to};
        link.to = rest.from;
        flow.links.push_back(rest);
    }
}

void attach(Random& random, Flow& flow, const Flow& other) {
    const int first = static_cast<int>(flow.rooms.size());
    while (flow.rooms.size() < first + other.rooms.size()) addRoom(flow);
    for (const FlowLink& link : other.links) flow.links.push_back({first + link.from, first + link.to});
    FlowLink joint;
    do {
        joint = {random.below(first), first + random.below(static_cast<int>(other.rooms.size()))};
    } while (!hasSpareWall(flow, joint.from) || !hasSpareWall(flow, joint.to));
    flow.links.push_back(joint);
}

void addRandomGates(Random& random, Flow& flow) {
    const auto gate = [&](Gate kind, int key) {
        FlowLink& link = anyOf(random, flow.links);
        link = {link.from, link.to, kind, key};
    };
    const int firstKey = random.below(kFlowKeys);
    for (int left = random.below(4); left > 0; --left) {
        const int key = (firstKey + 3 * left) % kFlowKeys;
        anyOf(random, flow.rooms).key = key;
        for (int locks = random.below(3); locks > 0; --locks) gate(Gate::Lock, key);
    }
    for (int left = random.below(3); left > 0; --left) gate(Gate::Secret, -1);
    for (int left = random.below(4); left > 0; --left) gate(Gate::OneWay, -1);
}

bool isPlayable(const Flow& flow) {
    for (const FlowLink& link : flow.links) {
        const auto opens = [&](const FlowRoom& room) { return room.key == link.key; };
        if (link.gate == Gate::Lock && std::none_of(flow.rooms.begin(), flow.rooms.end(), opens))
            return false;
    }
    const oracle::Prospects prospects = oracle::prospectsIn(oracle::mazeOfRooms(flow));
    return prospects.reachesAll && !prospects.canGetStuck;
}

Recipe flowRecipe(const Flow& flow, std::string_view settings) {
    return edited(recipeOf(cat("generator=flow ", settings)), [&](Design& design) { design.flow = flow; });
}

Recipe randomFlowDesign(Random& random, int mostRooms) {
    Recipe recipe = randomDesign(random, Overrides("generator=flow"));
    recipe.extraRooms = random.below(3) == 0 ? random.between(1, 8) : 0;
    recipe.design.edit([&](Design& design) {
        design.flow = randomDressedFlow(random, design, mostRooms);
        for (Band& band : design.bands) {
            if (random.below(2) == 0) band.flow = randomDressedFlow(random, design, mostRooms);
        }
        for (Spawn& spawn : design.spawns) {
            const FlowRoom& room = anyOf(random, design.flow.rooms);
            if (spawn.place == SpawnPlace::Tag) spawn.tag = room.tag.empty() ? room.id : room.tag;
        }
    });
    return recipe;
}

}  // namespace wrn::test
