#include "app/state/panes.hpp"

#include <algorithm>

#include "app/state/band_edits.hpp"
#include "core/text.hpp"
#include "generate/generators.hpp"
#include "parameters/presets.hpp"
#include "sources/program.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

std::string titleAlone(const Document& document) {
    const Recipe& recipe = document.recipe;
    const Preset& preset = presetNamed(document.preset);
    Overrides changes = applicable(differences(preset.recipe, recipe), recipe);
    changes.erase(parameterNamed("seed"));
    changes.erase(parameterNamed("floor"));
    if (recipe.design.hasBands())
        return cat(floorSpanOf(recipe).name, ", seed ", recipe.seed, ", floor ", recipe.floor);
    const bool changed = !changes.empty() || recipe.design != preset.recipe.design;
    const std::string name = changes.has(parameterNamed("generator"))
                                 ? std::string(generatorOf(recipe).label)
                                 : cat(preset.label, changed ? " (changed)" : "");
    return cat(name, ", seed ", recipe.seed, recipe.floor > 1 ? cat(", floor ", recipe.floor) : "");
}

/// Panes of one program are told apart by the values in which they differ.
std::string titleOfSource(const SourceChoice& choice, const OutsidePane& pane,
                          std::span<const OutsidePane> all) {
    const MapSource& source = pane.source;
    if (pane.state != OutsidePane::State::Open)
        return choice.isProgram() ? kUnnamedProgram : textOf(pathOf(choice.paths[0]).filename());
    const std::string name = source.outside()->name();
    if (source.isFiles()) {
        const std::string file = textOf(pathOf(source.nameOf(source.seed())).filename());
        return file.starts_with(name) ? file : cat(name, ", ", file);
    }
    Overrides own;
    for (const Setting& setting : source.values().settings()) {
        const auto differs = [&](const OutsidePane& other) {
            return other.source.outside() == source.outside() &&
                   other.source.get(*setting.parameter) != setting.value;
        };
        if (std::ranges::any_of(all, differs)) own.set(*setting.parameter, setting.value);
    }
    return cat(name, ", ", own.empty() ? cat("seed ", source.seed()) : titleOf(own));
}

}  // namespace

Overrides overridesOf(const Document& document, const Pane& pane) {
    return pane.variant < document.compare.size() ? document.compare[pane.variant] : Overrides();
}

Overrides applicable(const Overrides& overrides, const Recipe& recipe) {
    Overrides kept;
    for (const auto& [parameter, value] : overrides.settings()) {
        if (parameter->applies.holds(recipe)) kept.set(*parameter, value);
    }
    return kept;
}

/// The title of the only pane. It bears the preset's name only as far as the preset is what it shows.
std::string titleOf(const Overrides& overrides) {
    std::vector<std::string> parts;
    for (const auto& [parameter, value] : overrides.settings()) {
        const bool speaksForItself = parameter->field.type == ValueType::Choice;
        parts.push_back(speaksForItself
                            ? parameter->display(value)
                            : cat(parameter->nameIn(Voice::Labels), ' ', parameter->display(value)));
    }
    return join(parts, ", ");
}

Panes panesOf(const Document& document, std::span<const OutsidePane> outside) {
    const bool hidesRecipe = document.view.sourcesOnly && !outside.empty();
    const std::vector<Overrides> variants = hidesRecipe ? std::vector<Overrides>() : document.variants();
    Panes panes;
    std::vector<Overrides> effective;
    for (size_t i = 0; i < variants.size(); ++i) {
        const Recipe recipe = variants[i].appliedTo(document.recipe);
        const Overrides& mine = effective.emplace_back(applicable(variants[i], recipe));
        // Exact copies stay: they are panes that the user has added and is about to change.
        bool folds = false;
        for (size_t j = 0; j < i; ++j) folds = folds || (effective[j] == mine && variants[j] != variants[i]);
        if (folds) continue;

        std::string title = mine.empty() ? "Base" : titleOf(mine);
        if (panes.shown.size() + outside.size() < kMaxPanes) {
            panes.shown.push_back({i, recipe, std::move(title)});
        } else {
            panes.leftOut.push_back(std::move(title));
        }
    }
    if (panes.shown.size() == 1 && effective[0].empty()) panes.shown[0].title = titleAlone(document);
    for (size_t i = 0; i < outside.size(); ++i) {
        panes.shown.push_back({kFirstSourceVariant + i, document.recipe,
                               titleOfSource(document.view.sources[i], outside[i], outside),
                               outside[i].source});
    }
    return panes;
}

Panes basePaneOf(const Document& document) {
    return {{{document.compare.empty() ? 0 : kBaseVariant, document.recipe, titleAlone(document)}}, {}};
}

bool isPerPane(const Document& document, const Parameter& parameter) {
    return !document.compare.empty() &&
           std::all_of(document.compare.begin(), document.compare.end(),
                       [&](const Overrides& variant) { return variant.has(parameter); });
}

}  // namespace wrn
