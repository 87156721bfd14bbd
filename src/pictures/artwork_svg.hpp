#pragma once

#include <string>

#include "pictures/backend.hpp"

namespace wrn {

/// An artwork whose panels have its unit and together cover it, as SVG with a pixel for each point. Text
/// stays text, and no font is needed. `metadata` and `title` are left out if they are empty. Throws
/// Cancelled.
std::string artworkSvg(const Artwork& artwork, const std::string& title, const std::string& metadata,
                       Cancel cancel = {});

}  // namespace wrn
