#include "explore/sweep.hpp"

#include <algorithm>

namespace wrn {

std::vector<Value> valuesAlong(const Parameter& parameter, int most) {
    std::vector<Value> values(most);
    for (int i = 0; i < most; ++i) values[i] = parameter.valueAt(static_cast<double>(i) / (most - 1));
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

void runSweep(const SweepRequest& request, Cancel cancel, const std::function<void(Sweep)>& publish) {
    constexpr int kMostStops = 25;  // Enough for a smooth curve. Each costs a whole survey.
    Sweep sweep{request, {}};
    Survey survey = request.survey;
    for (const Value value : valuesAlong(*request.parameter, kMostStops)) {
        for (Recipe& recipe : survey.recipes) request.parameter->set(recipe, value);
        Sweep::Stop stop{value, {}, {}};
        for (size_t variant = 0; variant < survey.recipes.size(); ++variant)
            stop.verdicts.emplace_back(survey.rulesOf(variant));
        std::vector<Tally> tallies(survey.recipes.size());
        runSurvey(survey, cancel, [&](const Sample& sample) {
            stop.verdicts[sample.variant].add(sample);
            if (!sample.values.empty()) tallies[sample.variant].add(sample.values[0], sample.seed);
            return true;
        });
        cancel.check();
        for (const Tally& tally : tallies) stop.summaries.push_back(tally.summary());
        sweep.stops.push_back(std::move(stop));
        publish(sweep);
    }
}

}  // namespace wrn
