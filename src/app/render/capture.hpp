#pragma once

#include <functional>

#include "app/render/paint.hpp"

namespace wrn {

/// Draws off screen, in a Gui of its own, at `size` points of `scale` pixels each. A picture larger than the
/// driver's textures is drawn in parts. Call between frames. Throws BadInput past the size limit.
Image capture(ImVec2 size, float scale, const std::function<void(Box)>& draw);

}  // namespace wrn
