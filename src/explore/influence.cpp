#include "explore/influence.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "explore/statistics.hpp"
#include "explore/sweep.hpp"
#include "explore/trials.hpp"
#include "generate/generate.hpp"
#include "parameters/conditions.hpp"

// Each parameter is probed: set to a few values in turn, and measured on the same seeds as the unchanged
// recipe. Those that move a rule's metric by more than chance are then combined greedily.
namespace wrn {
namespace {

/// Each value is tried on as many seeds as this `probeCost` buys, within the bounds below.
constexpr long long kCostPerProbe = 320'000;
constexpr long long kFewestProbeSeeds = 6;
constexpr long long kMostProbeSeeds = 200;
/// A recipe that costs more than this is probed through a smaller one.
constexpr long long kLargestProbedCost = 120'000;
/// A value that raises the cost above this is not tried.
constexpr long long kLargestVariedCost = 4 * kLargestProbedCost;
constexpr int kProbesAlongSlider = 4;

/// How many parameters may be chosen before those that empty or resize the map get their turn.
constexpr size_t kMostGentleChoices = 4;
/// The mean `creditOf` at which the parameters chosen so far suffice.
constexpr double kSufficientCredit = 0.9;

/// `trialCost`, corrected where it is far too low: routed corridors take some three times as long as it says,
/// and a board that starts on the exit above has to make every floor before its own.
long long probeCost(const MapSource& source) {
    // A program has few parameters to probe, so each can have more seeds.
    constexpr long long kPerOutsideMap = 10'000;
    if (source.outside()) return kPerOutsideMap;
    const Recipe& recipe = source.recipe();
    constexpr int kRoutedFactor = 3;
    const int floors = when::kBoard.holds(recipe) && recipe.startOnExit ? recipe.floor : 1;
    return trialCost(recipe) * (when::kRouted.holds(recipe) ? kRoutedFactor : 1) * floors;
}

bool resizesMap(const Parameter& parameter) {
    return parameter.name == "width" || parameter.name == "height" || parameter.name == "map_growth";
}

/// These say which map is wanted, or where it meets the next floor, not what it is like.
bool choosesMap(const Parameter& parameter) {
    return !parameter.ofProgram() &&
           (parameter.name == "generator" || parameter.name == "seed" || parameter.name == "floor" ||
            parameter.name == "contents_seed" || parameter.name == "align_stairs");
}

/// The recipe itself, or a like one that is cheap enough to make a thousand times.
Recipe affordable(Recipe recipe) {
    if (probeCost(recipe) <= kLargestProbedCost) return recipe;
    for (const Parameter& parameter : parameters()) {
        if (!choosesMap(parameter))
            parameter.set(recipe, std::min(parameter.get(recipe), parameter.slider.max));
    }
    // Growth has its effect from a band's second floor on.
    recipe.floor = std::min(recipe.floor, recipe.firstFloor + 1);
    recipe.stairs = {};
    while (probeCost(recipe) > kLargestProbedCost) {
        Recipe smaller = recipe;
        (recipe.width > recipe.height ? smaller.width : smaller.height) /= 2;
        if (findConflict(smaller) || probeCost(smaller) == probeCost(recipe)) break;
        recipe = smaller;
    }
    return recipe;
}

/// One recipe, measured on the sample.
struct Probe {
    MapSource source;
    long long seeds = 0;
    double credit = 0;                        ///< The mean of `creditOf`.
    double floorPercent = 0;                  ///< The mean.
    std::vector<std::vector<double>> values;  ///< By rule, then by seed.
};

/// How far a metric's mean moves between two probes, seed by seed, or 0 if chance would explain it.
double measurableShift(std::span<const double> from, std::span<const double> to) {
    const MeanDifference paired = pairedDifference(from, to);
    if (paired.count < 2) return 0;
    const double shift = std::abs(paired.mean);
    // Some 150 values are tried, so the usual two standard errors would let chance through. This asks for
    // three, and for more of a small sample, much as Student's t does.
    const double errors = 3 + 6. / (paired.count - 1);
    return shift > errors * paired.standardError ? shift : 0;
}

/// What one parameter can do on its own.
struct Influence {
    const Parameter* parameter;
    Probe best;                  ///< At the value that comes nearest to the rules.
    std::vector<double> shifts;  ///< By rule, the largest `measurableShift`.
    double strength = 0;         ///< The largest of those, as a share of the most that any parameter does.
};

class Prober {
public:
    Prober(std::vector<Rule> rules, Cancel cancel) : rules_(std::move(rules)), cancel_(cancel) {}

