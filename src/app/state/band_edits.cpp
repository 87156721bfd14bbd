#include "app/state/band_edits.hpp"

#include <algorithm>

#include "app/state/conflicts.hpp"
#include "app/state/pane_edits.hpp"
#include "core/text.hpp"
#include "generate/design_conflicts.hpp"
#include "generate/generate.hpp"
#include "parameters/bands.hpp"
#include "parameters/presets.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

constexpr std::string_view kUpperFloors = "Upper floors";
constexpr std::string_view kNewBand = "New band";
constexpr int kUsualBandFloors = 3;

bool lacksRouting(const Recipe& withoutBands) {
    return generatorOf(withoutBands).traits.paired && withoutBands.corridor != Corridor::Routed &&
           needsRoutedCorridors(withoutBands);
}

std::string shownNameOf(const Band& band) {
    return band.name.empty() ? cat("From floor ", band.from) : band.name;
}

void insertBand(Design& design, Band band) {
    if (design.bands.size() >= kMaxBands)
        throw BadInput(cat("a dungeon is limited to ", kMaxBands, " bands"));
    const auto below = std::find_if(design.bands.begin(), design.bands.end(),
                                    [&](const Band& other) { return other.from > band.from; });
    design.bands.insert(below, std::move(band));
}

/// Does nothing in a dungeon that no longer has bands.
template <class Change>
std::string changeBand(Document& document, int floor, Change change) {
    if (!document.recipe.design.hasBands()) return "";
    Recipe changed = document.recipe;
    rewriteDesign(changed, [&](Design& design) { change(bandHolding(design, floor)); });
    return adoptRecipe(document, std::move(changed));
}

}  // namespace

std::string FloorSpan::floorsText() const {
    if (endless) return cat("from floor ", first);
    return first == last ? cat("floor ", first) : cat("floors ", first, "–", last);
}

int lastListedFloor(const Recipe& recipe) {
    constexpr int kLeastListed = 10;
    const std::vector<Band>& bands = recipe.design->bands;
    const int lastBand = bands.empty() ? 1 : bands.back().from + kUsualBandFloors - 1;
    return std::min(kMaxFloor, std::max({kLeastListed, lastBand, recipe.floor}));
}

std::vector<FloorSpan> floorSpans(const Recipe& recipe) {
    const std::vector<Band>& bands = recipe.design->bands;
    std::vector<FloorSpan> spans;
    if (bands.empty() || bands[0].from > 1) spans.push_back({bands.empty() ? "" : std::string(kUpperFloors)});
    for (const Band& band : bands) {
        if (!spans.empty()) spans.back().last = band.from - 1;
        spans.push_back({shownNameOf(band), band.from});
    }
    spans.back().last = lastListedFloor(recipe);
    spans.back().endless = true;
    return spans;
}

FloorSpan floorSpanOf(const Recipe& recipe) {
    const std::vector<FloorSpan> spans = floorSpans(recipe);
    return *std::find_if(spans.begin(), spans.end(),
                         [&](const FloorSpan& span) { return span.endless || recipe.floor <= span.last; });
}

Recipe onFloor(Recipe recipe, int floor) {
    static const Parameter& parameter = parameterNamed("floor");
    parameter.set(recipe, floor);
    return recipe;
}

Recipe withSeed(Recipe recipe, uint32_t seed) {
    static const Parameter& parameter = parameterNamed("seed");
    parameter.set(recipe, seed);
    return recipe;
}

void showFloor(Document& document, int floor) {
    setParameter(document, parameterNamed("floor"), std::clamp(floor, 1, kMaxFloor));
}

void rewriteDesign(Recipe& recipe, const std::function<void(Design&)>& change) {
    recipe.design.edit(std::cref(change));
}

Band& bandHolding(Design& design, int floor) {
    if (design.bands.empty() || design.bands[0].from > floor) insertBand(design, {std::string(kUpperFloors)});
    return *std::find_if(design.bands.rbegin(), design.bands.rend(),
                         [floor](const Band& band) { return band.from <= floor; });
}

std::string routeCorridors(Recipe& recipe) {
    if (recipe.design.empty()) return "";
    std::vector<std::string> places;
    Recipe base = recipe;
    rewriteDesign(base, [](Design& design) { design.bands.clear(); });
    const bool inBase = lacksRouting(base);
    if (inBase) recipe.corridor = Corridor::Routed;
    for (size_t i = 0; i < recipe.design->bands.size(); ++i) {
        if (!lacksRouting(inBand(onFloor(recipe, recipe.design->bands[i].from)))) continue;
        places.push_back(shownNameOf(recipe.design->bands[i]));
        rewriteDesign(recipe, [i](Design& design) {
            setInBand(design.bands[i], parameterNamed("corridor"), static_cast<Value>(Corridor::Routed));
        });
    }
    if (!inBase && places.empty()) return "";
    return cat("Corridors are now Routed", inBase ? "" : " in " + join(places, ", "),
               ", which this design needs");
}

std::string adoptRecipe(Document& document, Recipe changed) {
    std::string news = routeCorridors(changed);
    const std::optional<Problem> problem = conflictOutsideFlow(changed);
    if (problem && !conflictOutsideFlow(document.recipe)) throw BadInput(describe(*problem, Voice::Labels));
    document.recipe = std::move(changed);
    return news;
}

