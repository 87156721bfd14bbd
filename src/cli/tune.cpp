#include "explore/tune.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/input.hpp"
#include "core/text.hpp"
#include "explore/influence.hpp"
#include "explore/likeness.hpp"
#include "import/recipe_file.hpp"
#include "sources/map_files.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

/// Measures the maps of `--like`, and makes a rule of each metric. They replace the rules on those metrics.
void addRulesLike(const Options& options, Subjects& subjects) {
    Survey survey{{}, {}, {}, {kMaxSeedCount}, static_cast<int>(options.threads)};
    for (const std::string& name : split(options.metrics.value_or(""), ','))
        survey.metrics.push_back(&metricNamed(name));
    if (survey.metrics.empty()) {
        survey.metrics = usualLikenessMetrics();
        std::erase_if(survey.metrics,
                      [&](const Metric* metric) { return !subjects.source.meets(metric->applies); });
    }
    const auto files = std::make_shared<const MapFiles>(options.like, options.cancel);
    std::ranges::move(files->files(), std::back_inserter(subjects.sourceFiles));
    const MapSource maps(std::make_shared<const ReadSource>(files, ReadingOptions{options.source.reading()}),
                         subjects.document.recipe);
    survey.sources = {maps.withSeed(kFirstMapNumber)};

    std::vector<Tally> tallies(survey.metrics.size());
    ProgressBar progress;
    runSurvey(survey, options.cancel, [&](const Sample& sample) {
        reportBadFile(maps, sample, progress);
        for (size_t i = 0; i < tallies.size(); ++i) tallies[i].add(sample.values[i], sample.seed);
        return true;
    });
    options.cancel.check();
    std::vector<Rule> made;
    for (size_t i = 0; i < tallies.size(); ++i) {
        const Metric& metric = *survey.metrics[i];
        const std::optional<Summary> summary = tallies[i].summary();
        if (!summary)
            throw BadInput(
                maps.whyNot(metric).value_or(cat("no map of --like has a value for ", metric.name)));
        print(cat("rule: ", made.emplace_back(ruleLike(metric, *summary)).text(), '\n'));
    }
    putRulesLike(subjects.document, made);
}

std::vector<const Parameter*> freeParameters(const Options& options, const MapSource& source,
                                             std::span<const Rule> rules) {
    std::vector<const Parameter*> free;
    for (const std::string& name : split(options.free.value_or(""), ','))
        free.push_back(&source.parameterNamed(name));
    if (free.empty() && options.like.empty() && source.outside()) {
        std::vector<std::string> all;
        for (const Parameter* parameter : source.parameters()) all.emplace_back(parameter->name);
        throw BadInput(all.empty() ? "the program has no parameters to tune"
                                   : cat("name the parameters that may move, as in --free ", join(all, ",")));
    }
    if (options.free || options.like.empty()) return free;
    source.requireUsable(rules);
    free = influentialParameters(source, rules, options.cancel);
    std::vector<std::string> names;
    names.reserve(free.size());
    for (const Parameter* parameter : free) names.emplace_back(parameter->name);
    if (!free.empty()) print(cat("free: ", join(names, ","), '\n'));
    return free;
}

/// Nothing if no file is asked for, which is allowed for a program: its new values are all in the output.
std::unique_ptr<Replacement> openOutput(const Options& options, const Subjects& subjects) {
    const std::optional<std::string> name = options.outputFile();
    if (!name && subjects.choice) return nullptr;
    if (!name) throw BadInput("tune needs -o FILE for the tuned recipe");
    const std::filesystem::path path = pathOf(*name);
    refuseToReplaceSource(path, subjects.sourceFiles);
    if (options.readsFrom(path) && !isRecipeFile(path))
        throw BadInput(
            "-o names the map or picture that was read, which a recipe would replace; choose another name");
    if (hasBraces(*name)) say("warning: tune replaces nothing in -o; the braces stay in the name");
    return std::make_unique<Replacement>(path);
}

/// A program becomes the document's only pane, with its values.
Document tunedDocument(const Subjects& subjects, const MapSource& tuned) {
    Document document = subjects.document;
    if (!subjects.choice) {
        document.recipe = tuned.recipe();
        return document;
    }
    SourceChoice choice = *subjects.choice;
    choice.folder = textOf(std::filesystem::current_path());
    choice.settings.clear();
    for (const auto& [parameter, value] : tuned.values().settings())
        choice.settings[cat(parameter->name)] = parameter->text(value);
    document.view.sources = {choice};
    document.view.sourcesOnly = true;
    return document;
}

}  // namespace

Exit runTune(const Options& options) {
    if (!options.source.maps.empty())
        throw BadInput(
            "files have no parameters to tune; to tune a recipe toward them, give them with --like");
    if (options.metrics && options.like.empty())
        throw BadInput("--metrics is for --like; other rules are given with --rule");
    if (options.source.program && options.outputFile()) requirePlainCommand(*options.source.program);
    const double minimum = options.minimumPass();
    Subjects subjects = subjectsOf(options);
    if (!options.like.empty()) addRulesLike(options, subjects);
    const std::vector<Rule>& rules = subjects.document.rules;
    const TuneRequest request{subjects.source, rules, freeParameters(options, subjects.source, rules),
                              static_cast<int>(options.threads)};
    requireTunable(request);
    const std::unique_ptr<Replacement> file = openOutput(options, subjects);

    Tuning result{.source = request.source};
    try {
        ProgressBar progress;
        tune(request, options.cancel, [&](Tuning tuning) {
            result = std::move(tuning);
            progress.show(static_cast<long long>(100 * result.progress), 100);
        });
    } catch (const Cancelled&) {
        if (result.source == request.source) throw;
        if (file) say("the best recipe so far is saved, without its pass rate");
    }
    const Overrides changes = differencesOnFloor(request.source, result.source);
    if (result.finished && result.after.passed() == 0) {
        say(cat("found no setting that passes, so nothing is saved; with the nearest (", changes.label(),
                ") ", result.after.obstacle()));
        return Exit::Unmet;
    }
    if (file) {
        file->append(documentJson(tunedDocument(subjects, result.source)));
        file->commit();
    }

    for (const auto& [parameter, value] : changes.settings()) {
        print(cat(parameter->name, ": ", parameter->text(request.source.get(*parameter)), " -> ",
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
