#pragma once

#include "app/state/design_actions.hpp"

/// What the flow editor queues: edits of the flow on show, together with the places of its rooms and the
/// selection. One that throws BadInput has changed nothing.
namespace wrn {

/// Runs a change that leaves the flow's rooms in their order. Their places are saved with it, so that none
/// is arranged anew.
void changeFlow(Workbench& bench, const std::function<void(Flow&)>& change);

/// Adds a room at the free place nearest to `place`, and selects it. Unless `linkedFrom` is -1, that room
/// gets a link to it.
void addFlowRoomAt(Workbench& bench, Point place, int linkedFrom = -1);
/// Adds a room that is linked to the selected one, or else to the start.
void addFlowRoomBeside(Workbench& bench);
/// Selects the link too.
void linkAndSelect(Workbench& bench, int from, int to);
/// Removes the selected room or link. Without its last room, the flow is the default one again.
void removeFromFlow(Workbench& bench);
/// Spawns follow the name where it was the room's tag, if they belong to the same floors.
void renameInFlow(Workbench& bench, int room, std::string_view id);

/// These two change no map.
void moveFlowRoom(Workbench& bench, int room, Point place);
void arrangeFlow(Workbench& bench);

/// Puts another flow in the place of the one on show.
void startFromFlow(Workbench& bench, const Flow& flow);

bool canMakeFlowFromMap(const Workbench& bench);
/// Makes the focused map's rooms and links the flow of its floor, and shows it in the editor.
void makeFlowFromMap(Workbench& bench);

/// What a selection in one flow is in another version of it, in which rooms are known by their ids. A map
/// that stays up while its flow is unfinished needs this. It is empty if the other has no such room or link.
Selection selectionIn(const Flow& other, const Flow& flow, Selection selection);
/// The room or link of the map's own flow that dug a tile, or an empty selection.
Selection flowPartAt(const Dungeon& map, Point tile);

}  // namespace wrn
