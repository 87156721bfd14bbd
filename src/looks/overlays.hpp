#pragma once

#include "looks/map_view.hpp"

/// The parts of `drawMarks` that are also drawn elsewhere.
namespace wrn {

/// The colour of paths and links, which would not show in white on paper.
constexpr Color routeColorIn(Look look) {
    return look == Look::Ink ? rgb(0x3D8BE8) : kSignWhite;
}

/// Each kind has a shape of its own as well as a colour.
void drawFindingMark(DisplayList& list, FindingKind kind, Bounds bounds);
/// The shortest path, the solving route and the explorer's trail, as far as the annotations have them.
void drawWalks(DisplayList& list, const MapView& view, const Projection& projection);
/// The flat look's signs for all that a map holds.
void drawContents(DisplayList& list, const Dungeon& map, const Projection& projection);

}  // namespace wrn
