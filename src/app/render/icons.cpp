#include "app/render/icons.hpp"

#include "looks/board_cells.hpp"
#include "looks/overlays.hpp"

namespace wrn {

void drawEntity(const Entity& entity, ImVec2 center, float radius) {
    displayNow([&](DisplayList& list) { drawSign(list, entity, fromImGui(center), radius); });
}

void drawEntity(const Entity& entity, const Viewport& view) {
    displayNow([&](DisplayList& list) { drawSign(list, entity, view.projection()); });
}

void drawBadge(const Viewport& view, Point tile, std::string letter) {
    displayNow([&](DisplayList& list) { drawBadge(list, view.projection(), tile, std::move(letter)); });
}

void drawFindingMark(FindingKind kind, Box box) {
    displayNow([&](DisplayList& list) { drawFindingMark(list, kind, boundsOf(box)); });
}

void drawCellSymbol(Box box, CellKind kind, Color color) {
    displayNow([&](DisplayList& list) { drawCellSymbol(list, boundsOf(box), kind, color); });
}

}  // namespace wrn
