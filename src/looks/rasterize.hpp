#pragma once

#include "looks/display_list.hpp"

namespace wrn {

/// Draws a list into the opaque `image`, with smooth edges. The point `corner` falls on the image's top left
/// corner. Labels are left out, so this needs no fonts.
void rasterize(const DisplayList& list, Image& image, Vec corner = {}, float pixelsPerPoint = 1);

}  // namespace wrn
