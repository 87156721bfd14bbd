#pragma once

#include "app/state/play.hpp"

/// The light and fog of play mode, and its minimap. They are made from what the player knows, and from
/// nothing else.
namespace wrn {

/// How well one place can be made out. Both are from 0 to 1, and change smoothly from place to place.
struct Visibility {
    float known = 0;  ///< It is 0 in the middle of every unseen tile.
    float lit = 0;    ///< It falls off with the distance from the player, and is 0 out of view.
};

/// Has `samples` × `samples` values for each tile of `area`, which may reach outside the map.
Grid<Visibility> visibilityOver(const Play& play, Rect area, int samples);

/// For the stone look: what to multiply the art by, where the middle grey changes nothing.
Color torchlightFor(Visibility visibility);
/// For the ink look: the paper to lay over the drawing.
Color paperFogFor(Visibility visibility, Color paper);

/// A pixel for each tile of `area`, which is transparent where nothing open is known.
Image minimapOf(const Play& play, Rect area, Look look);

}  // namespace wrn
