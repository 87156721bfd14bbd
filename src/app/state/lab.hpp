#pragma once

#include "app/state/room_survey.hpp"
#include "app/state/tab.hpp"
#include "app/state/tuner.hpp"
#include "explore/population.hpp"
#include "explore/search.hpp"
#include "explore/sweep.hpp"

namespace wrn {

/// The seeds that a search has found so far.
struct Matches {
    MapSource source;
    std::vector<uint32_t> seeds;
    Verdict verdict;
};

enum class GalleryFilter : uint8_t { All, Passing, Failing, Starred };

/// The choices made in the tabs, and the work behind them. All of it is done off the window's thread, and
/// only what is on show is done.
class Lab {
public:
    explicit Lab(const std::function<void()>& wake);

    const Metric* scatterX = &metricNamed("corridor_tiles");
    const Metric* scatterY = &metricNamed("farthest");
    const Parameter* swept = &parameterNamed("attempts");
    bool sweptWasPicked = false;                                 ///< Until then it follows the focused pane.
    const Metric* sweepMetric = &metricNamed("corridor_tiles");  ///< Null for the pass rate.
    const Metric* galleryMetric = &metricNamed("farthest");
    bool highestFirst = false;
    GalleryFilter galleryFilter = GalleryFilter::All;
    long long searchLimit = 40;
    bool editingRule = false;  ///< The rule editor shows the population, whichever tab is open.

    Job<Survey, Population> population;
    Job<SweepRequest, Sweep> sweep;
    Job<SearchRequest, Matches> search;
    Job<RoomSurveyRequest, RoomSurvey> roomSurvey;
    Job<Survey, Population> likeness;  ///< Of the pane that rules are being made from.
    Tuner tuner;

    /// Asks for what the open tab needs, and drops the rest.
    void refresh(Tab tab, const Document& document, const Panes& panes, size_t focus, Selection selection);
    /// Measures one pane's population for `likeness`.
    void surveyForRules(const Document& document, const Pane& pane);
    bool busy() const;

private:
    Survey surveyOf(const Document& document, const Panes& panes, const std::vector<Rule>& rules) const;
    void keepChoicesApplicable(const std::vector<Rule>& rules, const Panes& panes, size_t focus);
};

}  // namespace wrn
