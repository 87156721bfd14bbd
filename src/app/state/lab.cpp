#include "app/state/lab.hpp"

#include "explore/pace.hpp"
#include "generate/generate.hpp"
#include "image/raster.hpp"

namespace wrn {
namespace {

/// A frame waits this long for a new population, so that small ones follow a drag without a stale frame.
constexpr std::chrono::milliseconds kPopulationWait{14};

void findMatches(const SearchRequest& request, Cancel cancel, const std::function<void(Matches)>& publish) {
    Matches matches{request.survey.recipes[0], {}, {}};
    Pace pace;
    matches.verdict = searchSeeds(request, cancel, [&](const Sample& sample, const Verdict& verdict) {
        if (sample.passed) matches.seeds.push_back(sample.seed);
        if (pace.due()) publish({matches.recipe, matches.seeds, verdict});
    });
    publish(matches);
}

void paintPortraits(const std::vector<Recipe>& recipes, Cancel cancel,
                    const std::function<void(Portraits)>& publish) {
    Portraits portraits;
    Dungeon map;
    Workspace work;
    Pace pace;
    for (const Recipe& recipe : recipes) {
        portraits.emplace_back(recipe, generate(recipe, map, work, cancel) ? Image() : thumbnail(map, 256));
        if (portraits.size() == recipes.size() || pace.due()) publish(portraits);
    }
}

template <class Row>
bool appliesToAny(const Row& row, const Panes& panes) {
    return std::any_of(panes.shown.begin(), panes.shown.end(),
                       [&](const Pane& pane) { return row.applies.holds(pane.recipe); });
}

}  // namespace

Lab::Lab(const std::function<void()>& wake)
    : population(surveyPopulation, wake),
      sweep(runSweep, wake),
      search(findMatches, wake),
      tuning(tune, wake),
      portraits(paintPortraits, wake) {}

Survey Lab::surveyOf(const Document& document, const Panes& panes) const {
    const PopulationView& view = document.view.population;
    Survey survey{{}, {}, document.rules, {view.count, view.chained}};
    for (const Pane& pane : panes.shown) survey.recipes.emplace_back(pane.recipe).seed = view.seed;
    survey.metrics = usualMetrics(survey.recipes);
    std::vector<const Metric*> named = view.metrics;
    named.insert(named.end(), {scatterX, scatterY, galleryMetric});
    for (const Metric* metric : named) {
        if (std::find(survey.metrics.begin(), survey.metrics.end(), metric) == survey.metrics.end())
            survey.metrics.push_back(metric);
    }
    return survey;
}

void Lab::keepChoicesApplicable(const Panes& panes) {
    for (const Metric** metric : {&scatterX, &scatterY, &sweepMetric, &galleryMetric}) {
        if (*metric != nullptr && !appliesToAny(**metric, panes)) *metric = &metricNamed("floor_percent");
    }
    for (const Parameter& parameter : parameters()) {
        if (!appliesToAny(*swept, panes) && !parameter.stage.empty()) swept = &parameter;
    }
}

void Lab::refresh(Document& document, const Panes& panes, size_t focus) {
    keepChoicesApplicable(panes);
    Survey survey = surveyOf(document, panes);
    if (tab == Tab::Population || tab == Tab::Scatter || tab == Tab::Gallery) {
        if (population.request(survey)) population.await(kPopulationWait, false);
    } else {
        population.reset();
    }

    if (tab == Tab::Search && !document.rules.empty()) {
        search.request(
            {{{survey.recipes[focus]}, {}, survey.rules, {kUsualSearchCount, survey.seeds.chained}},
             searchLimit});
    } else {
        search.reset();
    }

    if (tab == Tab::Sweep) {
        // The swept value is not part of the question, so that picking one on the plot does not start it
        // again.
        for (Recipe& recipe : survey.recipes) swept->field.set(recipe, swept->defaultValue());
        survey.metrics.assign(sweepMetric != nullptr ? 1 : 0, sweepMetric);
        sweep.request({survey, swept});
    } else {
        sweep.reset();
    }
    followTuning(document, panes);
}

void Lab::startTuning(const Document& document, const Pane& pane) {
    TuneRequest request{pane.recipe, document.rules, free};
    std::erase_if(request.free,
                  [&](const Parameter* parameter) { return !parameter->applies.holds(pane.recipe); });
    requireTunable(request);
    tuningApplied_ = false;
    tuned = pane;
    tuning.reset();
    tuning.request(request);
}

void Lab::followTuning(Document& document, const Panes& panes) {
    const std::optional<TuneRequest>& request = tuning.newest();
    if (!request) return;
    const auto found = std::find_if(panes.shown.begin(), panes.shown.end(),
                                    [&](const Pane& pane) { return pane.variant == tuned.variant; });
    if (found == panes.shown.end()) return tuning.reset();
    const Pane& pane = *found;
    const std::shared_ptr<const Tuning> result = tuning.status().result;
    Recipe expected = tuningApplied_ ? result->recipe : request->recipe;
    expected.seed = pane.recipe.seed;
    if (pane.recipe != expected || document.rules != request->rules) return tuning.reset();
    if (tuningApplied_ || !result || !result->finished || result->after.passed() == 0) return;

    const Overrides changes = differences(request->recipe, result->recipe);
    for (const auto& [parameter, value] : changes.settings())
        setInPane(document, pane.variant, *parameter, value);
    tuningApplied_ = true;
}

bool Lab::busy() const {
    return population.status().busy || sweep.status().busy || search.status().busy || tuning.status().busy ||
           portraits.status().busy;
}

}  // namespace wrn
