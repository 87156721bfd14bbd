#pragma once

#include "app/state/design_actions.hpp"
#include "app/widgets/ui.hpp"
#include "app/widgets/value_controls.hpp"

/// The parts of the Design workspace. Each reads the workbench, and queues the changes that the user asks
/// for.
namespace wrn {

/// The floors in their bands. It takes its room from the top of `area`.
void drawFloorStrip(const Ui& ui, Box& area);
/// The rows of the popup in which the band on show is changed.
void drawBandEditor(const Ui& ui);
/// The list from which the band on show takes its preset.
void drawBandPreset(const Ui& ui, const std::string& id, Box box);
/// In a dungeon with bands, the rows that choose what the controls below them change.
void drawScopeSwitch(const Ui& ui);
/// In a dungeon with bands, says at the right of a heading whose list this is, and lets that be changed.
void drawListOwner(const Ui& ui, const std::string& id, Box row, DesignList list);

/// The one large map, on which rooms are selected, dragged and resized.
void drawDesignMap(const Ui& ui, Box box);
/// Takes its room from the bottom of `area`.
void drawSpawnsPanel(const Ui& ui, Box& area);

void drawRoomsTab(const Ui& ui, Box tools, Box body);
/// The columns of the Rooms tab, which are about the selected rooms.
void drawRoomProperties(const Ui& ui, Box box);
void drawShapePainter(const Ui& ui, Box box);
void drawRoomStatistics(const Ui& ui, Box box);
/// Takes the place of the statistics while the paint grid has something to mend, and returns whether it has.
bool drawShapeFault(const Ui& ui, Box box);

/// Shows the design's shapes and the bundled ones, for the selected rooms to take.
void openShapeLibrary(const Ui& ui);
/// Queues the clipboard's rows for the selected rooms.
void pasteShapeRows(const Ui& ui);

/// Queues an edit that says what else it had to change.
inline void postEdit(const Ui& ui, ReportingEdit edit) {
    ui.post([edit = std::move(edit)](Workbench& bench) { editAndReport(bench, edit); });
}

/// Queues a change of the design in force on the floor on show.
inline void postDesignChange(const Ui& ui, DesignChange change) {
    ui.post([change = std::move(change)](Workbench& bench) { changeDesign(bench, change); });
}

inline void postSelection(const Ui& ui, Selection selection) {
    ui.post([selection](Workbench& bench) { selectRooms(bench, selection); });
}

}  // namespace wrn
