#pragma once

namespace wrn {

/// How many of SDL's units a point should take on this display. SDL must have started.
float displayScale();

}  // namespace wrn
