#include "parameters/bands.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "parameters/presets.hpp"

namespace wrn {

bool bandsMaySet(const Parameter& parameter) {
    return parameter.name != "seed" && parameter.name != "floor";
}

bool outlastsPreset(const Parameter& parameter) {
    const std::string_view name = parameter.name;
    return !bandsMaySet(parameter) || name == "tidy" || name == "align_stairs" || name == "contents_seed";
}

bool bandSets(const Band& band, const Parameter& parameter) {
    return std::any_of(band.settings.begin(), band.settings.end(),
                       [&](const BandSetting& setting) { return setting.parameter == parameter.name; });
}

void setInBand(Band& band, const Parameter& parameter, Value value) {
    if (!bandsMaySet(parameter))
        throw BadInput(cat(parameter.name, " belongs to the whole dungeon; set it outside the bands"));
    Overrides all = settingsOf(band);
    all.set(parameter, value);
    band.settings.clear();
    for (const Setting& setting : all.settings())
        band.settings.push_back({setting.parameter->name, setting.value, setting.parameter->field.set});
}

void eraseFromBand(Band& band, const Parameter& parameter) {
    std::erase_if(band.settings,
                  [&](const BandSetting& setting) { return setting.parameter == parameter.name; });
}

Overrides settingsOf(const Band& band) {
    Overrides settings;
    for (const BandSetting& setting : band.settings)
        settings.set(parameterNamed(setting.parameter), setting.value);
    return settings;
}

void usePreset(Band& band, std::string_view name) {
    const Preset* preset = name.empty() ? nullptr : &presetNamed(name);
    if (preset != nullptr && preset->recipe.design.hasBands())
        throw BadInput(cat("the preset ", preset->name, " has bands, and bands do not nest; choose another"));
    band.preset = preset != nullptr ? preset->name : "";
    band.presetRecipe = preset != nullptr ? &preset->recipe : nullptr;
}

}  // namespace wrn
