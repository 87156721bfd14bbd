#pragma once

#include <memory>

#include "core/dungeon.hpp"
#include "looks/projection.hpp"
#include "looks/room_numbers.hpp"
#include "serial/view.hpp"
#include "tileset/tileset.hpp"

/// Whole pictures of a map in a look. The window draws the same ground and marks through `map_view.hpp`.
namespace wrn {

/// How a map is to be drawn.
struct Styling {
    Look look = Look::Flat;
    Layers layers = usualLayers(look);
    std::shared_ptr<const Tileset> tileset{};  ///< The user's art, in place of that of the stone look.
    bool whitePaper = false;                   ///< For a printer, which would tint the whole page otherwise.

    bool operator==(const Styling&) const = default;
};

/// The colours of a look. Its `Tile::Wall` is what lies round the map.
const Palette& paletteOf(Look look);

/// The ground and all its layers, filling the projection's frame. Throws Cancelled.
DisplayList drawMap(const Dungeon& map, const Styling& styling, const Projection& projection,
                    Cancel cancel = {});

/// A picture of about `side` pixels that shows the start and the goal. It has no text.
Image thumbnail(const Dungeon& map, const Styling& styling, int side);

}  // namespace wrn
