#pragma once

#include "app/render/map_renderer.hpp"
#include "core/dungeon.hpp"

/// What a design adds to the picture of a map.
namespace wrn {

/// `colorOfTag`, for ImGui.
ImU32 tagColor(const Design& design, std::string_view tag);

/// The head of a pin.
void drawPinHead(ImVec2 center, ImU32 color);
/// Hatching, as for rock.
void drawHatched(Box box, ImU32 color);

/// The rock and the pinned rooms of a design, whether or not it has a map.
void drawPins(const Design& design, const Viewport& view);

}  // namespace wrn
