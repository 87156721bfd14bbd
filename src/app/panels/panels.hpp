#pragma once

#include "app/platform/window.hpp"
#include "app/widgets/dropdown.hpp"
#include "app/widgets/ui.hpp"

/// The parts of the window. Each reads the workbench, and queues the changes that the user asks for.
namespace wrn {

/// All of the window but its dialogs.
void drawWorkbench(const Ui& ui, Box window);

void drawMenuBar(const Ui& ui, Box box);
void drawRecipePanel(const Ui& ui, Box box);
/// In its place, while the focus is on the pane of this entry of `View::sources`.
void drawSourcePanel(const Ui& ui, size_t index, Box box);
/// Chooses between those two. It takes its room from the top of `area`.
void drawSourceSwitch(const Ui& ui, Box& area);
/// Takes its room from the bottom of `area`.
void drawRulesPanel(const Ui& ui, Box& area);
void drawPanes(const Ui& ui, Box box);
void drawLayersPanel(const Ui& ui, Box box);
/// What Design has in its place: the findings, the legend and the inspector, with the layers in a popup.
void drawDesignNotes(const Ui& ui, Box box);
/// Where there is no room for those either, a button that opens them. It takes the right of `header`.
void drawNotesButton(const Ui& ui, Box& header);
/// In place of all the panels, while `ui.bench.play` is set.
void drawPlay(const Ui& ui, const Play& play, Box box);
/// Call from a queued action.
void handlePlayKey(Workbench& bench, KeyPress press);
/// Rows of the layers panel, for the focused pane.
void drawFindings(const Ui& ui);

/// Rows of the layers panel in the stone look: the tileset, its terrains, and what is wrong with it.
void drawTilesetRows(const Ui& ui);
/// Goes to the stone look with the art of this file. Throws BadInput if it has no terrains.
void useTileset(const Ui& ui, const std::filesystem::path& file);
void pickAndUseTileset(const Ui& ui);

/// Opens the popup in which the rule at `index` is made, which is one past the last for a new rule.
void openRuleEditor(const Ui& ui, size_t index);
/// Draws it, if it is open, with its bottom left at `corner`. Call in the window that opened it.
void drawRuleEditor(const Ui& ui, ImVec2 corner);

/// The popup in which a pane's own values are changed.
void drawPaneEditor(const Ui& ui, size_t pane);

}  // namespace wrn
