#include "explore/tune.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <set>

#include "core/random.hpp"
#include "core/text.hpp"
#include "explore/sweep.hpp"
#include "explore/trials.hpp"
#include "generate/generate.hpp"
#include "wording/wording.hpp"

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
    Recipe recipe;
    double score = -1;  ///< The mean of `creditOf`, less the penalty for `distanceMoved`.
    Verdict verdict{};
    std::vector<Misses> misses{};  ///< By rule.
};

/// A parameter's value on the recipe's floor.
Value valueIn(const Recipe& recipe, const Parameter& parameter) {
    return parameter.get(inBand(recipe));
}

/// The distance from the user's values, in lengths of a slider.
double distanceMoved(const TuneRequest& request, const Recipe& recipe) {
    double total = 0;
    for (const Parameter* p : request.free)
        total += std::abs(p->shareOf(valueIn(recipe, *p)) - p->shareOf(valueIn(request.recipe, *p)));
    return total;
}

std::vector<Trial> runTrials(const TuneRequest& request, const std::vector<Recipe>& recipes,
                             uint32_t firstSeed, long long seeds, Cancel cancel) {
    Survey survey{recipes, {}, request.rules, {seeds}, request.threads};
    for (Recipe& recipe : survey.recipes) reseed(recipe, recipe.seed + firstSeed);
    std::vector<Trial> trials;
    trials.reserve(recipes.size());
    for (const Recipe& recipe : recipes) {
        trials.push_back({recipe, -kDistancePenalty * distanceMoved(request, recipe), Verdict(request.rules),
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
    std::vector<Recipe> findPeaks(long long costLimit = LLONG_MAX) {
        random_ = Random(1);
        outOfBudget_ = false;
        costLimit_ = LLONG_MAX;  // The user's own recipe is tried whatever it costs.
        best_ = bestOf({request_.recipe});
        costLimit_ = costLimit;
        std::vector<Recipe> peaks{request_.recipe};
        for (int round = 0; round < kRounds; ++round) {
            const Trial peak = climb(round);
            if (outOfBudget_) return {};
            peaks.push_back(peak.recipe);
            if (peak.verdict.passed() == peak.verdict.count()) break;
        }
        return peaks;
    }

    /// Whether some setting comes within reach of every rule. Gives up after a round that gains nothing.
    bool scout() {
        scouting_ = true;
        best_ = bestOf({request_.recipe});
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

    const Trial* trialOf(const Recipe& recipe) const {
        const auto found = std::ranges::find(trials_, recipe, &Trial::recipe);
        return found == trials_.end() ? nullptr : &*found;
    }

    /// Runs the trials that have not been run, or returns false if the budget does not cover them.
    bool tryAll(std::vector<Recipe> recipes) {
        std::erase_if(recipes, [&](const Recipe& recipe) { return trialOf(recipe) != nullptr; });
        for (const Recipe& recipe : recipes) spent_ += seeds_ * trialCost(recipe);
        outOfBudget_ = !anyPassed_ && spent_ > costLimit_;
        if (outOfBudget_) return false;
        for (Trial& trial : runTrials(request_, recipes, kTrainingSeeds, seeds_, cancel_)) {
            // Far from the rules the slope is slight, so the penalty would keep a scout at the user's values.
            if (scouting_) trial.score += kDistancePenalty * distanceMoved(request_, trial.recipe);
            anyPassed_ = anyPassed_ || trial.verdict.passed() > 0;
            cameWithinReach_ = cameWithinReach_ || std::ranges::all_of(trial.misses, &Misses::withinReach);
            trials_.push_back(std::move(trial));
        }
        return true;
    }

    /// The best trial of these recipes. If none can be tried, it is one with a score that loses to all
    /// others.
    Trial bestOf(std::vector<Recipe> recipes) {
        std::erase_if(recipes, [](const Recipe& recipe) { return findConflict(recipe).has_value(); });
        if (recipes.empty() || !tryAll(recipes)) return {request_.recipe};
        std::vector<Trial> trials;
        trials.reserve(recipes.size());
        for (const Recipe& recipe : recipes) trials.push_back(*trialOf(recipe));
        return highest(trials);
    }

    /// Sets one parameter. If it is one end of a range and passes the other, that end follows if it is free.
    /// An end at 0 is switched off, and takes no part in this.
    Recipe withValue(Recipe recipe, const Parameter& moved, Value value) const {
        moved.set(recipe, value);
        for (const Parameter* other : request_.free) {
            const Value theirs = valueIn(recipe, *other);
            if ((moved.upper == other->name && theirs != 0 && theirs < value) ||
                (other->upper == moved.name && value != 0 && theirs > value)) {
                other->set(recipe, value);
            }
        }
        return recipe;
    }

    /// The recipe at each value that one step of a climb tries for this parameter.
    std::vector<Recipe> alternatives(const Recipe& recipe, const Parameter& parameter) const {
        const Value now = valueIn(recipe, parameter);
        const Value usual = std::max(parameter.slider.max, valueIn(request_.recipe, parameter));
        const Value ceiling = std::min(parameter.range.max, kCeilingFactor * usual);
        const std::vector<Value> spread = valuesAlong(parameter, kValuesAlongSlider);
        std::set<Value> values(spread.begin(), spread.end());
        // A scout takes long steps: it tries the ceiling at once, and leaves out the steps of two.
        if (scouting_) {
            values.insert(ceiling);
        } else {
            values.insert({now - 2, now + 2});
        }
        for (const Value step : {Value{1}, now / 10, now / 3}) values.insert({now - step, now + step});
        // A parameter such as `target_rooms` meets a rule only at the rule's own number.
        for (const Rule& rule : request_.rules) values.insert(std::llround(rule.aim()));
        std::vector<Recipe> recipes;
        for (const Value value : values) {
            if (value != now && value >= parameter.range.min && value <= ceiling)
                recipes.push_back(withValue(recipe, parameter, value));
        }
        return recipes;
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
                if (Trial next = bestOf(alternatives(current.recipe, *parameter));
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
    std::vector<Recipe> jumps() {
        constexpr int kSliderSteps = 1000;
        std::vector<Recipe> recipes(kJumps, best_.recipe);
        for (Recipe& recipe : recipes) {
            for (const Parameter* parameter : request_.free) {
                const Value value = parameter->valueAt(1. * random_.below(kSliderSteps + 1) / kSliderSteps);
                if (random_.below(4) > 0) recipe = withValue(recipe, *parameter, value);
            }
        }
        std::erase(recipes, best_.recipe);
        return recipes;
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
        runTrials(request, {request.recipe, chosen.recipe}, kFreshSeeds, kReportingFactor * seeds, cancel);
    return {.recipe = chosen.recipe,
            .progress = 1,
            .finished = true,
            .before = fresh[0].verdict,
            .after = fresh[1].verdict,
            .best = chosen.verdict};
}

}  // namespace

void requireTunable(const TuneRequest& request) {
    const std::vector<Rule> rules = rulesFor(request.recipe, request.rules);
    if (rules.empty()) throw BadInput("tuning needs a rule to aim at");
    if (request.free.empty()) throw BadInput("tuning needs at least one free parameter");
    requireWorkable(request.recipe);
    requireApplies(rules, request.recipe);
    for (const Parameter* parameter : request.free) {
        if (parameter->name == "seed") throw BadInput("the seed cannot be tuned; search finds seeds");
        if (parameter->name == "floor" && request.recipe.design.hasBands())
            throw BadInput("the floor of a recipe with bands cannot be tuned; set it, and tune the others");
        if (!parameter->applies.holds(request.recipe)) {
            throw BadInput(
                cat(parameter->name, " has no effect on this recipe; it is for ", parameter->applies.text()));
        }
    }
}

void tune(const TuneRequest& asked, Cancel cancel, const std::function<void(Tuning)>& publish) {
    requireTunable(asked);
    TuneRequest request = asked;
    request.rules = rulesFor(asked.recipe, asked.rules);
    double furthest = 0;  // A search that resumes goes over its first steps again, which is not shown.
    const HillClimber::Report report = [&](const Trial& best, double progress) {
        furthest = std::max(furthest, progress);
        publish({.recipe = best.recipe, .progress = furthest, .best = best.verdict});
    };
    const long long seeds = std::clamp(kCostPerTrial / trialCost(request.recipe), kFewestSeeds, kMostSeeds);
    HillClimber search(request, seeds, cancel, report);
    std::vector<Recipe> peaks = search.findPeaks(kCostBeforeScouting);
    if (peaks.empty()) {
        // Near misses can lead a search on through ever larger maps. The same search on a few seeds finds
        // out cheaply whether that leads anywhere.
        HillClimber scout(request, kScoutSeeds, cancel, report);
        if (!scout.scout()) return publish(conclude(request, scout.best(), kScoutSeeds, cancel));
        peaks = search.findPeaks();
    }
    // The best on the training seeds is partly the luckiest, so other seeds choose among the peaks.
    const Recipe chosen =
        highest(runTrials(request, peaks, kChoosingSeeds, kChoosingFactor * seeds, cancel)).recipe;
    publish(conclude(request, runTrials(request, {chosen}, kTrainingSeeds, seeds, cancel)[0], seeds, cancel));
}

}  // namespace wrn
