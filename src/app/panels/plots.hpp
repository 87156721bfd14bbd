#pragma once

#include "app/panels/tabs.hpp"

/// What the tabs that show many maps share.
namespace wrn {

/// A rectangle of the screen that stands for ranges of two values.
struct Axes {
    Box box;
    double left, right, bottom, top;

    float x(double value) const { return box.point(real((value - left) / (right - left)), 0).x; }
    float y(double value) const { return box.point(0, real((top - value) / (top - bottom))).y; }
};

/// Widens the ranges a little, makes room for labels, and draws them with a grid. `xTicks` false leaves the
/// horizontal axis to the caller.
Axes drawAxes(Box box, double left, double right, double bottom, double top, bool xTicks = true);

/// A list of the metrics that apply, and then `extra`, which stands for null. Returns whether one was picked.
bool pickMetric(Ui& ui, const std::string& id, Box box, const Metric*& metric, const char* extra = nullptr);

/// Shows a sample's map beside the cursor.
void previewMap(Ui& ui, const Recipe& recipe, uint32_t seed, const std::string& caption);
/// Puts a seed on show, and the focus on the pane that it was found in.
void openSeed(Ui& ui, size_t pane, uint32_t seed);

/// The panes as CSV names them.
std::vector<std::string> paneLabels(const Ui& ui);
/// Says how many maps could not be made, if any.
void drawUnmade(Box box, const Population& population);

/// What a tab can save.
struct PlotExport {
    const char* name;
    std::function<void(Box)> draw;
    std::function<std::string()> csv;
};

/// The button for the seeds' settings, and the export list, from the right of `tools`.
void drawSeedSettings(Ui& ui, Box& tools, const std::string& label);
void drawExport(Ui& ui, Box& tools, const PlotExport& plot);

/// Draws a tab over the population: its settings, Stop or Resume, the export, and `draw` in the body. The
/// last recipe's numbers are veiled until the new ones come.
void drawPopulationTab(Ui& ui, Box& tools, Box body, const char* name,
                       void (*draw)(Ui&, Box, const Population&));

/// Stop while a job runs, and Resume if it was stopped before it was complete.
template <class Request, class Result>
void drawStop(Box& tools, Job<Request, Result>& job) {
    const auto status = job.status();
    if (status.busy && linkButton("tabs/stop", tools.cutRight(40), "Stop", Font::Small)) job.stop();
    if (status.stopped && linkButton("tabs/resume", tools.cutRight(56), "Restart", Font::Small)) job.reset();
}

/// Covers numbers that are not those of the recipe on show.
void drawVeil(Box body, bool stopped, const std::string& error);

struct Card {
    uint32_t seed;
    std::string figure{};
    bool passed = true;
};

/// A scrolling grid of maps of the focused pane, to open or star.
void drawCards(Ui& ui, Box body, const Recipe& recipe, size_t count,
               const std::function<Card(size_t)>& cardAt);

}  // namespace wrn
