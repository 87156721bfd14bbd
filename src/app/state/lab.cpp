#include "app/state/lab.hpp"

#include "app/state/band_edits.hpp"
#include "explore/pace.hpp"

namespace wrn {
namespace {

/// A frame waits this long for the first results of a population, so that they follow a drag without a stale
/// frame.
constexpr std::chrono::milliseconds kPopulationWait{14};

void findMatches(const SearchRequest& request, Cancel cancel, const std::function<void(Matches)>& publish) {
    Matches matches{request.survey.sources[0], {}, {}};
    Pace pace;
    matches.verdict = searchSeeds(request, cancel, [&](const Sample& sample, const Verdict& verdict) {
        if (sample.passed) matches.seeds.push_back(sample.seed);
        if (pace.due()) publish({matches.source, matches.seeds, verdict});
    });
    publish(matches);
}

bool appliesToAny(const Metric& metric, const Panes& panes) {
    return std::ranges::any_of(panes.shown,
                               [&](const Pane& pane) { return pane.source.meets(metric.applies); });
}

bool appliesToAny(const Parameter& parameter, const Panes& panes) {
    return std::ranges::any_of(panes.shown, [&](const Pane& pane) { return pane.source.has(parameter); });
}

/// Files that have no map with the number of the first seed are measured from their first.
MapSource populationOf(const Pane& pane, const PopulationView& view) {
    const MapSource source = pane.source.withSeed(view.seed);
    const bool lacksMap = source.isFiles() && (view.seed < kFirstMapNumber || source.mapsLeft() == 0);
    return lacksMap ? source.withSeed(kFirstMapNumber) : source;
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
    : population(PopulationSurveyor(), wake),
      sweep(runSweep, wake),
      search(findMatches, wake),
      roomSurvey(surveyRoom, wake),
      likeness(PopulationSurveyor(), wake),
      tuner(wake) {}

Survey Lab::surveyOf(const Document& document, const Panes& panes, const std::vector<Rule>& rules) const {
    const PopulationView& view = document.view.population;
    Survey survey{{}, {}, rules, {view.count, view.chained}};
    for (const Pane& pane : panes.shown) survey.sources.push_back(populationOf(pane, view));
    survey.metrics = usualMetrics(survey.sources);
    std::vector<const Metric*> named = view.metrics;
    for (const Rule& rule : rules) named.push_back(&rule.metric());
    named.insert(named.end(), {scatterX, scatterY, galleryMetric});
    for (const Metric* metric : named) {
        if (std::find(survey.metrics.begin(), survey.metrics.end(), metric) == survey.metrics.end())
            survey.metrics.push_back(metric);
    }
    return survey;
}

void Lab::surveyForRules(const Document& document, const Pane& pane) {
    const PopulationView& view = document.view.population;
    const std::vector sources{populationOf(pane, view)};
    likeness.request({sources, usualMetrics(sources), {}, {view.count}});
}

void Lab::keepChoicesApplicable(const std::vector<Rule>& rules, const Panes& panes, size_t focus) {
    if (rules.empty() && galleryFilter != GalleryFilter::Starred) galleryFilter = GalleryFilter::All;
    for (const Metric** metric : {&scatterX, &scatterY, &sweepMetric, &galleryMetric}) {
        if (*metric != nullptr && !appliesToAny(**metric, panes)) *metric = &metricNamed("floor_percent");
    }
    for (const Parameter* parameter : panes.shown[focus].source.parameters()) {
        const bool suits =
            sweptWasPicked ? appliesToAny(*swept, panes) : panes.shown[focus].source.has(*swept);
        if (!suits && !parameter->stage.empty()) swept = parameter;
    }
}

void Lab::refresh(Tab tab, const Document& document, const Panes& panes, size_t focus, Selection selection) {
    const std::vector<Rule> rules = rulesFor(panes.shown[focus].recipe, document.rules);
    keepChoicesApplicable(rules, panes, focus);
    Survey survey = surveyOf(document, panes, rules);

    if (tab == Tab::Rooms &&
        (selection.kind == Selection::Kind::Special || selection.kind == Selection::Kind::Pin ||
         selection.kind == Selection::Kind::FlowRoom)) {
        roomSurvey.request({survey.sources[focus].recipe(), survey.seeds, selection});
    } else {
        roomSurvey.reset();
    }

    if (tab == Tab::Population || tab == Tab::Scatter || tab == Tab::Gallery || editingRule) {
        if (population.request(survey)) population.await(kPopulationWait, true);
    } else {
        population.reset();
    }

    if (tab == Tab::Search && !rules.empty()) {
        search.request(
            {{{survey.sources[focus]}, {}, survey.rules, {kUsualSearchCount, survey.seeds.chained}},
             searchLimit});
    } else {
        search.reset();
    }

    if (tab == Tab::Sweep && appliesToAny(*swept, panes)) {
        // The swept value is not part of the question, so that picking one on the plot does not start it
        // again.
        for (MapSource& source : survey.sources) source.set(*swept, swept->defaultValue());
        survey.metrics.assign(sweepMetric != nullptr ? 1 : 0, sweepMetric);
        const bool throughBands = swept == &parameterNamed("floor") && document.recipe.design.hasBands();
        if (throughBands) survey.rules = document.rules;
        sweep.request({survey, throughBands ? &floorsDownTo(lastListedFloor(document.recipe)) : swept});
    } else {
        sweep.reset();
    }

    if (tab == Tab::Tune) tuner.suggestFor(panes.shown[focus].source, rules);
}

bool Lab::busy() const {
    return population.status().busy || sweep.status().busy || search.status().busy ||
           roomSurvey.status().busy || likeness.status().busy || tuner.search().status().busy ||
           tuner.suggesting();
}

}  // namespace wrn
