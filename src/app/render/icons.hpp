#pragma once

#include "app/render/map_renderer.hpp"
#include "core/dungeon.hpp"
#include "looks/signs.hpp"
#include "measure/findings.hpp"

/// Single signs of the looks, drawn at once, for lists, legends and diagrams.
namespace wrn {

void drawEntity(const Entity& entity, ImVec2 center, float radius);
/// On its tile, no smaller than can be read.
void drawEntity(const Entity& entity, const Viewport& view);
/// A white disc with a letter, as for the start and the goal.
void drawBadge(const Viewport& view, Point tile, std::string letter);
void drawFindingMark(FindingKind kind, Box box);
void drawCellSymbol(Box box, CellKind kind, Color color);

}  // namespace wrn
