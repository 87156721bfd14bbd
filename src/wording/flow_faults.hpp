#pragma once

#include <optional>
#include <string>

#include "core/problem.hpp"
#include "parameters/parameters.hpp"

namespace wrn {

/// The cause and the cure, if the problem is a flow that cannot work.
std::optional<std::string> describeFlowFault(const Problem& problem, Voice voice);

}  // namespace wrn
