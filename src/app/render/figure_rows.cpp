#include "app/render/figure_rows.hpp"

#include "app/state/figures.hpp"

namespace wrn {

FigureRows::FigureRows(const Scene& scene, std::span<const Metric* const> figures, float width) {
    constexpr float kSpacing = 14;
    Slot next{};
    for (const Metric* metric : figures) {
        float longest = 0;
        for (const PaneScene& pane : scene.panes) {
            if (pane.shown)
                longest = std::max(longest, textWidth(figureText(*metric, *pane.shown), Font::Small));
        }
        if (next.left > 0 && next.left + longest > width) next = {nullptr, next.row + 1, 0, 0};
        slots_.push_back({metric, next.row, next.left, std::min(std::ceil(longest), width)});
        next.left += std::ceil(longest) + kSpacing;
    }
}

}  // namespace wrn
