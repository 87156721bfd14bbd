#pragma once

#include <string_view>

#include "looks/display_list.hpp"

namespace wrn {

/// About the width of bold text, in ems, for those who have no font at hand.
float estimatedTextWidth(std::string_view text);

/// Where a map lies on a page or in a pane, and how much of it is wanted.
struct Projection {
    Bounds frame;        ///< Nothing is needed outside it. Whoever draws the list cuts off what reaches out.
    Vec origin;          ///< The top left corner of tile 0, 0.
    float scale = 1;     ///< Points for each tile.
    float signZoom = 1;  ///< Multiplies the least and greatest sizes of signs and labels.
    float pixelsPerPoint = 1;  ///< Decides how fine a `Picture` is made.
    int mostMarks = 1 << 20;   ///< The links, and the signs, past this many are left out.
    float (*textWidth)(std::string_view) = estimatedTextWidth;

    /// An area of tiles that fills a page of its own. On a large one, signs and labels grow with the tiles.
    static Projection of(Rect area, float scale) {
        constexpr float kScaleOfWindow = 22;
        return {{{}, vecOf({area.width, area.height}) * scale},
                vecOf(area.corner()) * -scale,
                scale,
                std::max(1.F, scale / kScaleOfWindow)};
    }

    /// `place` is in tiles.
    Vec at(Vec place) const { return origin + place * scale; }
    Vec centerOf(Point tile) const { return at(vecOf(tile) + Vec{0.5F, 0.5F}); }
    Bounds boundsOf(Rect area) const {
        return Bounds::at(at(vecOf(area.corner())), vecOf({area.width, area.height}) * scale);
    }
    /// Takes any position, however far off.
    Point tileAt(Vec p) const {
        constexpr float kFarOff = 1 << 24;
        const auto tile = [&](float points) {
            return static_cast<int>(std::floor(std::clamp(points / scale, -kFarOff, kFarOff)));
        };
        return {tile(p.x - origin.x), tile(p.y - origin.y)};
    }
    /// The tiles in the frame, and a few round them.
    Rect visible() const { return Rect::spanning(tileAt(frame.min), tileAt(frame.max)).grown(2); }

    bool operator==(const Projection&) const = default;
};

}  // namespace wrn
