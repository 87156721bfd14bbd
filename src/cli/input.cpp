#include "cli/input.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "sources/map_files.hpp"
#include "sources/program.hpp"

namespace wrn {
namespace {

/// They would be ignored in silence, and the user would take the figures for theirs.
void refuseRecipeFlags(const Options& options) {
    const bool program = options.source.program.has_value();
    const std::string source = program ? "--program" : "--maps";
    if (options.recipe.preset)
        throw BadInput(cat("--preset is for Warren's generators; leave it out with ", source));
    for (const auto& [parameter, text] : options.recipe.values) {
        if (countsOutside(*parameter)) continue;
        throw BadInput(
            cat(parameter->flag(), " is for Warren's generators; ",
                program ? cat("a parameter of the program is set as in --set ", parameter->name, '=', text)
                        : "leave it out with --maps"));
    }
}

/// A file that `tune` or the window saved has values for the command that it was made with.
void takeStoredSettings(SourceChoice& choice, const Document& document) {
    const std::vector<SourceChoice>& stored = document.view.sources;
    const auto same = std::ranges::find(stored, choice.command, &SourceChoice::command);
    if (same != stored.end()) {
        for (const auto& [name, text] : same->settings) choice.settings.try_emplace(canonical(name), text);
        if (choice.reading == MapReading()) choice.reading = same->reading;
    } else if (const auto other = std::ranges::find_if(stored, &SourceChoice::isProgram);
               other != stored.end()) {
        say(cat("warning: the recipe's values for ", inQuotes(other->command),
                " are not used, since --program is another command"));
    }
}

std::shared_ptr<const RawSource> openSource(const SourceChoice& choice, Cancel cancel) {
    if (!choice.isProgram()) return std::make_shared<const MapFiles>(choice.paths, cancel);
    const ProgramListener listener{
        [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); },
        [](const std::string& warning) { say("warning: " + warning); }};
    return std::make_shared<const Program>(choice, listener, cancel);
}

}  // namespace

Value Subjects::count(const Options& options, Value usual) const {
    return std::min(source.mapsLeft(), options.countOr(source.isFiles() ? kMaxSeedCount : usual));
}

std::string Subjects::labelOf(const Overrides& variant) const {
    return variant.empty() && source.outside() ? source.outside()->name() : variant.label();
}

Subjects subjectsOf(const Options& options) {
    options.source.requireUsed(!options.like.empty());
    if (options.source.empty()) {
        const Document document = options.recipe.document();
        if (!document.view.sources.empty())
            say("warning: only the file's own recipe is used, not its maps from outside; give those with "
                "--maps or --program");
        return {document, document.recipe, document.variants(), {}, {}};
    }
    std::vector<SourceChoice> choices = options.source.choices();
    if (choices.size() > 1) throw BadInput("give --maps or --program, not both");
    refuseRecipeFlags(options);
    RecipeArguments shared = options.recipe;
    shared.compare.clear();
    const Document document = shared.document();
    SourceChoice& choice = choices[0];
    if (choice.isProgram()) takeStoredSettings(choice, document);

    const std::shared_ptr<const RawSource> raw = openSource(choice, options.cancel);
    MapSource source(std::make_shared<const ReadSource>(raw, ReadingOptions{choice.reading}),
                     document.recipe);
    if (source.isFiles()) {
        if (!shared.values.contains(&parameterNamed("seed"))) source.reseed(kFirstMapNumber);
        if (source.seed() < kFirstMapNumber || source.mapsLeft() == 0)
            throw BadInput(cat("with --maps, --seed is the number of the first map, from ", kFirstMapNumber,
                               " to ", raw->count().value_or(0)));
    }
    for (const auto& [name, text] : choice.settings) {
        const Parameter& parameter = source.parameterNamed(name);
        source.set(parameter, parameter.parse(text));
    }
    std::vector<Overrides> variants(1);
    if (options.recipe.compares())
        variants = parseComparison(options.recipe.compare, [&](std::string_view name) -> const Parameter& {
            return source.parameterNamed(name);
        });
    return {document, source, variants, choice,
            options.outputFile() ? raw->files() : std::vector<std::filesystem::path>()};
}

void reportBadFile(const MapSource& source, const Sample& sample, ProgressBar& progress) {
    if (sample.made || !source.isFiles()) return;
    progress.clear();
    say(sample.failure);
}

}  // namespace wrn
