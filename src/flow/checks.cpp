#include "flow/checks.hpp"

#include <algorithm>

#include "flow/faults.hpp"
#include "flow/planarity.hpp"
#include "flow/ports.hpp"

namespace wrn {
namespace {

/// For each of the flow's rooms, the most links that meet at it, or at one room of its chain at any length.
std::vector<int> mostLinksAt(const Flow& flow) {
    std::vector<int> entering(flow.rooms.size());
    std::vector<int> leaving(flow.rooms.size());
    for (const FlowLink& link : flow.links) {
        ++leaving[link.from];
        ++entering[link.to];
    }
    std::vector<int> most(flow.rooms.size());
    for (size_t room = 0; room < most.size(); ++room) {
        const Interval count = flow.rooms[room].count;
        if (count.min == 1) most[room] = entering[room] + leaving[room];
        if (count.max > 1) most[room] = std::max({most[room], entering[room] + 1, leaving[room] + 1});
        if (count.max > 2) most[room] = std::max(most[room], 2);
    }
    return most;
}

/// The start, the goal and the key each take a floor tile of their own.
int thingsIn(const Flow& flow, int room) {
    const int atEnd = int{flow.goal == room} + int{flow.rooms[room].key >= 0};
    const int atStart = int{flow.start == room};
    return flow.rooms[room].count.min == 1 ? atStart + atEnd : std::max(atStart, atEnd);
}

int unmarkedFloorOf(const Shape& shape) {
    int tiles = 0;
    forEachTile({0, 0, shape.size().x, shape.size().y}, [&](Point tile) {
        const Shape::Cell cell = shape.cell(tile);
        tiles += int{cell.floor && cell.mark < 0};
    });
    return tiles;
}

void findUnfitShapes(const Recipe& settings, int room, int links, FlowFaults& faults) {
    const Design& design = *settings.design;
    const Flow& flow = design.flowInForce();
    for (const std::string& name : flow.rooms[room].shapes) {
        const auto add = [&](ProblemKind kind, int value, int limit) {
            Problem& problem = faults.addAtRoom(kind, room, value);
            problem.otherSubject = {"shape", 0, name};
            problem.limit = limit;
        };
        const int index = design.findShape(name);
        if (index < 0) {
            add(ProblemKind::UnknownShape, 0, 0);
            continue;
        }
        const Shape& shape = design.shapes[index];
        if (shape.entrances() > 0 && shape.entrances() < links) {
            add(ProblemKind::TooFewEntrances, links, shape.entrances());
        } else if (const int capacity = capacityOf(shape, Clearance::of(settings)); capacity < links) {
            add(ProblemKind::CrowdedEntrances, links, capacity);
        }
        if (const int things = thingsIn(flow, room); things > 1 && unmarkedFloorOf(shape) < things)
            add(ProblemKind::NoFloorForThings, things, 0);
    }
}

void findOverloadedRooms(const Recipe& settings, FlowFaults& faults) {
    const std::vector<int> links = mostLinksAt(settings.design->flowInForce());
    for (int room = 0; room < std::ssize(links); ++room) {
        if (links[room] > kMaxRoomLinks) {
            faults.addAtRoom(ProblemKind::TooManyLinks, room, links[room]);
        } else {
            findUnfitShapes(settings, room, links[room], faults);
        }
    }
}

/// A link each way between a chain and a room makes a loop through the chain, and repeats nothing.
void findRepeatedLinks(const Flow& flow, const Graph& longest, FlowFaults& faults) {
    const Adjacency adjacency(longest);
    for (int index = 0; index < std::ssize(flow.links); ++index) {
        if (flow.links[index].gate != Gate::None) continue;
        for (const int dart : adjacency[longest.links[index].from]) {
            const int earlier = dart / 2;
            if (earlier >= index) break;
            if (longest.head(dart) != longest.links[index].to || flow.links[earlier].gate != Gate::None)
                continue;
            Problem& problem = faults.addAtLink(ProblemKind::RepeatedLink, index);
            problem.otherSubject = faults.link(earlier);
            problem.flowLinks.push_back(earlier);
            break;
        }
    }
}

void findCrossing(const Flow& flow, const Graph& longest, FlowFaults& faults) {
    if (isPlanar(longest)) return;
    const std::vector<int> culprits = linksThatMustCross(longest, static_cast<int>(flow.links.size()));
    // The link that was drawn last is the likeliest mistake.
    const auto cure = std::find_if(culprits.rbegin(), culprits.rend(), [&](int link) {
        Graph rest = longest;
        rest.links.erase(rest.links.begin() + link);
        return isPlanar(rest);
    });
    const bool curable = cure != culprits.rend();
    const int blamed = curable ? *cure : culprits.back();
    Problem& problem = faults.addAtLink(ProblemKind::LinksCross, blamed, int{curable});
    for (const int link : culprits) {
        problem.culprits.push_back(faults.link(link));
        if (link != blamed) problem.flowLinks.push_back(link);
    }
}

}  // namespace

std::vector<Problem> problemsOfFlow(const Recipe& settings) {
    const Flow& flow = settings.design->flowInForce();
    FlowFaults faults(flow);
    if (flow.start < 0) faults.add(ProblemKind::FlowLacksEnd).other = "start";
    if (flow.goal < 0) faults.add(ProblemKind::FlowLacksEnd).other = "goal";

    int rooms = 0;
    std::vector<int> lengths;
    for (const FlowRoom& room : flow.rooms) {
        rooms += room.count.max;
        lengths.push_back(std::min(room.count.max, 2));  // More rooms in a chain change no check.
    }
    if (rooms > kMaxFlowRooms) faults.add(ProblemKind::FlowTooLong, rooms);

    const Graph longest = unroll(flow, lengths).graph;
    findOverloadedRooms(settings, faults);
    findRepeatedLinks(flow, longest, faults);
    findCrossing(flow, longest, faults);
    if (flow.start >= 0 && flow.goal >= 0) findFaultsOfPlay(flow, faults);
    return std::move(faults).problems();
}

}  // namespace wrn
