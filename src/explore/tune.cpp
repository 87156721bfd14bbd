#include "explore/tune.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <set>

#include "core/random.hpp"
#include "core/text.hpp"
#include "explore/sweep.hpp"
#include "explore/trials.hpp"

// Tuning is hill climbing with random restarts. A trial measures one recipe on a fixed run of seeds. When
// nothing has passed for a while, a scout (the same search, on very few seeds) finds out whether going on can
// lead anywhere.
namespace wrn {
namespace {

/// A search is rounds of climbing, and a climb is passes over the free parameters.
constexpr int kRounds = 6;
constexpr int kMaxPasses = 6;
/// Each round after the first starts from the best of this many random settings.
constexpr int kJumps = 40;
/// Values that a step of a climb tries along the slider, besides those near the present one.
constexpr int kValuesAlongSlider = 8;
/// A value may grow to this many times its slider's end, or the user's own value if that is higher.
constexpr int kCeilingFactor = 4;
/// What moving a parameter by its whole slider takes off the score: enough to break ties, and little more.
constexpr double kDistancePenalty = 0.004;

/// A trial takes as many seeds as this `trialCost` buys, within the bounds below.
constexpr long long kCostPerTrial = 4'000'000;
constexpr long long kFewestSeeds = 10;
constexpr long long kMostSeeds = 200;
/// Choosing among the peaks and reporting are done once, so they can afford larger samples than a trial.
constexpr long long kChoosingFactor = 5;
constexpr long long kReportingFactor = 10;

/// The `trialCost` that a search spends without one passing map before a scout is sent: about a second.
constexpr long long kCostBeforeScouting = 300'000'000;
constexpr long long kScoutSeeds = 3;
/// A scout's round that raises the score by less than this has gained nothing.
constexpr double kLeastGain = 0.005;

/// Three runs of seeds that cannot overlap, counted from the recipe's own.
constexpr uint32_t kTrainingSeeds = 1U << 29;
constexpr uint32_t kChoosingSeeds = 2U << 29;
constexpr uint32_t kFreshSeeds = 3U << 29;

/// How far the maps of one trial were from one rule.
struct Misses {
    double least = HUGE_VAL;
    double most = 0;

    void add(double miss) {
        if (std::isinf(miss)) return;
        least = std::min(least, miss);
        most = std::max(most, miss);
    }
    /// Whether luckier seeds might pass: the gap is at most twice the spread among these.
    bool withinReach() const { return least <= 2 * (most - least); }
};

/// One recipe, measured over a run of seeds.
struct Trial {
    MapSource source;
    double score = -1;  ///< The mean of `creditOf`, less the penalty for `distanceMoved`.
    Verdict verdict{};
    std::vector<Misses> misses{};  ///< By rule.
};

/// The distance from the user's values, in lengths of a slider.
double distanceMoved(const TuneRequest& request, const MapSource& source) {
    double total = 0;
    for (const Parameter* p : request.free)
        total += std::abs(p->shareOf(source.get(*p)) - p->shareOf(request.source.get(*p)));
    return total;
}

std::vector<Trial> runTrials(const TuneRequest& request, const std::vector<MapSource>& sources,
                             uint32_t firstSeed, long long seeds, Cancel cancel) {
    Survey survey{sources, {}, request.rules, {seeds}, request.threads};
    for (MapSource& source : survey.sources) source.reseed(source.seed() + firstSeed);
    std::vector<Trial> trials;
    trials.reserve(sources.size());
    for (const MapSource& source : sources) {
        trials.push_back({source, -kDistancePenalty * distanceMoved(request, source), Verdict(request.rules),
                          std::vector<Misses>(request.rules.size())});
    }
    runSurvey(survey, cancel, [&](const Sample& sample) {
        Trial& trial = trials[sample.variant];
        trial.score += creditOf(sample, request.rules) / static_cast<double>(seeds);
        trial.verdict.add(sample);
        for (size_t i = 0; i < request.rules.size(); ++i)
            trial.misses[i].add(request.rules[i].miss(sample.ruleValues[i]));
        return true;
    });
    cancel.check();
    return trials;
}

/// The first of those with the highest score.
Trial highest(const std::vector<Trial>& trials) {
    return *std::ranges::max_element(trials, {}, &Trial::score);
}

/// Climbs along one parameter at a time. To get off a lesser peak, it jumps to random settings and climbs
/// again. It remembers its trials, so that running it a second time costs only what is new.
class HillClimber {
public:
    /// Hears of the best trial so far, and of the progress from 0 to 1.
    using Report = std::function<void(const Trial&, double)>;

    HillClimber(const TuneRequest& request, long long seeds, Cancel cancel, Report report)
        : request_(request), seeds_(seeds), cancel_(cancel), report_(std::move(report)) {}

