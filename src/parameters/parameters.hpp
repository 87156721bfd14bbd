#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/dungeon.hpp"
#include "generate/floors.hpp"
#include "generate/generators.hpp"

namespace wrn {

/// Any parameter's value: a number, the index of a choice, or 0 and 1 for a switch.
using Value = long long;

/// How a message refers to parameters, choices and metrics.
enum class Voice : uint8_t {
    Names,   ///< As flags, files and the library do: `cave_wall_percent`.
    Labels,  ///< As the window's controls do: "Wall share".
};

struct Range {
    Value min = 0;
    Value max = 0;
};

struct Choice {
    std::string_view name;
    std::string_view label;
    std::string_view help;
};

enum class ValueType : uint8_t { Integer, Choice, Switch };

/// How a parameter reaches its field of the Recipe.
struct Field {
    ValueType type;
    Value (*get)(const Recipe&);
    void (*set)(Recipe&, Value);
};

/// When a parameter or a metric means something, as a test and in words.
struct Condition {
    /// A parameter's name is in braces, as `inVoice` takes it.
    std::string_view phrase = "always";
    /// Is given a recipe without bands.
    bool (*test)(const Recipe&) = [](const Recipe&) { return true; };
    /// If set, the generators that have it are listed in place of the phrase.
    bool Traits::* trait = nullptr;
    /// The test for a map from outside, or null if it never holds for one.
    bool (*testOutside)(const Dungeon&) = nullptr;

    /// The same condition, which also holds for the outside maps that pass a test.
    constexpr Condition orOutside(bool (*passes)(const Dungeon&) = [](const Dungeon&) {
        return true;
    }) const {
        return {phrase, test, trait, passes};
    }

    bool holds(const Dungeon& map) const {
        return map.outside ? testOutside != nullptr && testOutside(map) : test(map.settings);
    }
    /// On the recipe's floor.
    bool holds(const Recipe& recipe) const {
        return recipe.design.hasBands() ? test(inBand(recipe)) : test(recipe);
    }
    /// Such as "rooms, bsp" or "maps with locks".
    std::string text(Voice voice = Voice::Names) const;
};

/// One row of the table from which widgets, flags, JSON, validation and the reference page all come.
struct Parameter {
    std::string_view name;
    std::string_view label;
    std::string_view stage;  ///< The heading that it stands under in the window, or empty for the top.
    Field field;
    std::string_view help;
    Range range{};   ///< What is accepted. Filled in for choices and switches.
    Range slider{};  ///< What is usual: the span of the slider, of sweeps and of tuning.
    std::vector<Choice> choices{};
    Condition applies{};
    std::string_view unit{};
    std::string_view zeroText{};  ///< Shown in place of 0.
    std::string_view upper{};     ///< For a minimum, the name of its maximum.
    int since = 1;                ///< The release that added it. From 2 on, it is not saved at its default.

    // A row that another program has declared reaches no field of a Recipe. `MapSource` holds its value.
    std::optional<Value> programDefault{};
    int decimals = 0;  ///< Values count in this decimal place: with 2, the value 35 stands for 0.35.
    Value step = 1;    ///< Between the values of the slider.

    bool ofProgram() const { return programDefault.has_value(); }
    /// The base's value. Ask it of `inBand(recipe)` for the one on the recipe's floor.
    Value get(const Recipe& recipe) const { return field.get(recipe); }
    /// Gives the value to the base and to every band. `field.set` changes the base alone.
    void set(Recipe& recipe, Value value) const;
    Value defaultValue() const { return programDefault ? *programDefault : field.get(Recipe{}); }
    /// The name, or the label with " min" after it if this is the lower end of a range.
    std::string nameIn(Voice voice) const;
    /// Reads a value as users type it; in `Voice::Labels`, a choice by its label too. Throws BadInput.
    Value parse(std::string_view text, Voice voice = Voice::Names) const;
    /// The value as `parse` reads it.
    std::string text(Value value) const;
    /// The value as the window shows it.
    std::string display(Value value) const;
    /// "5 to 4096", or the choices.
    std::string accepted() const;
    /// From a value to its place on the slider, 0 to 1, and back. Long sliders give small values more room.
    double shareOf(Value value) const;
    Value valueAt(double share) const;
    /// The nearest value that is on a step.
    Value snapped(Value value) const;
    /// "--room-width-min", or for a program's "--set dug=…".
    std::string flag() const;
};

std::span<const Parameter> parameters();

/// Throws BadInput, with a suggestion, for an unknown name.
const Parameter& parameterNamed(std::string_view name);

/// `text` with each parameter's name that is in braces, as in "raise {gap}", put into the voice.
std::string inVoice(std::string_view text, Voice voice);

/// One parameter at one value.
struct Setting {
    const Parameter* parameter;
    Value value;

    bool operator==(const Setting&) const = default;
};

/// Changes to a base recipe, at most one for each parameter, in table order. Those of a program come last, by
/// name.
class Overrides {
public:
    Overrides() = default;
    /// From text such as "pairing=mst gap=3". Throws BadInput.
    explicit Overrides(std::string_view text);

    void set(const Parameter& parameter, Value value);
    void erase(const Parameter& parameter);
    bool has(const Parameter& parameter) const { return find(parameter).has_value(); }
    std::optional<Value> find(const Parameter& parameter) const;
    const std::vector<Setting>& settings() const { return settings_; }
    bool empty() const { return settings_.empty(); }

    /// None of the settings may be a program's.
    Recipe appliedTo(Recipe base) const;
    /// "pairing=mst gap=3", or "base".
    std::string label() const;

    bool operator==(const Overrides&) const = default;

private:
    std::vector<Setting> settings_;
};

/// The settings that turn `from` into `to`.
Overrides differences(const Recipe& from, const Recipe& to);

}  // namespace wrn
