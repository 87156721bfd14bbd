#pragma once

#include <span>
#include <string_view>

#include "serial/view.hpp"

namespace wrn {

/// A layer as the window, the flags and the reference page present it.
struct LayerInfo {
    Layer layer;
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Condition applies{};
};

/// In the order of `Layer`.
std::span<const LayerInfo> layers();

}  // namespace wrn
