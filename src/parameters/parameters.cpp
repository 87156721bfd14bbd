#include "parameters/parameters.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "parameters/bands.hpp"

namespace wrn {

namespace {

/// The power to which a place on the slider is raised. A slider of more counts than it has pixels is cubic,
/// so that its small values can still be picked.
double curveOf(const Parameter& parameter) {
    constexpr Value kLongestLinear = 500;
    const Range slider = parameter.slider;
    const bool counts = parameter.decimals == 0 && slider.min >= 0;
    return counts && (slider.max - slider.min) / parameter.step > kLongestLinear ? 3 : 1;
}

/// How many of a parameter's values make 1.
Value unitsPerOne(const Parameter& parameter) {
    return std::llround(std::pow(10., parameter.decimals));
}

Value parseForProgram(const Parameter& parameter, std::string_view text) {
    if (parameter.choices.empty()) {
        constexpr double kRoundingError = 1e-6;  // In units of the last decimal.
        const std::optional<double> number = parseNumber(text);
        const double units = number.value_or(0) * static_cast<double>(unitsPerOne(parameter));
        const double whole = std::round(units);
        if (number && std::abs(units - whole) < kRoundingError &&
            whole >= static_cast<double>(parameter.range.min) &&
            whole <= static_cast<double>(parameter.range.max)) {
            const auto value = static_cast<Value>(whole);
            if (value == parameter.snapped(value) || value == parameter.defaultValue()) return value;
        }
        throw BadInput(cat(parameter.name, " takes ", parameter.accepted(), ", not ", inQuotes(text)));
    }
    // The program's own words need not be in canonical form, and may differ in no more than their case.
    const std::vector<Choice>& choices = parameter.choices;
    auto found =
        std::find_if(choices.begin(), choices.end(), [&](const Choice& one) { return one.name == text; });
    if (found == choices.end())
        found = std::find_if(choices.begin(), choices.end(),
                             [&](const Choice& one) { return canonical(one.name) == canonical(text); });
    if (found == choices.end()) throw BadInput(unknownName(parameter.name, text, namesOf(choices)));
    return found - choices.begin();
}

bool comesBefore(const Parameter& a, const Parameter& b) {
    if (a.ofProgram() != b.ofProgram()) return b.ofProgram();
    return a.ofProgram() ? a.name < b.name : &a < &b;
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
    if (ofProgram() && field.type != ValueType::Switch) return parseForProgram(*this, text);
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
    if (!choices.empty()) return std::string(choices.at(value).name);
    if (decimals == 0) return std::to_string(value);
    const Value one = unitsPerOne(*this);
    // Adding 1 and dropping its digit keeps the zeros that follow the point.
    return cat(value < 0 ? "-" : "", std::abs(value) / one, '.',
               std::to_string(one + std::abs(value) % one).substr(1));
}

std::string Parameter::display(Value value) const {
    if (!choices.empty()) return std::string(choices.at(value).label);
    if (value == 0 && !zeroText.empty()) return std::string(zeroText);
    return unit.empty() ? text(value) : cat(value, ' ', unit);
}

std::string Parameter::accepted() const {
    constexpr size_t kMostListed = 8;
    if (choices.empty())
        return cat(text(range.min), " to ", text(range.max),
                   step > 1 || decimals > 0 ? " in steps of " + text(step) : "");
    if (choices.size() > kMostListed)
        return cat(choices[0].name, ", ", choices[1].name, " to ", choices.back().name);
    return join(namesOf(choices), ", ");
}

double Parameter::shareOf(Value value) const {
    if (slider.max == slider.min) return 0;
    const Value along = std::clamp(value, slider.min, slider.max) - slider.min;
    return std::pow(static_cast<double>(along) / static_cast<double>(slider.max - slider.min),
                    1 / curveOf(*this));
}

Value Parameter::valueAt(double share) const {
    return snapped(slider.min + std::llround(std::pow(std::clamp(share, 0., 1.), curveOf(*this)) *
                                             static_cast<double>(slider.max - slider.min)));
}

Value Parameter::snapped(Value value) const {
    if (step == 1 || value < range.min) return value;
    const Value nearest = range.min + (value - range.min + step / 2) / step * step;
    return value <= range.max && nearest > range.max ? nearest - step : nearest;
}

std::string Parameter::flag() const {
    if (ofProgram()) return cat("--set ", name, "=…");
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
    const auto after = std::find_if(settings_.begin(), settings_.end(), [&](const Setting& other) {
        return comesBefore(parameter, *other.parameter);
    });
    settings_.insert(after, {&parameter, value});
}

void Overrides::erase(const Parameter& parameter) {
    std::erase_if(settings_, [&](const Setting& setting) { return setting.parameter == &parameter; });
}

std::optional<Value> Overrides::find(const Parameter& parameter) const {
    for (const Setting& setting : settings_) {
        if (setting.parameter == &parameter) return setting.value;
    }
    return std::nullopt;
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
