#include "explore/search.hpp"

#include "cli/input.hpp"
#include "core/text.hpp"
#include "system/files.hpp"

namespace wrn {

Exit runSearch(const Options& options) {
    const Subjects subjects = subjectsOf(options);
    const MapSource& source = subjects.source;
    const Survey survey{{source},
                        {},
                        subjects.document.rules,
                        {subjects.count(options, kUsualSearchCount)},
                        static_cast<int>(options.threads)};
    if (survey.rulesOf(0).empty()) throw BadInput("search needs a rule, such as --rule 'rooms >= 18'");
    source.requireUsable(survey.rules);

    ProgressBar progress;
    const Verdict verdict =
        searchSeeds({survey, options.limit}, options.cancel, [&](const Sample& sample, const Verdict&) {
            reportBadFile(source, sample, progress);
            if (sample.passed) {
                progress.clear();
                print(cat(source.isFiles() ? source.nameOf(sample.seed) : cat(sample.seed), '\n'));
            }
            progress.show(sample.index + 1, survey.seeds.count);
        });
    progress.clear();
    if (options.cancel.requested()) return Exit::Interrupted;
    if (verdict.passed() == 0)
        say(cat("no ", source.isFiles() ? "map" : "seed", " matches; ", verdict.obstacle()));
    return verdict.passed() > 0 ? Exit::Done : Exit::Unmet;
}

}  // namespace wrn
