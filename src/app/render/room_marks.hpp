#pragma once

#include "app/render/map_renderer.hpp"
#include "core/dungeon.hpp"

/// What a design adds to the picture of a map.
namespace wrn {

/// The same on the map, in lists and in plots. The special rooms of a floor get different ones, while they
/// last.
ImU32 tagColor(const Design& design, std::string_view tag);

/// Labels the rooms that have a tag, where that hides the least of the map.
void drawTags(const Dungeon& map, const Viewport& view);

/// The head of a pin.
void drawPinHead(ImVec2 center, ImU32 color);
/// Hatching, as for rock.
void drawHatched(Box box, ImU32 color);

/// The rock and the pinned rooms of a design, whether or not it has a map.
void drawPins(const Design& design, const Viewport& view);

}  // namespace wrn
