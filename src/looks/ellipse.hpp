#pragma once

#include <optional>

#include "core/dungeon.hpp"
#include "looks/display_list.hpp"

namespace wrn {

/// An ellipse with level axes. Its angles are those of the circle that it is stretched from.
struct Ellipse {
    Vec center;
    Vec radii;

    static Ellipse within(Rect area) {
        const Vec radii = vecOf({area.width, area.height}) * 0.5F;
        return {vecOf(area.corner()) + radii, radii};
    }

    Ellipse grown(float by) const { return {center, radii + Vec{by, by}}; }
    Vec at(float angle) const { return center + Vec{radii.x * std::cos(angle), radii.y * std::sin(angle)}; }
    float angleOf(Vec point) const;
    /// About the distance from the curve: negative inside.
    float distanceTo(Vec point) const;
    /// How many `step`s from `point` the line along them meets the curve, forward or back, whichever is
    /// nearer.
    std::optional<float> crossing(Vec point, Vec step) const;

private:
    Vec unstretched(Vec offset) const { return {offset.x / radii.x, offset.y / radii.y}; }
};

/// Whether a room's floor is the ellipse within its rectangle, perhaps with pillars.
bool isRoundRoom(const Dungeon& map, const Tiles& tiles, const Room& room);

}  // namespace wrn
