#pragma once

#include "app/render/map_renderer.hpp"
#include "app/state/scene.hpp"

namespace wrn {

/// Draws one pane of a scene with all its layers.
void drawMap(MapRenderer& renderer, size_t slot, const Scene& scene, size_t pane, const Viewport& view,
             const Palette& palette);

/// A white disc with a letter, as for the start and the goal.
void drawBadge(const Viewport& view, Point tile, std::string_view letter);
void drawFindingMark(FindingKind kind, Box box);
void drawLink(const Viewport& view, Point from, Point to, LinkKind kind);
void drawWalk(const Viewport& view, std::span<const Point> walk, ImU32 color);

}  // namespace wrn
