#pragma once

#include "looks/map_view.hpp"

namespace wrn {

/// Whether sprites are large enough to be told apart. If not, the flat look's signs stand in for them.
bool showsSprites(const Projection& projection);

/// An area of the map in the stone art or the user's, with its colouring, grid, doors, stairs and sprites.
Picture stonePicture(const MapView& view, Rect area, const Projection& projection);

}  // namespace wrn
