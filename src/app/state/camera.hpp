#pragma once

#include <algorithm>
#include <cmath>

#include "looks/display_list.hpp"

namespace wrn {

/// What all panes look at. It keeps the whole map in view until the user moves it.
class Camera {
public:
    Camera() = default;
    /// A fit goes no closer than `largestFit`, and a zoom no closer than `largest`.
    Camera(float largestFit, float largest) : largestFit_(largestFit), largest_(largest) {}

    /// The place, in tiles, at the middle of a pane.
    Vec center() const { return center_; }
    /// Points of the window for each tile.
    float scale() const { return scale_; }

    void fit() { fitted_ = true; }
    /// Ends a fit, so that nothing moves under the cursor as the area changes.
    void hold() { fitted_ = false; }

    /// Call for each frame, with the area that the maps cover and a pane's size in points.
    void update(Rect maps, Vec pane) {
        pane_ = pane;
        fitScale_ = scaleToShow(maps);
        if (fitted_) {
            center_ = middleOf(maps);
            // Whole points give every tile the same size; that is worth a little unused space.
            scale_ = std::floor(fitScale_) > 0.9F * fitScale_ ? std::floor(fitScale_) : fitScale_;
        }
        center_ = {
            std::clamp(center_.x, static_cast<float>(maps.x), static_cast<float>(maps.x + maps.width)),
            std::clamp(center_.y, static_cast<float>(maps.y), static_cast<float>(maps.y + maps.height))};
    }

    void pan(Vec points) { place({center_.x - points.x / scale_, center_.y - points.y / scale_}, scale_); }

    /// Keeps still what lies `offset` points from the middle of the pane.
    void zoom(float factor, Vec offset) {
        const float scale = std::clamp(scale_ * factor, fitScale_ / 2, largest_);
        const float shift = 1 / scale_ - 1 / scale;
        place({center_.x + offset.x * shift, center_.y + offset.y * shift}, scale);
    }

    /// Closes in on an area, with some of its surroundings.
    void show(Rect area) { place(middleOf(area), scaleToShow(area.grown(6))); }

    void place(Vec center, float scale) {
        center_ = center;
        scale_ = scale;
        fitted_ = false;
    }

private:
    static constexpr float kMaxScale = 96;

    static Vec middleOf(Rect area) {
        return {static_cast<float>(2 * area.x + area.width) / 2,
                static_cast<float>(2 * area.y + area.height) / 2};
    }
    float scaleToShow(Rect area) const {
        return std::clamp(
            std::min(pane_.x / static_cast<float>(area.width), pane_.y / static_cast<float>(area.height)),
            0.005F, largestFit_);
    }

    float largestFit_ = kMaxScale;
    float largest_ = kMaxScale;
    Vec center_;
    Vec pane_{1, 1};
    float scale_ = 1;
    float fitScale_ = 1;
    bool fitted_ = true;
};

}  // namespace wrn
