#pragma once

#include "app/panels/widgets.hpp"

/// The tabs under the panes. Each gets the free part of the tab row for its tools, and a body.
namespace wrn {

/// Takes its room from the bottom of `area`.
void drawTabs(Ui& ui, Box& area);

void drawHistogramsTab(Ui& ui, Box tools, Box body);
void drawScatterTab(Ui& ui, Box tools, Box body);
void drawSweepTab(Ui& ui, Box tools, Box body);
void drawGalleryTab(Ui& ui, Box tools, Box body);
void drawSearchTab(Ui& ui, Box tools, Box body);
void drawTuneTab(Ui& ui, Box tools, Box body);
void drawReplayTab(Ui& ui, Box tools, Box body);

/// "population" and so on. Throws BadInput.
Tab tabNamed(std::string_view name);

/// Says, in the middle of a box, why there is nothing else in it.
void drawNote(Box box, std::string_view text);

}  // namespace wrn
