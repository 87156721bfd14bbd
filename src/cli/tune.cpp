#include "explore/tune.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "system/files.hpp"

namespace wrn {

Exit runTune(const Options& options) {
    Document document = options.recipe.document();
    TuneRequest request{document.recipe, document.rules, {}, static_cast<int>(options.threads)};
    for (const std::string& name : split(options.free.value_or(""), ','))
        request.free.push_back(&parameterNamed(name));
    requireTunable(request);
    const double minimum = options.minimumPass();
    const std::optional<std::string> name = options.outputFile();
    if (!name) throw BadInput("tune needs -o FILE for the tuned recipe");
    const std::filesystem::path path = pathOf(*name);
    if (options.readsFrom(path) && !isRecipeFile(path))
        throw BadInput(
            "-o names the map or picture that was read, which a recipe would replace; choose another name");
    if (hasBraces(*name)) say("warning: tune replaces nothing in -o; the braces stay in the name");
    Replacement file(path);

    Tuning result{.recipe = request.recipe};
    try {
        ProgressBar progress;
        tune(request, options.cancel, [&](Tuning tuning) {
            result = std::move(tuning);
            progress.show(static_cast<long long>(100 * result.progress), 100);
        });
    } catch (const Cancelled&) {
        if (result.recipe == request.recipe) throw;
        say("the best recipe so far is saved, without its pass rate");
    }
    const Recipe before = inBand(request.recipe);
    const Overrides changes = differences(before, inBand(result.recipe));
    if (result.finished && result.after.passed() == 0) {
        say(cat("found no setting that passes, so nothing is saved; with the nearest (", changes.label(),
                ") ", result.after.obstacle()));
        return Exit::Unmet;
    }
    document.recipe = result.recipe;
    file.append(documentJson(document));
    file.commit();

    for (const auto& [parameter, value] : changes.settings()) {
        print(cat(parameter->name, ": ", parameter->text(parameter->get(before)), " -> ",
                  parameter->text(value), '\n'));
    }
    if (!result.finished) return Exit::Interrupted;
    print(fmt::format("pass rate: {} -> {} on {} fresh seeds\n", result.before.passText(),
                      result.after.passText(), result.after.count()));
    constexpr double kGoodPassPercent = 90;  // Below it, the user hears what stands in the way.
    if (result.after.passPercent() < std::max(kGoodPassPercent, minimum)) say(result.after.obstacle());
    return result.after.passPercent() < minimum ? Exit::Unmet : Exit::Done;
}

}  // namespace wrn
