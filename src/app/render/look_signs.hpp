#pragma once

#include "app/render/paint.hpp"
#include "core/entity.hpp"
#include "serial/view.hpp"

/// The signs of a look, each by itself in a small square box, for legends. They can be read on any
/// background.
namespace wrn {

void drawThingIn(Look look, const Entity& entity, Box box);
/// These two are for ink and stone. The flat look has a colour for doors, and letters for its stairs.
void drawDoorIn(Look look, Box box);
void drawStairsIn(Look look, bool down, Box box);

}  // namespace wrn
