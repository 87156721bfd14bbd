#pragma once

#include <span>

#include "core/shape.hpp"

namespace wrn {

/// Shapes to copy into a document. Presets use some of them, so those never change.
std::span<const Shape> bundledShapes();

}  // namespace wrn
