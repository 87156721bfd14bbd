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
        const std::vector<MapSource> before = survey.sources;
        for (MapSource& source : survey.sources) source.set(*request.parameter, value);
        Sweep::Stop stop{value, {}, {}};
        std::vector<long long> skipped;
        for (size_t variant = 0; variant < survey.sources.size(); ++variant) {
            // A source that the parameter does not reach is measured once, and stands level along the plot.
            const bool level = !sweep.stops.empty() && survey.sources[variant] == before[variant];
            skipped.push_back(level ? survey.seeds.count : 0);
            stop.verdicts.push_back(level ? sweep.stops.back().verdicts[variant]
                                          : Verdict(survey.rulesOf(variant)));
        }
        std::vector<Tally> tallies(survey.sources.size());
        const auto take = [&](const Sample& sample) {
            stop.verdicts[sample.variant].add(sample);
            if (!sample.values.empty()) tallies[sample.variant].add(sample.values[0], sample.seed);
            return true;
        };
        runSurvey(survey, cancel, take, skipped);
        cancel.check();
        for (size_t variant = 0; variant < tallies.size(); ++variant)
            stop.summaries.push_back(skipped[variant] > 0 ? sweep.stops.back().summaries[variant]
                                                          : tallies[variant].summary());
        sweep.stops.push_back(std::move(stop));
        publish(sweep);
    }
}

}  // namespace wrn
