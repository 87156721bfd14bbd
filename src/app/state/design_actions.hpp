#pragma once

#include "app/state/design_edits.hpp"
#include "app/state/workbench.hpp"

/// What the Design workspace queues: edits of the design together with the selection, the draft and the
/// notice that go with them. One that throws BadInput has changed nothing.
namespace wrn {

/// An edit that returns what else it had to change, for the notice.
using ReportingEdit = std::function<std::string(Document&)>;

void editAndReport(Workbench& bench, const ReportingEdit& edit);
void changeDesign(Workbench& bench, const DesignChange& change);
/// Sets values on the floor on show. Unlike the edits above, it leaves an earlier error up.
void changeSettings(Workbench& bench, Scope scope, const Overrides& settings);

void selectRooms(Workbench& bench, Selection selection);
void addAndSelectRoom(Workbench& bench, const SpecialRoom& room);
/// Removes the selected special room, or unpins the selected pin.
void removeSelection(Workbench& bench);

/// The first room of the map on show that the selection holds. Null if there is none, or no current map.
const Room* selectedRoom(const Workbench& bench);
/// Pins that room where it stands.
void pinSelection(Workbench& bench);

/// Gives the selected rooms a shape to paint: the outline of the one on the map, or else a rectangle. An
/// ordinary room of the map is pinned to keep it.
void turnIntoShape(Workbench& bench);
/// Lets the selected rooms take a shape, or no longer. The first for ordinary rooms also sets their share.
void chooseShape(Workbench& bench, const Shape& shape);

/// Changes the drawing on the paint grid. If the result cannot work, it becomes the draft.
void redraw(Workbench& bench, const std::function<void(Drawing&)>& change);
/// Pastes rows onto the paint grid, or as a new shape of the selected rooms if the grid has none.
void pasteShape(Workbench& bench, const std::string& text);

}  // namespace wrn