    /// The user's recipe and the peak of each round. Empty if it would have to spend more than `costLimit`
    /// before any map has passed.
    std::vector<MapSource> findPeaks(long long costLimit = LLONG_MAX) {
        random_ = Random(1);
        outOfBudget_ = false;
        costLimit_ = LLONG_MAX;  // The user's own recipe is tried whatever it costs.
        best_ = bestOf({request_.source});
        costLimit_ = costLimit;
        std::vector<MapSource> peaks{request_.source};
        for (int round = 0; round < kRounds; ++round) {
            const Trial peak = climb(round);
            if (outOfBudget_) return {};
            peaks.push_back(peak.source);
            if (peak.verdict.passed() == peak.verdict.count()) break;
        }
        return peaks;
    }

    /// Whether some setting comes within reach of every rule. Gives up after a round that gains nothing.
    bool scout() {
        scouting_ = true;
        best_ = bestOf({request_.source});
        for (int round = 0; round < kRounds && !cameWithinReach_; ++round) {
            const double before = best_.score;
            climb(round);
            if (round > 0 && best_.score < before + kLeastGain) break;
        }
        return cameWithinReach_;
    }

    const Trial& best() const { return best_; }

private:
    bool interrupted() const { return outOfBudget_ || (scouting_ && cameWithinReach_); }

    const Trial* trialOf(const MapSource& source) const {
        const auto found = std::ranges::find(trials_, source, &Trial::source);
        return found == trials_.end() ? nullptr : &*found;
    }

    /// Runs the trials that have not been run, or returns false if the budget does not cover them.
    bool tryAll(std::vector<MapSource> sources) {
        std::erase_if(sources, [&](const MapSource& source) { return trialOf(source) != nullptr; });
        for (const MapSource& source : sources) spent_ += seeds_ * trialCost(source);
        outOfBudget_ = !anyPassed_ && spent_ > costLimit_;
        if (outOfBudget_) return false;
        for (Trial& trial : runTrials(request_, sources, kTrainingSeeds, seeds_, cancel_)) {
            // Far from the rules the slope is slight, so the penalty would keep a scout at the user's values.
            if (scouting_) trial.score += kDistancePenalty * distanceMoved(request_, trial.source);
            anyPassed_ = anyPassed_ || trial.verdict.passed() > 0;
            cameWithinReach_ = cameWithinReach_ || std::ranges::all_of(trial.misses, &Misses::withinReach);
            trials_.push_back(std::move(trial));
        }
        return true;
    }

    /// The best trial of these recipes. If none can be tried, it is one with a score that loses to all
    /// others.
    Trial bestOf(std::vector<MapSource> sources) {
        std::erase_if(sources, [](const MapSource& source) { return !source.workable(); });
        if (sources.empty() || !tryAll(sources)) return {request_.source};
        std::vector<Trial> trials;
        trials.reserve(sources.size());
        for (const MapSource& source : sources) trials.push_back(*trialOf(source));
        return highest(trials);
    }

    /// Sets one parameter. If it is one end of a range and passes the other, that end follows if it is free.
    /// An end at 0 is switched off, and takes no part in this.
    MapSource withValue(MapSource source, const Parameter& moved, Value value) const {
        source.set(moved, value);
        for (const Parameter* other : request_.free) {
            const Value theirs = source.get(*other);
            if ((moved.upper == other->name && theirs != 0 && theirs < value) ||
                (other->upper == moved.name && value != 0 && theirs > value)) {
                source.set(*other, value);
            }
        }
        return source;
    }

    /// The recipe at each value that one step of a climb tries for this parameter.
    std::vector<MapSource> alternatives(const MapSource& source, const Parameter& parameter) const {
        const Value now = source.get(parameter);
        const Value usual = std::max(parameter.slider.max, request_.source.get(parameter));
        const Value ceiling = parameter.ofProgram() ? parameter.range.max
                                                    : std::min(parameter.range.max, kCeilingFactor * usual);
        const std::vector<Value> spread = valuesAlong(parameter, kValuesAlongSlider);
        std::set<Value> values(spread.begin(), spread.end());
        // A scout takes long steps: it tries the ceiling at once, and leaves out the steps of two.
        if (scouting_) {
            values.insert(parameter.snapped(ceiling));
        } else {
            values.insert({now - 2 * parameter.step, now + 2 * parameter.step});
        }
        for (const Value step : {parameter.step, now / 10, now / 3})
            values.insert({parameter.snapped(now - step), parameter.snapped(now + step)});
        // A parameter such as `target_rooms` meets a rule only at the rule's own number.
        for (const Rule& rule : request_.rules) values.insert(parameter.snapped(std::llround(rule.aim())));
        std::vector<MapSource> sources;
        for (const Value value : values) {
            if (value != now && value >= parameter.range.min && value <= ceiling)
                sources.push_back(withValue(source, parameter, value));
        }
        return sources;
    }