    /// The probe against which variations of this recipe are measured, on as many seeds as it can afford.
    Probe baseline(const MapSource& source) const {
        return measure({source},
                       std::clamp(kCostPerProbe / probeCost(source), kFewestProbeSeeds, kMostProbeSeeds))[0];
    }

    /// Whether the parameter does best by taking away most of the floor, which no rule asks for. A map of one
    /// room has no loops, but that is seldom what `loops = 0` means.
    bool emptiesMap(const Influence& influence, const Probe& base) const {
        const auto isOfFloor = [&](const Rule& rule) { return &rule.metric() == floorPercent_; };
        return influence.best.floorPercent < base.floorPercent / 2 && std::ranges::none_of(rules_, isOfFloor);
    }

    Influence influenceOf(const Parameter& parameter, const Probe& base) const {
        Influence influence{&parameter, base, std::vector<double>(rules_.size())};
        for (const Probe& probe : measure(variations(base.source, parameter), base.seeds)) {
            if (probe.credit > influence.best.credit) influence.best = probe;
            for (size_t i = 0; i < rules_.size(); ++i) {
                influence.shifts[i] =
                    std::max(influence.shifts[i], measurableShift(base.values[i], probe.values[i]));
            }
        }
        return influence;
    }

    /// Every parameter that measurably moves a metric, the strongest first.
    std::vector<Influence> influences(const Probe& base) const {
        std::vector<Influence> all;
        for (const Parameter* parameter : base.source.parameters()) {
            if (!choosesMap(*parameter)) all.push_back(influenceOf(*parameter, base));
        }
        for (size_t i = 0; i < rules_.size(); ++i) {
            double most = 0;
            for (const Influence& one : all) most = std::max(most, one.shifts[i]);
            if (most == 0) continue;
            for (Influence& one : all) one.strength = std::max(one.strength, one.shifts[i] / most);
        }
        std::erase_if(all, [](const Influence& one) { return one.strength == 0; });
        std::ranges::stable_sort(all, std::greater(), &Influence::strength);
        return all;
    }

private:
    std::vector<Probe> measure(const std::vector<MapSource>& sources, long long seeds) const {
        std::vector<Probe> probes;
        probes.reserve(sources.size());
        for (const MapSource& source : sources)
            probes.push_back({source, seeds, 0, 0, std::vector<std::vector<double>>(rules_.size())});
        const Survey survey{sources, {floorPercent_}, rules_, {seeds}};
        runSurvey(survey, cancel_, [&](const Sample& sample) {
            Probe& probe = probes[sample.variant];
            probe.credit += creditOf(sample, rules_) / static_cast<double>(seeds);
            if (sample.made) probe.floorPercent += sample.values[0] / static_cast<double>(seeds);
            for (size_t i = 0; i < rules_.size(); ++i) probe.values[i].push_back(sample.ruleValues[i]);
            return true;
        });
        cancel_.check();
        return probes;
    }

