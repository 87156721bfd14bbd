#include "explore/tune.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/random.hpp"
#include "core/text.hpp"
#include "explore/sweep.hpp"
#include "generate/generate.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

constexpr int kRounds = 6;
constexpr int kMaxPasses = 6;
constexpr int kJumps = 40;
/// Three runs of seeds that cannot overlap, counted from the recipe's own.
constexpr uint32_t kTrainingSeeds = 1U << 29;
constexpr uint32_t kChoosingSeeds = 2U << 29;
constexpr uint32_t kFreshSeeds = 3U << 29;

struct Trial {
    Recipe recipe;
    double score = -1;
    Verdict verdict{};
};

/// Climbs along one parameter at a time. To get off a lesser peak, it jumps to random settings and climbs
/// again.
class Tuner {
public:
    Tuner(const TuneRequest& request, Cancel cancel, const std::function<void(Tuning)>& publish)
        : request_(request),
          cancel_(cancel),
          publish_(publish),
          seeds_(std::clamp(4'000'000 / workEstimate(request.recipe), 10LL, 200LL)) {}

    void run() {
        best_ = bestOf({request_.recipe});
        std::vector<Recipe> peaks{request_.recipe};
        for (; round_ < kRounds; ++round_) {
            const Trial peak = climb(round_ == 0 ? best_ : bestOf(jumps()));
            peaks.push_back(peak.recipe);
            if (peak.verdict.passed() == peak.verdict.count()) break;
        }
        // The best on the training seeds is partly the luckiest, so other seeds choose among the peaks.
        const Recipe chosen = highest(measure(peaks, kChoosingSeeds, 5 * seeds_)).recipe;
        const std::vector<Trial> fresh = measure({request_.recipe, chosen}, kFreshSeeds, 10 * seeds_);
        publish_({chosen, 1, true, fresh[0].verdict, fresh[1].verdict});
    }

private:
    /// The score is the pass rate, plus some credit for near misses so that it has a slope where nothing
    /// passes, less a little for straying from the user's values.
    std::vector<Trial> measure(const std::vector<Recipe>& recipes, uint32_t firstSeed,
                               long long count) const {
        Survey survey{recipes, {}, request_.rules, {count}, request_.threads};
        for (Recipe& recipe : survey.recipes) recipe.seed += firstSeed;
        std::vector<Trial> trials;
        trials.reserve(recipes.size());
        for (const Recipe& recipe : recipes)
            trials.push_back({recipe, -0.004 * strayed(recipe), Verdict(request_.rules)});
        runSurvey(survey, cancel_, [&](const Sample& sample) {
            double miss = 0;
            for (size_t i = 0; i < sample.ruleValues.size(); ++i)
                miss += request_.rules[i].miss(sample.ruleValues[i]);
            trials[sample.variant].score +=
                (sample.passed ? 1 : 0.6 / (1 + 4 * miss)) / static_cast<double>(count);
            trials[sample.variant].verdict.add(sample);
            return true;
        });
        cancel_.check();
        return trials;
    }

    double strayed(const Recipe& recipe) const {
        double total = 0;
        for (const Parameter* p : request_.free)
            total += std::abs(p->shareOf(p->get(recipe)) - p->shareOf(p->get(request_.recipe)));
        return total;
    }

    static Trial highest(const std::vector<Trial>& trials) {
        return *std::max_element(trials.begin(), trials.end(),
                                 [](const Trial& a, const Trial& b) { return a.score < b.score; });
    }

    Trial bestOf(std::vector<Recipe> recipes) const {
        std::erase_if(recipes, [](const Recipe& recipe) { return findConflict(recipe).has_value(); });
        return recipes.empty() ? Trial{request_.recipe} : highest(measure(recipes, kTrainingSeeds, seeds_));
    }

    /// Moving one end of a range past the other takes that along, if it is free too.
    Recipe with(Recipe recipe, const Parameter& moved, Value value) const {
        moved.field.set(recipe, value);
        for (const Parameter* other : request_.free) {
            const Value theirs = other->get(recipe);
            if ((moved.upper == other->name && theirs != 0 && theirs < value) ||
                (other->upper == moved.name && value != 0 && theirs > value)) {
                other->field.set(recipe, value);
            }
        }
        return recipe;
    }

    std::vector<Recipe> alternatives(const Recipe& recipe, const Parameter& parameter) const {
        const Value now = parameter.get(recipe);
        const Value ceiling =
            std::min(parameter.range.max, 4 * std::max(parameter.slider.max, parameter.get(request_.recipe)));
        const std::vector<Value> spread = valuesAlong(parameter, 8);
        std::set<Value> values(spread.begin(), spread.end());
        for (const Value step : {Value{1}, Value{2}, now / 10, now / 3})
            values.insert({now - step, now + step});
        // Many parameters ask for what a metric counts, and a narrow rule would fall between the other
        // values.
        for (const Rule& rule : request_.rules) values.insert(std::llround(rule.aim()));
        std::vector<Recipe> recipes;
        for (const Value value : values) {
            if (value != now && value >= parameter.range.min && value <= ceiling)
                recipes.push_back(with(recipe, parameter, value));
        }
        return recipes;
    }

    Trial climb(Trial at) {
        bool moved = true;
        for (int pass = 0; moved && pass < kMaxPasses; ++pass) {
            moved = false;
            for (const Parameter* parameter : request_.free) {
                if (Trial next = bestOf(alternatives(at.recipe, *parameter)); next.score > at.score) {
                    at = std::move(next);
                    moved = true;
                }
                if (at.score > best_.score) best_ = at;
                publish_({best_.recipe, (round_ + 1. * pass / kMaxPasses) / (kRounds + 1), false, {}, {}});
            }
        }
        return at;
    }

    std::vector<Recipe> jumps() {
        std::vector<Recipe> recipes(kJumps, best_.recipe);
        for (Recipe& recipe : recipes) {
            for (const Parameter* parameter : request_.free) {
                const Value value = parameter->valueAt(random_.below(1001) / 1000.);
                if (random_.below(4) > 0) recipe = with(recipe, *parameter, value);
            }
        }
        std::erase(recipes, best_.recipe);
        return recipes;
    }

    const TuneRequest& request_;
    Cancel cancel_;
    const std::function<void(Tuning)>& publish_;
    long long seeds_;
    Random random_{1};
    Trial best_;
    int round_ = 0;
};

}  // namespace

void requireTunable(const TuneRequest& request) {
    if (request.rules.empty()) throw BadInput("tuning needs a rule to aim at");
    if (request.free.empty()) throw BadInput("tuning needs at least one free parameter");
    requireWorkable(request.recipe);
    requireApplies(request.rules, request.recipe);
    for (const Parameter* parameter : request.free) {
        if (parameter->name == "seed") throw BadInput("the seed cannot be tuned; search finds seeds");
        if (!parameter->applies.holds(request.recipe)) {
            throw BadInput(
                cat(parameter->name, " has no effect on this recipe; it is for ", parameter->applies.text()));
        }
    }
}

void tune(const TuneRequest& request, Cancel cancel, const std::function<void(Tuning)>& publish) {
    requireTunable(request);
    Tuner(request, cancel, publish).run();
}

}  // namespace wrn
