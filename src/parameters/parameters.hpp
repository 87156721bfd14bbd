#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/recipe.hpp"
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

    /// On the recipe's floor. For a map, `settings` is quicker to ask about than `recipe`.
    bool holds(const Recipe& recipe) const {
        return recipe.design.hasBands() ? test(inBand(recipe)) : test(recipe);
    }
    bool holdsForAny(std::span<const Recipe> recipes) const;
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

    /// The base's value. Ask it of `inBand(recipe)` for the one on the recipe's floor.
    Value get(const Recipe& recipe) const { return field.get(recipe); }
    /// Gives the value to the base and to every band. `field.set` changes the base alone.
    void set(Recipe& recipe, Value value) const;
    Value defaultValue() const { return field.get(Recipe{}); }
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

/// Changes to a base recipe, at most one for each parameter, in table order.
class Overrides {
public:
    Overrides() = default;
    /// From text such as "pairing=mst gap=3". Throws BadInput.
    explicit Overrides(std::string_view text);

    void set(const Parameter& parameter, Value value);
    void erase(const Parameter& parameter);
    bool has(const Parameter& parameter) const;
    const std::vector<Setting>& settings() const { return settings_; }
    bool empty() const { return settings_.empty(); }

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
