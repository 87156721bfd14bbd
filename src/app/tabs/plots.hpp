#pragma once

#include "app/tabs/tabs.hpp"

/// What the tabs that show many maps share.
namespace wrn {

/// A list of the metrics that apply, and then `extra`, which stands for null. Returns the one picked in this
/// frame.
std::optional<const Metric*> pickMetric(const Ui& ui, const std::string& id, Box box, const Metric* current,
                                        const std::optional<Item>& extra = {});
/// The same for one of the lab's choices, which it sets.
void pickLabMetric(const Ui& ui, const std::string& id, Box box, const Metric* Lab::* choice,
                   const std::optional<Item>& extra = {});

/// "seed 7", or the name of a map's file.
std::string shortNameOf(const MapSource& source, uint32_t seed);
/// Shows a sample's map beside the cursor.
void previewMap(const Ui& ui, const MapSource& source, uint32_t seed, const std::string& caption);
/// Puts a seed on show, and the focus on the pane that it was found in.
void openSeed(const Ui& ui, size_t pane, uint32_t seed);

/// The panes as CSV names them.
std::vector<std::string> paneLabels(const Ui& ui);
/// Says how many maps could not be made, if any.
void drawUnmade(Box box, const Population& population);

/// What a tab can save. Both are called only once the user has named a file, so they take the newest numbers.
struct PlotExport {
    const char* name;
    std::function<void(const Ui&, Box)> draw;
    std::function<std::string(const Ui&)> csv;
};

/// The button for the seeds' settings, and the export list, from the right of `tools`.
void drawSeedSettings(const Ui& ui, Box& tools, const std::string& label);
void drawExport(const Ui& ui, Box& tools, const JobProgress& progress, const PlotExport& plot);

/// Draws a tab over the population: its settings, Stop or Restart, the export, and `draw` in the body. The
/// last recipe's numbers are veiled until the new ones come.
void drawPopulationTab(const Ui& ui, Box& tools, Box body, const char* name,
                       void (*draw)(const Ui&, Box, const Population&));

/// Whether work that began then has gone on for long enough to be mentioned. Anything that is shown sooner
/// would flicker during a drag. If not, it asks for a frame at the time when it has.
bool takesNoticeablyLong(JobProgress::Clock::time_point since);

/// Whether the missing result of a job is to be mentioned: it is late, or will not come.
bool isOverdue(const JobProgress& progress);

/// Stop while one of the lab's jobs runs, and Restart if it was stopped before it was complete.
template <class LabJob>
void drawStop(const Ui& ui, Box& tools, LabJob Lab::* job) {
    const auto status = (ui.bench.lab.*job).status();
    if (status.busy && takesNoticeablyLong(status.requested) &&
        linkButton("tabs/stop", tools.cutRight(40), "Stop", Font::Small))
        ui.post([job](Workbench& bench) { (bench.lab.*job).stop(); });
    if (status.stopped && linkButton("tabs/resume", tools.cutRight(56), "Restart", Font::Small))
        ui.post([job](Workbench& bench) { (bench.lab.*job).reset(); });
}

/// The job's result for the recipe on show. Throws BadInput if there is none yet.
template <class Request, class Result>
std::shared_ptr<const Result> currentResult(const Job<Request, Result>& job) {
    const auto status = job.status();
    if (!status.current) throw BadInput("nothing has been measured for this recipe yet");
    return status.result;
}

/// Covers numbers that are not those of the recipe on show, unless the new ones are about to come.
void drawVeil(Box body, const JobProgress& progress);

struct Card {
    uint32_t seed;
    std::string figure{};
    std::string failure{};  ///< The rules that the map breaks, or empty.
};

/// A scrolling grid of maps of the focused pane, to open or star.
void drawCards(const Ui& ui, Box body, const MapSource& source, size_t count,
               const std::function<Card(size_t)>& cardAt);

}  // namespace wrn
