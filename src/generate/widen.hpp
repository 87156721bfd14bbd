#pragma once

#include "generate/build.hpp"

namespace wrn {

/// Widens a link's centre line, but for a neck at each end that has a door or a narrow entrance.
void widenLink(const Build& build, const Link& link, int width);

}  // namespace wrn
