#pragma once

#include "app/render/paint.hpp"
#include "app/state/scene.hpp"

namespace wrn {

/// Figures wrapped into rows. Each has the same place under every pane of the scene, with room for its
/// longest text, so that the eye can compare them and none is dropped from one pane alone.
class FigureRows {
public:
    static constexpr float kRowHeight = 17;

    struct Slot {
        const Metric* metric;
        int row;
        float left;
        float width;

        /// Its place among rows that start at the top left of `area`.
        Box boxIn(Box area, float zoom = 1) const {
            return Box::at(area.min + ImVec2(left, real(row) * kRowHeight) * zoom,
                           ImVec2(width, kRowHeight) * zoom);
        }
    };

    FigureRows() = default;
    FigureRows(const Scene& scene, std::span<const Metric* const> figures, float width);

    const std::vector<Slot>& slots() const { return slots_; }
    float height() const { return slots_.empty() ? 0 : real(slots_.back().row + 1) * kRowHeight; }

private:
    std::vector<Slot> slots_;
};

}  // namespace wrn
