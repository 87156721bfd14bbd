#pragma once

#include "looks/map_view.hpp"

/// The signs of the ink look. Each fills about one tile, whose side is `size` points, round `center`.
namespace wrn {

/// `passage` is the way through the door, as an index into kSteps.
void drawInkDoor(DisplayList& list, Vec center, float size, int passage = 0);
/// The start's stairs lead up, and the goal's down.
void drawInkStairs(DisplayList& list, Vec center, float size, bool down);
/// A lock, a secret door and a one-way door are drawn with their door.
void drawInkSign(DisplayList& list, const Entity& entity, Vec center, float size, int passage = 0);

/// The doors of a map, and the stairs and contents that its layers show.
void drawInkSigns(DisplayList& list, const MapView& view, const Projection& projection);

}  // namespace wrn
