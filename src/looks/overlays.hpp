#pragma once

#include "looks/map_view.hpp"

/// The parts of `drawMarks` that are also drawn elsewhere.
namespace wrn {

/// Each kind has a shape of its own as well as a colour.
void drawFindingMark(DisplayList& list, FindingKind kind, Bounds bounds);
/// The shortest path, the solving route and the explorer's trail, as far as the annotations have them.
void drawWalks(DisplayList& list, const Annotations& annotations, const Projection& projection);
/// The flat look's signs for all that a map holds.
void drawContents(DisplayList& list, const Dungeon& map, const Projection& projection);

}  // namespace wrn
