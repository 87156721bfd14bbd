#pragma once

#include <optional>
#include <string>

#include "core/problem.hpp"
#include "parameters/parameters.hpp"

namespace wrn {

/// The cause and the cure, if the problem is a design that cannot work. These quote the user's names, which
/// must never be read as the names of parameters.
std::optional<std::string> describeDesignFault(const Problem& problem, Voice voice);

}  // namespace wrn
