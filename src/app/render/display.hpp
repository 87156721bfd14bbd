#pragma once

#include "app/render/paint.hpp"

namespace wrn {

inline Vec fromImGui(ImVec2 point) {
    return {point.x, point.y};
}
inline Bounds boundsOf(Box box) {
    return {fromImGui(box.min), fromImGui(box.max)};
}
inline ImVec2 toImGui(Vec point) {
    return {point.x, point.y};
}
inline Box boxOf(Bounds bounds) {
    return {toImGui(bounds.min), toImGui(bounds.max)};
}

/// The width of bold text in ems, for `Projection::textWidth`.
float boldTextWidth(std::string_view text);

/// Draws a list in the current ImGui window. Its fills must be convex, and its pictures and clips are passed
/// over: `MapRenderer` shows the ground, which has those.
void display(const DisplayList& list);

/// Draws what `fill` adds to a list.
template <class Fill>
void displayNow(Fill fill) {
    DisplayList list;
    fill(list);
    display(list);
}

}  // namespace wrn