std::string checkedName(std::string_view what, std::string_view text) {
    text = trimmed(text);
    if (text.size() > kMaxNameBytes)
        throw BadInput(cat(what, " is limited to ", kMaxNameBytes, " bytes; shorten it"));
    for (const std::string_view character : charactersOf(text)) {
        const auto lead = static_cast<unsigned char>(character[0]);
        const size_t bytes = lead < 0x80                  ? 1
                             : lead < 0xC2 || lead > 0xF4 ? 0
                             : lead < 0xE0                ? 2
                             : lead < 0xF0                ? 3
                                                          : 4;
        if (character.size() != bytes) throw BadInput(cat(what, " is not UTF-8 text; type it again"));
        if (lead < 0x20 || lead == 0x7F || (lead == 0xC2 && static_cast<unsigned char>(character[1]) < 0xA0))
            throw BadInput(cat(what, " cannot hold a control character, such as a tab; leave it out"));
    }
    return std::string(text);
}

std::string addBand(Document& document) {
    const Recipe& recipe = document.recipe;
    int first = recipe.floor;
    if (floorSpanOf(recipe).first == first) first = floorSpans(recipe).back().first + kUsualBandFloors;
    if (first > kMaxFloor)
        throw BadInput(
            cat("floor ", kMaxFloor, " is the deepest; show the floor on which the band is to start"));
    Recipe changed = recipe;
    rewriteDesign(changed, [first](Design& design) { insertBand(design, {std::string(kNewBand), first}); });
    std::string news = adoptRecipe(document, std::move(changed));
    showFloor(document, first);
    return news;
}

std::string removeBand(Document& document, int floor) {
    const int index = bandIndexOf(onFloor(document.recipe, floor));
    if (index < 0) return "";
    Recipe changed = document.recipe;
    rewriteDesign(changed, [index](Design& design) { design.bands.erase(design.bands.begin() + index); });
    const int from = document.recipe.design->bands[index].from;
    std::string news = adoptRecipe(document, std::move(changed));
    document.view.diagrams.erase(from);
    return news;
}

std::string renameBand(Document& document, int floor, std::string_view name) {
    return changeBand(document, floor, [&](Band& band) { band.name = checkedName("a band's name", name); });
}

std::string moveBand(Document& document, int floor, int first) {
    const int index = bandIndexOf(onFloor(document.recipe, floor));
    if (index < 0) return "";
    const std::vector<Band>& bands = document.recipe.design->bands;
    const int least = index > 0 ? bands[index - 1].from + 1 : 1;
    const int most = static_cast<size_t>(index) + 1 < bands.size() ? bands[index + 1].from - 1 : kMaxFloor;
    if (first < least || first > most) {
        throw BadInput(cat("the band ", inQuotes(shownNameOf(bands[index])), " can start on floors ", least,
                           " to ", most, "; move the band beside it first"));
    }
    const int from = bands[index].from;
    std::string news = changeBand(document, floor, [first](Band& band) { band.from = first; });
    if (auto diagram = document.view.diagrams.extract(from))
        document.view.diagrams[first] = std::move(diagram.mapped());
    showFloor(document, first);
    return news;
}

std::string setBandPreset(Document& document, int floor, std::string_view preset) {
    const bool tidy = document.recipe.tidy;
    const SharedDesign base = document.recipe.design;
    std::vector<std::string> replaced;
    std::string news = changeBand(document, floor, [&](Band& band) {
        const bool unnamed = band.name == kNewBand || band.name == kUpperFloors ||
                             std::ranges::count(generators(), band.name, &GeneratorInfo::label) > 0 ||
                             (!band.preset.empty() && band.name == presetNamed(band.preset).label);
        usePreset(band, preset);
        band.settings.clear();
        // A copy of the whole dungeon's list only served to switch off that of the last preset.
        if (band.specialRooms == base->specialRooms) band.specialRooms.reset();
        if (band.spawns == base->spawns) band.spawns.reset();
        if (band.drawnShapes == base->drawnShapes) band.drawnShapes.reset();
        if (band.flow == base->flow) band.flow.reset();
        if (preset.empty()) return;
        const Design& brought = *band.presetRecipe->design;
        if (!band.specialRooms && !base->specialRooms.empty() && !brought.specialRooms.empty())
            replaced.emplace_back("rooms");
        if (!band.spawns && !base->spawns.empty() && !brought.spawns.empty()) replaced.emplace_back("spawns");
        if (unnamed) band.name = presetNamed(preset).label;
        // A band takes `tidy` from the base, but whoever picks a tidy preset expects its maps.
        if (band.presetRecipe->tidy && !tidy) setInBand(band, parameterNamed("tidy"), 1);
    });
    if (replaced.empty()) return news;
    return cat(presetNamed(preset).label, " brings its own ", join(replaced, " and "),
               ". To use yours here, choose Whole dungeon above the list.");
}

std::string setInScope(Document& document, int floor, Scope scope, const Overrides& settings) {
    for (const Setting& setting : settings.settings()) {
        const Parameter& parameter = *setting.parameter;
        if (scope == Scope::Dungeon || !document.recipe.design.hasBands() || !bandsMaySet(parameter)) {
            setParameter(document, parameter, setting.value);
            continue;
        }
        dropFromPanes(document, parameter);
        rewriteDesign(document.recipe, [&](Design& design) {
            Band& band = bandHolding(design, floor);
            setInBand(band, parameter, setting.value);
            if (parameter.name == "generator" && band.name == kNewBand)
                band.name = parameter.display(setting.value);
        });
    }
    return settings.has(parameterNamed("generator")) ? routeCorridors(document.recipe) : "";
}

std::string inheritInBand(Document& document, int floor, const Parameter& parameter) {
    if (bandOf(onFloor(document.recipe, floor)) == nullptr) return "";
    rewriteDesign(document.recipe, [&](Design& design) {
        Band& band = bandHolding(design, floor);
        eraseFromBand(band, parameter);
        if (!parameter.upper.empty()) eraseFromBand(band, parameterNamed(parameter.upper));
    });
    return routeCorridors(document.recipe);
}

}  // namespace wrn
