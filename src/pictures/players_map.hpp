#pragma once

#include "core/dungeon.hpp"
#include "serial/view.hpp"

namespace wrn {

/// The map as it may be shown to players, and fit only to be drawn. It has the same size, but no contents, no
/// tags and no plan, and locks and one-way doors are plain doors. A secret door is rock, and so are all that
/// is reached only through one and any corridor that would end blindly at one. Throws Cancelled.
Dungeon playersMap(const Dungeon& map, Cancel cancel = {});

/// The whole map, with only the secret doors themselves as rock. It too is fit only to be drawn.
Dungeon withSecretDoorsAsRock(const Dungeon& map);

/// Those of the layers that tell players nothing that the ground does not.
Layers playersLayers(const Layers& layers);

}  // namespace wrn
