#pragma once

#include <span>
#include <string_view>

#include "core/recipe.hpp"

namespace wrn {

/// A named starting point. Stored recipes rely on these, so they never change.
struct Preset {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Recipe recipe;
    /// The release that added it. A file names one from 2 on under `view`, not under `preset`.
    int since = 1;
};

/// The first is `classic`, the defaults.
std::span<const Preset> presets();

/// Throws BadInput for an unknown name.
const Preset& presetNamed(std::string_view name);

}  // namespace wrn
