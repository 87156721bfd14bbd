#pragma once

#include "app/render/figure_rows.hpp"
#include "app/render/map_renderer.hpp"
#include "app/state/workbench.hpp"

namespace wrn {

/// Panes laid out for a picture, with captions, figures and a legend. Its size follows from the maps and the
/// text.
class Sheet {
public:
    /// `panes` are indexes of the workbench's panes. It measures text, so it needs a Gui.
    Sheet(const Workbench& bench, std::vector<size_t> panes, const Palette& palette);

    ImVec2 size() const { return size_; }
    /// Pixels for each point at 1×. Larger text is had by laying out smaller maps and magnifying the whole,
    /// so that the letters stay sharp.
    float magnification() const { return magnification_; }
    /// Draws it into the current ImGui window, `zoom` times its size.
    void draw(MapRenderer& renderer, ImVec2 corner, float zoom) const;

private:
    void drawCard(MapRenderer& renderer, size_t pane, Box card, float zoom) const;
    void drawLegend(Box strip, float zoom) const;

    const Workbench& bench_;
    std::vector<size_t> panes_;
    const Palette& palette_;
    float magnification_;
    float tileSize_;
    FigureRows figures_;
    size_t columns_;
    size_t rows_;
    ImVec2 size_;
};

}  // namespace wrn
