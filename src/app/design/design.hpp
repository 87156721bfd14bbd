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
/// It takes at most `share` of the row.
void drawListOwner(const Ui& ui, const std::string& id, Box row, DesignList list, float share = 0.62F);

/// The one large map, on which rooms are selected, dragged and resized. Where no panel of notes stands beside
/// it, `drawNotes` takes a place for them from the right of its header, and its footer inspects the tiles.
void drawDesignMap(const Ui& ui, Box box, void (*drawNotes)(const Ui&, Box& header) = nullptr);
/// The diagram in which the flow is drawn. Call only while the workbench edits one.
void drawFlowPane(const Ui& ui, Box box);
/// The rows of the popup about the flow's selected room or link.
void drawFlowPopup(const Ui& ui);
/// Queues a new name for a room of the flow. Throws BadInput, so that it is refused beside its field.
void postFlowName(const Ui& ui, int room, const std::string& text);
/// The room or link of the flow that the cursor points at on the map.
Selection flowPartUnderCursor(const Ui& ui);
/// Takes its room from the bottom of `area`.
void drawSpawnsPanel(const Ui& ui, Box& area);

void drawRoomsTab(const Ui& ui, Box tools, Box body);
/// The columns of the Rooms tab, which are about the selected rooms.
void drawRoomProperties(const Ui& ui, Box box);
void drawFlowProperties(const Ui& ui, Box box);
void drawShapePainter(const Ui& ui, Box box);
void drawRoomStatistics(const Ui& ui, Box box);
/// Takes the place of the statistics while the paint grid has something to mend, and returns whether it has.
bool drawShapeFault(const Ui& ui, Box box);

/// Takes the next row of a column of properties, and returns the place for its control.
inline Box propertyRow(std::string_view label, std::string_view help) {
    constexpr float kGap = 3;
    return labelledRow(label, help, kGap);
}
/// The rows in which the selected rooms get their shapes.
void drawShapeRows(const Ui& ui);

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
