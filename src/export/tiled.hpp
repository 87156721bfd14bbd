#pragma once

#include "export/formats.hpp"

namespace wrn {

/// Tiled's XML and JSON formats: the tileset's picture, named after the map and beside it, and then the map.
/// A picture that the user has painted is never replaced, and a map that goes to a device has none. In the
/// stone look the map is autotiled. Both throw BadInput and Cancelled.
std::vector<OutputFile> writeTmx(const Export& job);
std::vector<OutputFile> writeTmj(const Export& job);

}  // namespace wrn
