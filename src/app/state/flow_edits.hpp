#pragma once

#include "core/design.hpp"

/// Edits of a flow. The result need not be sound: `problemsOfFlow` says. One that names a room or a link
/// which is no longer there does nothing, and one that throws BadInput has changed nothing.
namespace wrn {

/// The flow to edit. A design without one first takes a copy of the default.
Flow& ownFlow(Design& design);

/// A start and a goal with a link between them: the least that gives a map.
Flow blankFlow();

/// Adds a room under an id that no other has, and returns its index.
int addFlowRoom(Flow& flow);
/// Its links go with it. If it was the start or the goal, the flow then lacks that end.
void removeFlowRoom(Flow& flow, int room);
/// Throws BadInput for an id that is empty, taken, or not fit for a file.
void renameFlowRoom(Flow& flow, int room, std::string_view id);
/// Puts a key in the room, or none for -1. A key lies in one room only, so any other room loses it.
void placeKey(Flow& flow, int room, int key);

/// Returns the index of the new link, or of the open one that joins these rooms already. Returns -1 unless
/// they are two rooms of the flow.
int linkFlowRooms(Flow& flow, int from, int to);
void removeFlowLink(Flow& flow, int link);
void reverseFlowLink(Flow& flow, int link);
/// A new lock takes the first key that lies in a room and opens nothing, or else the first unused letter.
void setGate(Flow& flow, int link, Gate gate);
void lockFlowLink(Flow& flow, int link, int key);

/// Its tag, or else its id.
const std::string& tagInForce(const FlowRoom& room);
bool hasRoomTagged(const Flow& flow, const std::string& tag);
/// How many links a key opens.
int locksOfKey(const Flow& flow, int key);

}  // namespace wrn
