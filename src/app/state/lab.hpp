#pragma once

#include "app/state/panes.hpp"
#include "explore/job.hpp"
#include "explore/population.hpp"
#include "explore/search.hpp"
#include "explore/sweep.hpp"
#include "explore/tune.hpp"
#include "image/palette.hpp"

namespace wrn {

enum class Tab : uint8_t { None, Population, Scatter, Sweep, Gallery, Search, Tune, Replay };

struct Matches {
    Recipe recipe;
    std::vector<uint32_t> seeds;
    Verdict verdict;
};

/// Small pictures by recipe. One without pixels stands for a map that could not be made.
using Portraits = std::vector<std::pair<Recipe, Image>>;

/// The work behind the tabs, all of it off the window's thread. Only the open tab's is done.
class Lab {
public:
    explicit Lab(const std::function<void()>& wake);

    Tab tab = Tab::Population;
    const Metric* scatterX = &metricNamed("corridor_tiles");
    const Metric* scatterY = &metricNamed("farthest");
    const Parameter* swept = &parameterNamed("attempts");
    const Metric* sweepMetric = &metricNamed("rooms");  ///< Null for the pass rate.
    const Metric* galleryMetric = &metricNamed("farthest");
    bool highestFirst = false;
    bool starredOnly = false;
    long long searchLimit = 40;
    std::vector<const Parameter*> free;
    Pane tuned;  ///< The pane that `tuning` is about, as it was at the start.

    Job<Survey, Population> population;
    Job<SweepRequest, Sweep> sweep;
    Job<SearchRequest, Matches> search;
    Job<TuneRequest, Tuning> tuning;
    Job<std::vector<Recipe>, Portraits> portraits;

    /// Asks for what the open tab needs. When tuning has finished, its result goes into the document.
    void refresh(Document& document, const Panes& panes, size_t focus);
    bool busy() const;

    /// Throws BadInput.
    void startTuning(const Document& document, const Pane& pane);

private:
    Survey surveyOf(const Document& document, const Panes& panes) const;
    void keepChoicesApplicable(const Panes& panes);
    void followTuning(Document& document, const Panes& panes);

    bool tuningApplied_ = false;
};

}  // namespace wrn
