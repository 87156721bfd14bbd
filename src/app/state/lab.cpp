#include "app/state/lab.hpp"

#include "explore/pace.hpp"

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

template <class Row>
bool appliesToAny(const Row& row, const Panes& panes) {
    return std::any_of(panes.shown.begin(), panes.shown.end(),
                       [&](const Pane& pane) { return row.applies.holds(pane.recipe); });
}

}  // namespace

Lab::Lab(const std::function<void()>& wake)
    : population(surveyPopulation, wake), sweep(runSweep, wake), search(findMatches, wake), tuner(wake) {}

Survey Lab::surveyOf(const Document& document, const Panes& panes) const {
    const PopulationView& view = document.view.population;
    Survey survey{{}, {}, document.rules, {view.count, view.chained}};
    for (const Pane& pane : panes.shown) survey.recipes.emplace_back(pane.recipe).seed = view.seed;
    survey.metrics = usualMetrics(survey.recipes);
    std::vector<const Metric*> named = view.metrics;
    for (const Rule& rule : document.rules) named.push_back(&rule.metric());
    named.insert(named.end(), {scatterX, scatterY, galleryMetric});
    for (const Metric* metric : named) {
        if (std::find(survey.metrics.begin(), survey.metrics.end(), metric) == survey.metrics.end())
            survey.metrics.push_back(metric);
    }
    return survey;
}

void Lab::keepChoicesApplicable(const Document& document, const Panes& panes) {
    if (document.rules.empty() && galleryFilter != GalleryFilter::Starred) galleryFilter = GalleryFilter::All;
    for (const Metric** metric : {&scatterX, &scatterY, &sweepMetric, &galleryMetric}) {
        if (*metric != nullptr && !appliesToAny(**metric, panes)) *metric = &metricNamed("floor_percent");
    }
    for (const Parameter& parameter : parameters()) {
        if (!appliesToAny(*swept, panes) && !parameter.stage.empty()) swept = &parameter;
    }
}

void Lab::refresh(Tab tab, const Document& document, const Panes& panes, size_t focus) {
    keepChoicesApplicable(document, panes);
    Survey survey = surveyOf(document, panes);
    if (tab == Tab::Population || tab == Tab::Scatter || tab == Tab::Gallery || editingRule) {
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
        for (Recipe& recipe : survey.recipes) swept->set(recipe, swept->defaultValue());
        survey.metrics.assign(sweepMetric != nullptr ? 1 : 0, sweepMetric);
        sweep.request({survey, swept});
    } else {
        sweep.reset();
    }

    if (tab == Tab::Tune) tuner.suggestFor(panes.shown[focus].recipe, document.rules);
}

bool Lab::busy() const {
    return population.status().busy || sweep.status().busy || search.status().busy ||
           tuner.search().status().busy || tuner.suggesting();
}

}  // namespace wrn