    /// Climbs until no parameter gains, and returns the peak. The first round starts from the user's recipe,
    /// and the others from a random jump.
    Trial climb(int round) {
        Trial current = round == 0 ? best_ : bestOf(jumps());
        bool moved = true;
        for (int pass = 0; moved && pass < kMaxPasses; ++pass) {
            moved = false;
            for (const Parameter* parameter : request_.free) {
                if (interrupted()) return current;
                if (Trial next = bestOf(alternatives(current.source, *parameter));
                    next.score > current.score) {
                    current = std::move(next);
                    moved = true;
                }
                if (current.score > best_.score) best_ = current;
                // Choosing among the peaks and reporting count as one more round.
                report_(best_, (round + 1. * pass / kMaxPasses) / (kRounds + 1));
            }
        }
        return current;
    }

    /// Each is the best recipe with about three in four of the free parameters drawn anew.
    std::vector<MapSource> jumps() {
        constexpr int kSliderSteps = 1000;
        std::vector<MapSource> sources(kJumps, best_.source);
        for (MapSource& source : sources) {
            for (const Parameter* parameter : request_.free) {
                const Value value = parameter->valueAt(1. * random_.below(kSliderSteps + 1) / kSliderSteps);
                if (random_.below(4) > 0) source = withValue(source, *parameter, value);
            }
        }
        std::erase(sources, best_.source);
        return sources;
    }

    const TuneRequest& request_;
    long long seeds_;
    Cancel cancel_;
    Report report_;
    Random random_{1};
    std::vector<Trial> trials_;
    Trial best_;
    long long spent_ = 0;
    long long costLimit_ = LLONG_MAX;
    bool outOfBudget_ = false;
    bool anyPassed_ = false;
    bool scouting_ = false;
    bool cameWithinReach_ = false;
};

/// The finished tuning: the user's recipe and the chosen one, on seeds that played no part in the choice.
Tuning conclude(const TuneRequest& request, const Trial& chosen, long long seeds, Cancel cancel) {
    const std::vector<Trial> fresh =
        runTrials(request, {request.source, chosen.source}, kFreshSeeds, kReportingFactor * seeds, cancel);
    return {.source = chosen.source,
            .progress = 1,
            .finished = true,
            .before = fresh[0].verdict,
            .after = fresh[1].verdict,
            .best = chosen.verdict};
}

}  // namespace

void requireTunable(const TuneRequest& request) {
    const MapSource& source = request.source;
    if (rulesFor(source.recipe(), request.rules).empty()) throw BadInput("tuning needs a rule to aim at");
    if (request.free.empty()) throw BadInput("tuning needs at least one free parameter");
    source.requireUsable(request.rules);
    for (const Parameter* parameter : request.free) {
        if (parameter->name == "seed") throw BadInput("the seed cannot be tuned; search finds seeds");
        if (parameter->name == "floor" && source.recipe().design.hasBands())
            throw BadInput("the floor of a recipe with bands cannot be tuned; set it, and tune the others");
        if (!source.has(*parameter)) {
            throw BadInput(
                cat(parameter->name, " has no effect on this recipe; it is for ", parameter->applies.text()));
        }
    }
}

void tune(const TuneRequest& asked, Cancel cancel, const std::function<void(Tuning)>& publish) {
    requireTunable(asked);
    TuneRequest request = asked;
    request.rules = rulesFor(asked.source.recipe(), asked.rules);
    double furthest = 0;  // A search that resumes goes over its first steps again, which is not shown.
    const HillClimber::Report report = [&](const Trial& best, double progress) {
        furthest = std::max(furthest, progress);
        publish({.source = best.source, .progress = furthest, .best = best.verdict});
    };
    const long long seeds = std::clamp(kCostPerTrial / trialCost(request.source), kFewestSeeds, kMostSeeds);
    HillClimber search(request, seeds, cancel, report);
    std::vector<MapSource> peaks = search.findPeaks(kCostBeforeScouting);
    if (peaks.empty()) {
        // Near misses can lead a search on through ever larger maps. The same search on a few seeds finds
        // out cheaply whether that leads anywhere.
        HillClimber scout(request, kScoutSeeds, cancel, report);
        if (!scout.scout()) return publish(conclude(request, scout.best(), kScoutSeeds, cancel));
        peaks = search.findPeaks();
    }
    // The best on the training seeds is partly the luckiest, so other seeds choose among the peaks.
    const MapSource chosen =
        highest(runTrials(request, peaks, kChoosingSeeds, kChoosingFactor * seeds, cancel)).source;
    publish(conclude(request, runTrials(request, {chosen}, kTrainingSeeds, seeds, cancel)[0], seeds, cancel));
}

}  // namespace wrn
