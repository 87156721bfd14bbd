#include "explore/search.hpp"

namespace wrn {

Verdict searchSeeds(const SearchRequest& request, Cancel cancel,
                    const std::function<void(const Sample&, const Verdict&)>& report) {
    Verdict verdict(request.survey.rulesOf(0), request.survey.sources[0]);
    runSurvey(request.survey, cancel, [&](const Sample& sample) {
        verdict.add(sample);
        report(sample, verdict);
        return verdict.passed() < request.limit;
    });
    return verdict;
}

}  // namespace wrn