    /// The recipe at values along the slider, near the present one, and at the rules' own numbers.
    std::vector<MapSource> variations(const MapSource& source, const Parameter& parameter) const {
        const Value now = source.get(parameter);
        const std::vector<Value> spread = valuesAlong(parameter, kProbesAlongSlider);
        std::set<Value> values(spread.begin(), spread.end());
        // A slider that starts far from 0, such as that of a cave's wall share, is one on which a little does
        // much.
        const Range slider = parameter.slider;
        const bool delicate = 3 * slider.min > slider.max;
        const Value step = std::max(parameter.step, delicate ? (slider.max - slider.min) / 15 : now / 3);
        values.insert({parameter.snapped(now - step), parameter.snapped(now + step)});
        for (const Rule& rule : rules_) values.insert(parameter.snapped(std::llround(rule.aim())));
        std::vector<MapSource> sources;
        for (const Value value : values) {
            if (value == now || value < parameter.slider.min || value > parameter.slider.max) continue;
            MapSource varied = source;
            varied.set(parameter, value);
            if (varied.workable() && probeCost(varied) <= kLargestVariedCost) sources.push_back(varied);
        }
        return sources;
    }

    std::vector<Rule> rules_;
    const Metric* floorPercent_ = &metricNamed("floor_percent");
    Cancel cancel_;
};

/// Parameters that bring a recipe toward the rules together, and the recipe that they have reached.
struct Combination {
    std::vector<const Parameter*> parameters;
    Probe reached;

    bool has(const Parameter* parameter) const { return std::ranges::count(parameters, parameter) > 0; }
    bool suffices() const { return reached.credit >= kSufficientCredit; }

    /// Grows to at most `size` parameters, each time by the candidate that gains most on top of the others.
    void extend(std::span<const Influence> candidates, size_t size, const Prober& prober) {
        while (parameters.size() < size && !suffices()) {
            Influence winner{nullptr, reached, {}};
            for (const Influence& alone : candidates) {
                if (has(alone.parameter)) continue;
                Influence onTop = parameters.empty() ? alone : prober.influenceOf(*alone.parameter, reached);
                if (onTop.best.credit > winner.best.credit) winner = std::move(onTop);
            }
            if (winner.parameter == nullptr) return;
            parameters.push_back(winner.parameter);
            reached = prober.baseline(winner.best.source);
        }
    }
};

}  // namespace

std::vector<const Parameter*> influentialParameters(const MapSource& source, std::span<const Rule> rules,
                                                    Cancel cancel) {
    std::vector<Rule> applying = rulesFor(source.recipe(), rules);
    std::erase_if(applying, [&](const Rule& rule) { return !source.meets(rule.metric().applies); });
    if (applying.empty() || !source.workable()) return {};

    const MapSource laid = source.outside() ? source : inBand(source.recipe());
    const MapSource probed = source.outside() ? source : affordable(laid.recipe());
    const Prober prober(std::move(applying), cancel);
    const Probe base = prober.baseline(probed);
    // A user would rather keep the size of the map and most of its floor, so the groups get their turns in
    // this order.
    std::vector<Influence> gentle;
    std::vector<Influence> emptying;
    std::vector<Influence> resizing;
    for (const Influence& one : prober.influences(base)) {
        if (resizesMap(*one.parameter)) {
            resizing.push_back(one);
        } else if (prober.emptiesMap(one, base)) {
            emptying.push_back(one);
        } else {
            gentle.push_back(one);
        }
    }

    Combination chosen{{}, base};
    // The rules' numbers are for the real map, so a smaller one can only tell what moves their metrics.
    if (probed == laid) {
        std::ranges::stable_sort(gentle, std::greater(),
                                 [](const Influence& one) { return one.best.credit; });
        chosen.extend(gentle, kMostGentleChoices, prober);
        chosen.extend(emptying, kMostGentleChoices + 1, prober);
        chosen.extend(resizing, kMaxInfluentialParameters, prober);
    }
    // The places that are left go to those that do most on their own.
    const std::vector<Influence>& drastic = emptying.empty() ? resizing : emptying;
    for (const Influence& one : gentle.empty() ? drastic : gentle) {
        if (chosen.parameters.size() < kMaxInfluentialParameters && !chosen.has(one.parameter))
            chosen.parameters.push_back(one.parameter);
    }
    return chosen.parameters;
}

}  // namespace wrn
