#pragma once

#include "looks/map_view.hpp"

namespace wrn {

/// The same on the map, in lists and in plots. The special rooms of a floor get different ones, while they
/// last.
Color colorOfTag(const Design& design, std::string_view tag);
/// The same on the map and in the flow's diagram.
Color colorOfFlowRoom(const Flow& flow, int room);

/// Labels the rooms that have a tag, where that hides the least of the map.
void drawTags(DisplayList& list, const MapView& view, const Projection& projection);
/// The numbers that the annotations have, unless the map is too small for them.
void drawNumbers(DisplayList& list, const MapView& view, const Projection& projection);

}  // namespace wrn
