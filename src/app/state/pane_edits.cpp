#include "app/state/pane_edits.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "app/state/band_edits.hpp"
#include "app/state/source_edits.hpp"
#include "core/text.hpp"
#include "generate/generate.hpp"
#include "generate/generators.hpp"
#include "sources/program.hpp"

namespace wrn {

void setParameter(Document& document, const Parameter& parameter, Value value) {
    parameter.set(document.recipe, value);
    dropFromPanes(document, parameter);
}

void dropFromPanes(Document& document, const Parameter& parameter) {
    if (!isPerPane(document, parameter)) return;
    std::vector<Overrides> distinct;
    for (Overrides& variant : document.compare) {
        variant.erase(parameter);
        if (std::find(distinct.begin(), distinct.end(), variant) == distinct.end())
            distinct.push_back(variant);
    }
    if (distinct == std::vector<Overrides>(1)) distinct.clear();
    if (distinct.size() != document.compare.size()) document.view.captions.clear();
    document.compare = distinct;
}

void setInPane(Document& document, size_t variant, const Parameter& parameter, Value value) {
    if (const std::optional<size_t> source = sourceOfVariant(variant)) {
        setInSource(document, *source, parameter, value);
    } else if (variant < document.compare.size() && document.compare[variant].has(parameter)) {
        document.compare[variant].set(parameter, value);
    } else {
        parameter.set(document.recipe, value);
    }
}

void setInPane(Document& document, size_t variant, const Overrides& settings) {
    for (const auto& [parameter, value] : settings.settings())
        setInPane(document, variant, *parameter, value);
}

void overrideInPane(Document& document, size_t variant, const Parameter& parameter,
                    std::optional<Value> value) {
    if (variant >= document.compare.size()) return;
    value ? document.compare[variant].set(parameter, *value) : document.compare[variant].erase(parameter);
}

std::string captionOf(const Document& document, size_t variant) {
    const View& view = document.view;
    if (const std::optional<size_t> source = sourceOfVariant(variant))
        return *source < view.sources.size() ? view.sources[*source].caption : "";
    return variant < view.captions.size() ? view.captions[variant] : "";
}

void setCaption(Document& document, size_t variant, const std::string& caption) {
    if (const std::optional<size_t> source = sourceOfVariant(variant)) {
        if (*source < document.view.sources.size()) document.view.sources[*source].caption = caption;
        return;
    }
    std::vector<std::string>& captions = document.view.captions;
    captions.resize(document.variants().size());
    if (variant < captions.size()) captions[variant] = caption;
    while (!captions.empty() && captions.back().empty()) captions.pop_back();
}

std::vector<Value> valuesToCompare(const Parameter& parameter, const MapSource& source) {
    if (!parameter.choices.empty()) {
        std::vector<Value> first(std::min(parameter.choices.size(), kMaxPanes));
        std::iota(first.begin(), first.end(), 0);
        return first;
    }
    const Value now = source.get(parameter);
    const Range usual = parameter.slider;
    const bool counts = parameter.name == "seed" || parameter.name == "floor";
    Value step = counts ? 1 : std::max<Value>({1, now / 2, now == 0 ? (usual.max - usual.min) / 8 : 0});
    if (parameter.ofProgram()) step = std::max(parameter.step, (usual.max - usual.min) / 5);
    std::set<Value> values{now};
    const auto offer = [&](Value value) {
        MapSource trial = source;
        trial.set(parameter, value = parameter.snapped(value));
        const bool inRange = value >= parameter.range.min && value <= parameter.range.max;
        if (values.size() < kMaxPanes && inRange && trial.workable()) values.insert(value);
    };
    if (!counts) offer(now - step);
    for (const Value steps : {1, 2, 3, -2, -3}) offer(now + steps * step);
    for (const Value nudge : {1, -1, 2, -2}) offer(now + nudge);
    return {values.begin(), values.end()};
}

void compareBy(Document& document, const Parameter& parameter) {
    document.view.captions.clear();
    document.view.sourcesOnly = false;
    document.compare.clear();
    if (parameter.choices.empty()) {
        for (const Value value : valuesToCompare(parameter, document.recipe))
            document.compare.emplace_back().set(parameter, value);
    } else {
        document.compare = parseComparison(std::array{std::string(parameter.name)});
    }
}

void addPane(Document& document, size_t copyOf) {
    if (const std::optional<size_t> source = sourceOfVariant(copyOf)) {
        if (*source < document.view.sources.size())
            addSource(document, SourceChoice(document.view.sources[*source]), 0);
        return;
    }
    std::vector<Overrides> variants = document.variants();
    if (copyOf >= variants.size() || variants.size() >= kMaxVariants) return;
    // A copy of overrides that do not apply would fold into its original, so it gets the next seed instead.
    const Overrides original = variants[copyOf];
    variants.push_back(applicable(original, original.appliedTo(document.recipe)) == original
                           ? original
                           : Overrides(cat("seed=", document.recipe.seed + 1U)));
    document.compare = std::move(variants);
}

void closePane(Document& document, size_t variant) {
    if (const std::optional<size_t> source = sourceOfVariant(variant)) return closeSource(document, *source);
    if (!document.view.sources.empty() && panesOf(document).shown.size() == 1) {
        document.view.sourcesOnly = true;
        return;
    }
    if (document.compare.size() < 2 || variant >= document.compare.size()) return;
    const auto offset = static_cast<std::ptrdiff_t>(variant);
    document.compare.erase(document.compare.begin() + offset);
    std::vector<std::string>& captions = document.view.captions;
    if (variant < captions.size()) captions.erase(captions.begin() + offset);
    if (document.compare.size() == 1) document = isolated(document, 0);
}

void makeBase(Document& document, size_t variant) {
    if (variant >= document.compare.size()) return;
    const Overrides chosen = document.compare[variant];
    for (Overrides& other : document.compare) {
        const Recipe before = other.appliedTo(document.recipe);
        for (const Setting& setting : chosen.settings()) {
            other.set(*setting.parameter, setting.parameter->get(before));
            if (setting.parameter->get(before) == setting.value) other.erase(*setting.parameter);
        }
    }
    document.recipe = chosen.appliedTo(document.recipe);
    const auto toFront = [offset = static_cast<std::ptrdiff_t>(variant)](auto& list) {
        std::rotate(list.begin(), list.begin() + offset, list.begin() + offset + 1);
    };
    toFront(document.compare);
    if (!document.view.captions.empty()) {
        document.view.captions.resize(document.compare.size());
        toFront(document.view.captions);
    }
}

Document isolated(Document document, size_t variant) {
    if (variant != kBaseVariant && variant >= document.variants().size()) return document;
    makeBase(document, variant);
    document.compare.clear();
    document.view.captions.resize(std::min<size_t>(1, document.view.captions.size()));
    return document;
}

std::string recipeForPicture(const Document& document) {
    return document.view.sourcesOnly && !document.view.sources.empty()
               ? ""
               : documentJson(withoutSources(document));
}

void keepOnlyPane(Document& document, size_t variant) {
    const std::optional<size_t> source = sourceOfVariant(variant);
    if (!source) {
        document = withoutSources(isolated(document, variant));
    } else if (*source < document.view.sources.size()) {
        document.view.sources = {SourceChoice(document.view.sources[*source])};
        document.view.sourcesOnly = true;
    }
}

bool isStarred(const Document& document, uint32_t seed) {
    return std::find(document.stars.begin(), document.stars.end(), seed) != document.stars.end();
}

void toggleStar(Document& document, uint32_t seed) {
    if (std::erase(document.stars, seed) == 0 && document.stars.size() < kMaxStars)
        document.stars.push_back(seed);
}

}  // namespace wrn
