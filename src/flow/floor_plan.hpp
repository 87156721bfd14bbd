#pragma once

#include <vector>

#include "flow/graph.hpp"
#include "flow/ports.hpp"

/// Rooms and corridors in tiles, before anything is dug. An axis is 0 for x and 1 for y, so that a side of a
/// room faces along axis `side % 2`.
namespace wrn {

/// The tiles from `begin` up to `end` along one axis.
struct Extent {
    int begin = 0;
    int end = 0;
};

constexpr Extent extentOf(Rect area, int axis) {
    return axis == 0 ? Extent{area.x, area.x + area.width} : Extent{area.y, area.y + area.height};
}

/// The line between a rectangle and the tiles beyond one of its sides.
constexpr int boundaryOf(Rect area, int side) {
    return side < 2 ? extentOf(area, side % 2).end : extentOf(area, side % 2).begin;
}

struct PlannedRoom {
    Rect area;        ///< With its padding.
    int padding = 0;  ///< Wall round a shape, where a wide corridor would otherwise reach past a corner.
    int orientation = 0;
    std::vector<Port> fixedPorts{};  ///< Those of a shape. Without any, a corridor may join anywhere.
};

/// A corridor of straight legs, which run along the two axes in turn.
///
///     A====+       Three legs. `lines` holds the row of the first, the column of the second and the row of
///          |       the third: each leg's top or left edge. The legs beside it say where a leg ends.
///          +===B
struct Track {
    int fromSide = 0;
    int toSide = 0;
    std::vector<int> lines{};

    int legs() const { return static_cast<int>(lines.size()); }
    int axisOf(int leg) const { return (fromSide + leg) % 2; }
};

/// Throughout, any two things are at least a wall apart, unless they are a corridor and its own room, or legs
/// of one corridor that keep going the same way.
struct FloorPlan {
    Graph graph;
    Clearance clearance;
    std::vector<PlannedRoom> rooms{};
    std::vector<Track> tracks{};  ///< For each link.

    /// Where a leg of a track between the link's rooms comes from, and where it goes, along its axis: each
    /// the width of the next leg, or the boundary of a room.
    std::array<Extent, 2> endsOf(int link, const Track& track, int leg) const;
    Rect areaOf(int link, const Track& track, int leg) const;
    /// In tiles along its middle.
    int lengthOf(int link, const Track& track) const;
    /// Round all rooms and corridors.
    Rect bounds() const;

    /// The lines at which a corridor may leave a side of a plain room. They keep off its corners if they can.
    Interval linesOnSide(Rect room, int side) const;
};

}  // namespace wrn
