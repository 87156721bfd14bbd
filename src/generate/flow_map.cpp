#include "generate/flow_map.hpp"

#include "analysis/gated_walk.hpp"
#include "core/disjoint_sets.hpp"
#include "core/integer_math.hpp"
#include "flow/checks.hpp"
#include "generate/conflicts.hpp"
#include "generate/fixtures.hpp"
#include "generate/flow_rooms.hpp"
#include "generate/stages.hpp"
#include "generate/widen.hpp"

namespace wrn {
namespace {

void addPlannedRooms(const Build& build, const FloorPlan& plan, std::span<const Room> chosen, Point shift) {
    build.stage("Place rooms");
    for (size_t id = 0; id < chosen.size(); ++id) {
        const PlannedRoom& planned = plan.rooms[id];
        Room room = chosen[id];
        Rect& area = room;
        area = planned.area.grown(-planned.padding);
        area.x += shift.x;
        area.y += shift.y;
        room.anchor = area.center();
        if (room.drawn()) giveShape(room, *build.recipe.design, room.shape, planned.orientation);
        build.addDesignedRoom(room);
    }
}

void addPlannedLinks(const Build& build, const Graph& graph) {
    build.stage("Pair rooms");
    DisjointSets parts(graph.rooms);
    for (const auto [from, to] : graph.links)
        build.addLink(from, to, parts.unite(from, to) ? LinkKind::Tree : LinkKind::Loop);
}

/// The ends and bends of a track's centre line. `shift` leads from a leg's line in the plan to its middle on
/// the map.
void traceCenterLine(const Dungeon& map, const Link& link, const Track& track, Point shift,
                     std::vector<Point>& corners) {
    const auto onLeg = [&](int leg, int along) {
        return track.axisOf(leg) == 0 ? Point{along, track.lines[leg] + shift.y}
                                      : Point{track.lines[leg] + shift.x, along};
    };
    const auto outside = [&](RoomId room, int side) {
        return boundaryOf(map.rooms[room], side) - int{side >= 2};
    };
    corners.assign(1, onLeg(0, outside(link.from, track.fromSide)));
    for (int leg = 1; leg < track.legs(); ++leg)
        corners.push_back(onLeg(leg, track.lines[leg - 1] + (track.axisOf(leg) == 0 ? shift.x : shift.y)));
    corners.push_back(onLeg(track.legs() - 1, outside(link.to, track.toSide)));
}

void digCenterLines(const Build& build, const FloorPlan& plan, Point shift) {
    build.stage("Dig corridors");
    const Point toMiddle = Point{1, 1} * ((plan.clearance.corridor - 1) / 2);
    std::vector<Point> corners;
    for (size_t i = 0; i < plan.tracks.size(); ++i) {
        traceCenterLine(build.map, build.map.links[i], plan.tracks[i], shift + toMiddle, corners);
        build.dig(build.map.links[i], corners);
    }
}

void setFlowEnds(const Build& build, const ChosenRooms& chosen) {
    const Room& room = build.map.rooms[chosen.goal];
    const Point start = build.map.rooms[chosen.start].anchor;
    if (chosen.start != chosen.goal) return setEnds(build, start, room.anchor);
    BitGrid bare(build.map.tiles.width(), build.map.tiles.height());
    forEachTile(room, [&](Point tile) {
        if (isBareFloor(*build.recipe.design, room, tile)) bare.set(tile);
    });
    setEnds(build, start, farthestOf(build, bare, start));
}

/// The main corridors are those that a player needs, also to fetch keys. Here each key stands in the middle
/// of its room, so that the seed of the contents changes no corridor.
void widenFlowCorridors(const Build& build) {
    if (widestCorridor(build.recipe) == 1) return;
    build.stage("Widen corridors");
    Dungeon& map = build.map;
    const size_t gates = map.entities.size();
    for (RoomId id = 0; id < std::ssize(map.rooms); ++id) {
        if (const int key = map.keyOfFlowIn(id); key >= 0)
            map.entities.push_back({.kind = EntityKind::Key, .at = map.rooms[id].anchor, .lock = key});
    }
    const std::vector<Point> way = shortestGatedWalk(map, build.cancel);
    map.entities.resize(gates);
    widenCorridorsRound(build, way);
}

}  // namespace

std::optional<Problem> flowConflict(const Recipe& recipe) {
    if (auto problem = roomSizeConflict(recipe)) return problem;
    std::vector<Problem> problems = problemsOfFlow(recipe);
    if (problems.empty()) return std::nullopt;
    return std::move(problems.front());
}

Point estimateFlowSize(const Recipe& settings) {
    constexpr int kEmptyPercent =
        190;  // What the layout's bounds add to the rooms and the corridors round them.
    int64_t rooms = settings.extraRooms;
    for (const FlowRoom& room : settings.design->flowInForce().rooms) rooms += room.count.max;
    const int corridor = Clearance::of(settings).shortestCorridor() + 1;
    const auto side = [&](int least, int most) {
        const int64_t pitch = (least + most) / 2 + corridor;
        return static_cast<int>(
            std::min<int64_t>(integerRoot(rooms * pitch * pitch * kEmptyPercent / 100), kMaxMapSide));
    };
    return {side(settings.roomWidthMin, settings.roomWidthMax),
            side(settings.roomHeightMin, settings.roomHeightMax)};
}

std::optional<Problem> makeFlowMap(const Build& build) {
    const ChosenRooms chosen = chooseFlowRooms(build);
    const FloorPlan plan = layOut(chosen.order, Random(build.seed), build.cancel);
    const Rect bounds = plan.bounds().grown(1);
    if (const int side = std::max(bounds.width, bounds.height); side > kMaxMapSide)
        return Problem{ProblemKind::LayoutTooLarge, "flow", side};
    build.map.reset(bounds.width, bounds.height);
    build.warnIfShort({WarningKind::SideRooms, "extra_rooms", build.recipe.extraRooms, chosen.extraRooms,
                       Advice::ExtraRoomsNeedEntrances});

    const Point shift = Point{} - bounds.corner();
    addPlannedRooms(build, plan, chosen.rooms, shift);
    addPlannedLinks(build, plan.graph);
    digCenterLines(build, plan, shift);
    setFlowEnds(build, chosen);
    hangGates(build);
    widenFlowCorridors(build);
    hangDoors(build);
    return std::nullopt;
}

}  // namespace wrn
