#pragma once

#include "app/design/design.hpp"

namespace wrn {

/// What the mouse is doing on the large map, for the map to show.
struct MapGesture {
    std::optional<Rect> pointed;  ///< The room or pin under the cursor.
    std::optional<Rect> dragged;  ///< Where a drag would put its pin.
    std::string refusal;          ///< Why the pin cannot lie there, or empty.
};

/// Selects, drags, resizes, pans and zooms.
MapGesture handleMapMouse(const Ui& ui, const Viewport& view);

/// The pin or room that has handles on the map, if any.
std::optional<Rect> resizableArea(const Workbench& bench);

/// Whether the floor on show keeps pins.
bool takesPins(const Workbench& bench);

}  // namespace wrn
