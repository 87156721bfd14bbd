#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

void layListsOver(Design& design, const Design& preset, const Band& band) {
    const auto lay = [](auto& list, const auto& ofPreset, const auto& ofBand) {
        if (!ofPreset.empty()) list = ofPreset;
        if (ofBand) list = *ofBand;
    };
    lay(design.drawnShapes, preset.drawnShapes, band.drawnShapes);
    lay(design.specialRooms, preset.specialRooms, band.specialRooms);
    lay(design.pins, preset.pins, band.pins);
    lay(design.spawns, preset.spawns, band.spawns);
    lay(design.flow, preset.flow, band.flow);
    for (const Shape& shape : preset.shapes) design.mergeShape(shape);
    for (const Shape& shape : band.shapes) design.mergeShape(shape);
}

Recipe underBand(const Recipe& base, const Band& band) {
    Recipe recipe = base;
    Design design = *base.design;
    const Recipe preset = band.presetRecipe != nullptr ? *band.presetRecipe : Recipe();
    layListsOver(design, *preset.design, band);
    recipe.design = SharedDesign(design);
    for (const Parameter& parameter : parameters()) {
        const std::string_view name = parameter.name;
        const bool kept = name == "seed" || name == "floor" || name == "tidy" || name == "align_stairs" ||
                          name == "contents_seed";
        if (!band.preset.empty() && !kept) parameter.field.set(recipe, parameter.get(preset));
    }
    for (const BandSetting& setting : band.settings)
        parameterNamed(setting.parameter).field.set(recipe, setting.value);
    recipe.firstFloor = band.from;
    return recipe;
}

}  // namespace

Recipe askedOnFloor(const Recipe& whole) {
    Recipe recipe = whole;
    for (const Band& band : whole.design->bands) {
        if (band.from <= whole.floor) recipe = underBand(whole, band);
    }
    if (whole.design.hasBands()) recipe.design.edit([](Design& design) { design.bands.clear(); });

    const std::string_view generator = generatorOf(recipe).name;
    const bool routed = generator == "flow" ||
                        ((generator == "rooms" || generator == "bsp") && recipe.corridor == Corridor::Routed);
    if (!routed && generator != "caves") recipe.corridorWidth = recipe.wallThickness = 1;
    if (!routed) recipe.drawnPercent = 0;
    if (!routed || recipe.sideCorridorWidth == 0) recipe.sideCorridorWidth = recipe.corridorWidth;
    if (generator == "board" || generator == "flow") recipe.alignStairs = false;
    recipe.gap = std::max(recipe.gap, recipe.wallThickness);
    return recipe;
}

}  // namespace wrn::oracle
