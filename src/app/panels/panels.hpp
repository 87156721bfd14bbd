#pragma once

#include "app/panels/widgets.hpp"
#include "app/platform/window.hpp"

/// The parts of the window. Each reads the workbench and edits its document.
namespace wrn {

/// All of the window but its dialogs.
void drawWorkbench(Ui& ui, Box window);

void drawMenuBar(Ui& ui, Box box);
void drawRecipePanel(Ui& ui, Box box);
/// Takes its room from the bottom of `area`.
void drawRulesPanel(Ui& ui, Box& area);
void drawPanes(Ui& ui, Box box);
void drawLayersPanel(Ui& ui, Box box);
/// In place of all the panels, while `ui.bench.play` is set.
void drawPlay(Ui& ui, Box box);
void handlePlayKey(Workbench& bench, KeyPress press);
/// Rows of the layers panel, for the focused pane.
void drawFindings(Ui& ui);

/// The popup in which a pane's own values are changed.
void drawPaneEditor(Ui& ui, size_t pane);

}  // namespace wrn
