#include "app/state/lab.hpp"

#include "app/state/band_edits.hpp"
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

/// `floor`, with a slider that ends where the dungeon's bands do, so that a sweep shows the whole curve.
const Parameter& floorsDownTo(int last) {
    static const std::vector<Parameter> table = [] {
        std::vector<Parameter> rows(kMaxFloor + 1, parameterNamed("floor"));
        for (int floor = 1; floor <= kMaxFloor; ++floor) rows[floor].slider.max = floor;
        return rows;
    }();
    return table[last];
}

}  // namespace

Lab::Lab(const std::function<void()>& wake)
    : population(surveyPopulation, wake),
      sweep(runSweep, wake),
      search(findMatches, wake),
      roomSurvey(surveyRoom, wake),
      tuner(wake) {}

Survey Lab::surveyOf(const Document& document, const Panes& panes, const std::vector<Rule>& rules) const {
    const PopulationView& view = document.view.population;
    Survey survey{{}, {}, rules, {view.count, view.chained}};
    for (const Pane& pane : panes.shown) survey.recipes.push_back(withSeed(pane.recipe, view.seed));
    survey.metrics = usualMetrics(survey.recipes);
    std::vector<const Metric*> named = view.metrics;
    for (const Rule& rule : rules) named.push_back(&rule.metric());
    named.insert(named.end(), {scatterX, scatterY, galleryMetric});
    for (const Metric* metric : named) {
        if (std::find(survey.metrics.begin(), survey.metrics.end(), metric) == survey.metrics.end())
            survey.metrics.push_back(metric);
    }
    return survey;
}

void Lab::keepChoicesApplicable(const std::vector<Rule>& rules, const Panes& panes) {
    if (rules.empty() && galleryFilter != GalleryFilter::Starred) galleryFilter = GalleryFilter::All;
    for (const Metric** metric : {&scatterX, &scatterY, &sweepMetric, &galleryMetric}) {
        if (*metric != nullptr && !appliesToAny(**metric, panes)) *metric = &metricNamed("floor_percent");
    }
    for (const Parameter& parameter : parameters()) {
        if (!appliesToAny(*swept, panes) && !parameter.stage.empty()) swept = &parameter;
    }
}

void Lab::refresh(Tab tab, const Document& document, const Panes& panes, size_t focus, Selection selection) {
    const std::vector<Rule> rules = rulesFor(panes.shown[focus].recipe, document.rules);
    keepChoicesApplicable(rules, panes);
    Survey survey = surveyOf(document, panes, rules);

    if (tab == Tab::Rooms &&
        (selection.kind == Selection::Kind::Special || selection.kind == Selection::Kind::Pin ||
         selection.kind == Selection::Kind::FlowRoom)) {
        roomSurvey.request({survey.recipes[focus], survey.seeds, selection});
    } else {
        roomSurvey.reset();
    }

    if (tab == Tab::Population || tab == Tab::Scatter || tab == Tab::Gallery || editingRule) {
        if (population.request(survey)) population.await(kPopulationWait, false);
    } else {
        population.reset();
    }

    if (tab == Tab::Search && !rules.empty()) {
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
        const bool throughBands = swept->name == "floor" && document.recipe.design.hasBands();
        if (throughBands) survey.rules = document.rules;
        sweep.request({survey, throughBands ? &floorsDownTo(lastListedFloor(survey.recipes[0])) : swept});
    } else {
        sweep.reset();
    }

    if (tab == Tab::Tune) tuner.suggestFor(panes.shown[focus].recipe, rules);
}

bool Lab::busy() const {
    return population.status().busy || sweep.status().busy || search.status().busy ||
           roomSurvey.status().busy || tuner.search().status().busy || tuner.suggesting();
}

}  // namespace wrn
