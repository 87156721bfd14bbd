#pragma once

#include <span>
#include <string_view>

#include "core/flow.hpp"

namespace wrn {

struct BundledFlow {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Flow flow;
};

/// Flows to start from. A recipe may name one, so they never change. None needs a shape.
std::span<const BundledFlow> bundledFlows();

}  // namespace wrn
