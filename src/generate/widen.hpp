#pragma once

#include "generate/build.hpp"

namespace wrn {

/// Widens a link's centre line, but for a neck at each end that has a door or a narrow entrance.
void widenLink(const Build& build, const Link& link, int width);

/// Gives all corridors their widths: the main one to those that `way` runs through, and the side one to the
/// rest.
void widenCorridorsRound(const Build& build, std::span<const Point> way);

}  // namespace wrn
