#include "parameters/parameters.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "parameters/bands.hpp"

namespace wrn {

namespace {

/// The power to which a place on the slider is raised. A slider with more values than it has pixels is cubic,
/// so that its small values can still be picked.
double curveOf(Range slider) {
    constexpr Value kLongestLinear = 500;
    return slider.max - slider.min > kLongestLinear ? 3 : 1;
}

}  // namespace

std::string Condition::text(Voice voice) const {
    if (trait == nullptr) return inVoice(phrase, voice);
    std::vector<std::string> words;
    for (const GeneratorInfo& generator : generators()) {
        if (generator.traits.*trait)
            words.emplace_back(voice == Voice::Names ? generator.name : generator.label);
    }
    return join(words, ", ");
}

bool Condition::holdsForAny(std::span<const Recipe> recipes) const {
    return std::any_of(recipes.begin(), recipes.end(),
                       [this](const Recipe& recipe) { return holds(recipe); });
}

void Parameter::set(Recipe& recipe, Value value) const {
    if (!bandsMaySet(*this) && value != get(recipe)) recipe.stairs = {};
    field.set(recipe, value);
    // The other bands take the value from the base.
    const auto hasItsOwn = [this](const Band& band) {
        return bandSets(band, *this) || (!band.preset.empty() && !outlastsPreset(*this));
    };
    if (std::none_of(recipe.design->bands.begin(), recipe.design->bands.end(), hasItsOwn)) return;
    recipe.design.edit([&](Design& design) {
        for (Band& band : design.bands) {
            if (hasItsOwn(band)) setInBand(band, *this, value);
        }
    });
}

std::string Parameter::nameIn(Voice voice) const {
    if (voice == Voice::Names) return std::string(name);
    return cat(label, upper.empty() ? "" : " min");
}

Value Parameter::parse(std::string_view text, Voice voice) const {
    if (field.type == ValueType::Integer) {
        text = trimmed(text);
        if (unit == "%" && text.ends_with('%')) text.remove_suffix(1);
        return parseInteger(nameIn(voice), text, range.min, range.max);
    }
    if (field.type == ValueType::Switch) {
        const std::string word = canonical(text);
        if (word == "1" || word == "yes" || word == "on") return 1;
        if (word == "0" || word == "no" || word == "off") return 0;
    }
    if (voice == Voice::Names) return &rowNamed(choices, name, text) - choices.data();
    if (const Choice* choice = findByNameOrLabel(choices, text)) return choice - choices.data();
    throw BadInput(unknownName(label, text, labelsOf(choices)));
}

std::string Parameter::text(Value value) const {
    return choices.empty() ? std::to_string(value) : std::string(choices.at(value).name);
}

std::string Parameter::display(Value value) const {
    if (!choices.empty()) return std::string(choices.at(value).label);
    if (value == 0 && !zeroText.empty()) return std::string(zeroText);
    return unit.empty() ? std::to_string(value) : cat(value, ' ', unit);
}

std::string Parameter::accepted() const {
    constexpr size_t kMostListed = 8;
    if (choices.empty()) return cat(range.min, " to ", range.max);
    if (choices.size() > kMostListed)
        return cat(choices[0].name, ", ", choices[1].name, " to ", choices.back().name);
    return join(namesOf(choices), ", ");
}

double Parameter::shareOf(Value value) const {
    const Value along = std::clamp(value, slider.min, slider.max) - slider.min;
    return std::pow(static_cast<double>(along) / static_cast<double>(slider.max - slider.min),
                    1 / curveOf(slider));
}

Value Parameter::valueAt(double share) const {
    return slider.min + std::llround(std::pow(std::clamp(share, 0., 1.), curveOf(slider)) *
                                     static_cast<double>(slider.max - slider.min));
}

std::string Parameter::flag() const {
    std::string result = cat("--", name);
    std::replace(result.begin(), result.end(), '_', '-');
    return result;
}

const Parameter& parameterNamed(std::string_view name) {
    return rowNamed(parameters(), "parameter", name);
}

std::string inVoice(std::string_view text, Voice voice) {
    std::string result;
    for (size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const size_t close = text.find('}', open);
        result += text.substr(0, open);
        result += parameterNamed(text.substr(open + 1, close - open - 1)).nameIn(voice);
        text.remove_prefix(close + 1);
    }
    return result += text;
}

Overrides::Overrides(std::string_view text) {
    for (const std::string& word : split(text, ' ')) {
        const size_t equals = word.find('=');
        const Parameter& parameter = parameterNamed(word.substr(0, equals));
        set(parameter, parameter.parse(word.substr(equals + 1)));
    }
}

void Overrides::set(const Parameter& parameter, Value value) {
    erase(parameter);
    const auto after = std::find_if(settings_.begin(), settings_.end(),
                                    [&](const Setting& other) { return other.parameter > &parameter; });
    settings_.insert(after, {&parameter, value});
}

void Overrides::erase(const Parameter& parameter) {
    std::erase_if(settings_, [&](const Setting& setting) { return setting.parameter == &parameter; });
}

bool Overrides::has(const Parameter& parameter) const {
    return std::any_of(settings_.begin(), settings_.end(),
                       [&](const Setting& setting) { return setting.parameter == &parameter; });
}

Recipe Overrides::appliedTo(Recipe base) const {
    for (const auto& [parameter, value] : settings_) parameter->set(base, value);
    return base;
}

std::string Overrides::label() const {
    std::vector<std::string> words;
    words.reserve(settings_.size());
    for (const auto& [parameter, value] : settings_)
        words.push_back(cat(parameter->name, '=', parameter->text(value)));
    return words.empty() ? "base" : join(words, " ");
}

Overrides differences(const Recipe& from, const Recipe& to) {
    Overrides changes;
    for (const Parameter& parameter : parameters()) {
        if (parameter.get(from) != parameter.get(to)) changes.set(parameter, parameter.get(to));
    }
    return changes;
}

}  // namespace wrn
