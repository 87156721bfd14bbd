#pragma once

#include "app/widgets/dropdown.hpp"
#include "app/widgets/ui.hpp"

/// The tabs under the panes. Each gets the free part of the tab row for its tools, and a body.
namespace wrn {

/// Takes its room from the bottom of `area`.
void drawTabs(const Ui& ui, Box& area);

void drawHistogramsTab(const Ui& ui, Box tools, Box body);
void drawScatterTab(const Ui& ui, Box tools, Box body);
void drawSweepTab(const Ui& ui, Box tools, Box body);
void drawGalleryTab(const Ui& ui, Box tools, Box body);
void drawSearchTab(const Ui& ui, Box tools, Box body);
void drawTuneTab(const Ui& ui, Box tools, Box body);
void drawReplayTab(const Ui& ui, Box tools, Box body);

}  // namespace wrn
