#pragma once

#include <span>

#include "app/state/camera.hpp"
#include "core/dungeon.hpp"
#include "serial/view.hpp"

/// Where the rooms and links of a flow lie in its diagram. Lengths are in steps of the diagram's grid, and a
/// room's place is its middle.
namespace wrn {

inline constexpr Point kDiagramRoom{6, 2};  ///< The size of a room's box.
inline constexpr Point kDiagramCell{9, 5};  ///< From one arranged room to the next.

/// A place for each room: the saved one, or else a free one near a room that it is linked to. With none
/// saved, the whole flow is arranged.
std::vector<Point> placesOf(const Flow& flow, const RoomPlaces& saved);
RoomPlaces placesById(const Flow& flow, std::span<const Point> places);

/// Places that keep the look of a map, for the flow that `flowOfMap` makes of it.
std::vector<Point> placesFromMap(const Dungeon& map);

/// The place nearest to `wanted` at which a room stands clear of those at `taken`.
Point freePlaceNear(Point wanted, std::span<const Point> taken);

/// Covers the boxes of rooms at these places, with a margin for their signs.
Rect boundsOfPlaces(std::span<const Point> places);

/// The line of a link, which is a quadratic Bézier curve.
struct LinkCurve {
    Vec from;
    Vec control;
    Vec to;

    /// `share` goes from 0 at `from` to 1 at `to`.
    Vec at(float share) const;
    float distanceTo(Vec point) const;
};

/// A curve for each link. It is straight, unless it would then pass behind a room or hide another link.
std::vector<LinkCurve> curvesOf(const Flow& flow, std::span<const Point> places);

}  // namespace wrn
