#include "flow/floor_plan.hpp"

#include <algorithm>

namespace wrn {

std::array<Extent, 2> FloorPlan::endsOf(int link, const Track& track, int leg) const {
    const auto atRoom = [&](int room, int side) {
        const int boundary = boundaryOf(rooms[room].area, side);
        return Extent{boundary, boundary};
    };
    const auto atLeg = [&](int other) {
        return Extent{track.lines[other], track.lines[other] + clearance.corridor};
    };
    return {leg == 0 ? atRoom(graph.links[link].from, track.fromSide) : atLeg(leg - 1),
            leg + 1 == track.legs() ? atRoom(graph.links[link].to, track.toSide) : atLeg(leg + 1)};
}

Rect FloorPlan::areaOf(int link, const Track& track, int leg) const {
    const auto [from, to] = endsOf(link, track, leg);
    const int begin = std::min(from.begin, to.begin);
    const int length = std::max(from.end, to.end) - begin;
    return track.axisOf(leg) == 0 ? Rect{begin, track.lines[leg], length, clearance.corridor}
                                  : Rect{track.lines[leg], begin, clearance.corridor, length};
}

int FloorPlan::lengthOf(int link, const Track& track) const {
    int length = clearance.corridor;  // Each bend is in two legs.
    for (int leg = 0; leg < track.legs(); ++leg) {
        const Extent along = extentOf(areaOf(link, track, leg), track.axisOf(leg));
        length += along.end - along.begin - clearance.corridor;
    }
    return length;
}

Rect FloorPlan::bounds() const {
    Rect all = rooms.front().area;
    for (const PlannedRoom& room : rooms) all = all.joined(room.area);
    for (int link = 0; link < graph.linkCount(); ++link) {
        for (int leg = 1; leg + 1 < tracks[link].legs(); ++leg)
            all = all.joined(areaOf(link, tracks[link], leg));
    }
    return all;
}

Interval FloorPlan::linesOnSide(Rect room, int side) const {
    const Extent along = extentOf(room, 1 - side % 2);
    const int margin = int{along.end - along.begin >= clearance.corridor + 2};
    return {along.begin + margin, along.end - clearance.corridor - margin};
}

}  // namespace wrn
