#include "explore/search.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "system/files.hpp"
#include "wording/wording.hpp"

namespace wrn {

Exit runSearch(const Options& options) {
    const Document document = options.recipe.document();
    const std::vector<Rule> rules = rulesFor(document.recipe, document.rules);
    if (rules.empty()) throw BadInput("search needs a rule, such as --rule 'rooms >= 18'");
    requireWorkable(document.recipe);
    requireApplies(rules, document.recipe);
    const Survey survey{{document.recipe},
                        {},
                        document.rules,
                        {options.countOr(kUsualSearchCount)},
                        static_cast<int>(options.threads)};

    ProgressBar progress;
    const Verdict verdict =
        searchSeeds({survey, options.limit}, options.cancel, [&](const Sample& sample, const Verdict&) {
            if (sample.passed) {
                progress.clear();
                print(cat(sample.seed, '\n'));
            }
            progress.show(sample.index + 1, survey.seeds.count);
        });
    progress.clear();
    if (options.cancel.requested()) return Exit::Interrupted;
    if (verdict.passed() == 0) say(cat("no seed matches; ", verdict.obstacle()));
    return verdict.passed() > 0 ? Exit::Done : Exit::Unmet;
}

}  // namespace wrn
