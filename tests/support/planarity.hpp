#pragma once

#include <vector>

#include "core/flow.hpp"

namespace wrn::oracle {

/// Whether the links can be drawn without a crossing, by the slow and simple method of Demoucron, Malgrange
/// and Pertuiset.
bool isPlanar(const std::vector<FlowLink>& links);

}  // namespace wrn::oracle
