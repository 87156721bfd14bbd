#pragma once

#include "app/render/map_renderer.hpp"
#include "app/state/diagram.hpp"
#include "app/state/room_edits.hpp"

/// The picture of a flow. Its viewport counts in steps of the diagram's grid, where a map's counts in tiles.
namespace wrn {

/// The points for each step at which a diagram has its natural size.
inline constexpr float kDiagramScale = 16;

/// What stands out in the picture.
struct FlowEmphasis {
    Selection selected;
    Selection pointed;
    const FlowFault* fault = nullptr;  ///< The one whose sentence is on show. The others are marked faintly.
};

/// Tells the start, the goal, rooms with keys and drawn rooms from the rest, in the diagram and on the map.
ImU32 flowRoomColor(const Flow& flow, int room);

ImVec2 screenPointOf(const Viewport& view, Vec place);
Box boxOfFlowRoom(const Viewport& view, Point place);
/// The dots on a room's rim from which links are dragged.
std::array<ImVec2, 4> handlesOf(Box room);

void drawDiagram(const Diagram& diagram, const Viewport& view, const FlowEmphasis& emphasis);
void drawLinkHandles(Box room, bool lit);
/// A link that is being dragged out of `from`. `to` is the room where it would end, or else a new one.
void drawPendingLink(const Viewport& view, Point from, Point to, bool toNewRoom);

}  // namespace wrn
