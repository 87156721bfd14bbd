#include "app/render/pane_picture.hpp"

#include "looks/board_cells.hpp"

namespace wrn {
namespace {

Coloring coloringOf(const Scene& scene, size_t pane, const Palette& palette) {
    const std::optional<ReplayFrame>& replay = scene.panes[pane].shown->replay;
    Coloring coloring{&palette, scene.layers.coloring(), scene.heatRange()};
    coloring.changes = scene.layers.shows(Layer::Difference) && pane > 0 && !replay;
    if (replay && replay->wave >= 0) coloring.mode = Layer::Heatmap;
    if (replay && replay->wave < 0 && coloring.mode == Layer::Heatmap) coloring.mode = Layer::Tiles;
    return coloring;
}

MapView viewOfPane(const Scene& scene, size_t pane, const Styling& styling, const Palette& palette) {
    const ShownMap& shown = *scene.panes[pane].shown;
    MapView map{shown.map, styling, shown, *shown.texels, coloringOf(scene, pane, palette)};
    if (scene.panes[pane].findings) map.findings = *scene.panes[pane].findings;
    if (shown.replay) map.replay = &*shown.replay;
    return map;
}

}  // namespace

void paintPanes(MapRenderer& renderer, const Scene& scene, std::span<const Viewport> views, Styling styling) {
    styling.layers = scene.layers;
    std::vector<MapRenderer::Ground> grounds;
    for (size_t pane = 0; pane < views.size(); ++pane) {
        const std::shared_ptr<const ShownMap>& shown = scene.panes[pane].shown;
        const Projection projection = views[pane].projection();
        if (!shown || scene.showsCells(pane) || !showsDetail(styling.look, projection)) continue;
        grounds.push_back(
            {pane, shown->texels, viewOfPane(scene, pane, styling, paletteOf(styling.look)), projection});
    }
    renderer.paint(grounds);
}

void drawMap(MapRenderer& renderer, size_t slot, const Scene& scene, size_t pane, const Viewport& view,
             Styling styling, const Palette& palette) {
    const ShownMap& shown = *scene.panes[pane].shown;
    styling.layers = scene.layers;
    const MapView map = viewOfPane(scene, pane, styling, palette);

    const Clip clip(view.box);
    const Projection projection = view.projection();
    if (scene.showsCells(pane))
        return displayNow([&](DisplayList& list) { drawBoardCells(list, map, projection); });
    if (showsDetail(styling.look, projection)) {
        renderer.drawInLook({slot, shown.texels, map, projection});
    } else {
        renderer.draw(slot, shown.texels, map.coloring, view, scene.layers.shows(Layer::Grid));
    }
    if (styling.look == Look::Flat)
        frameBox(view.boxOf(shown.map.tiles.bounds()), packed(palette.outline, 0.3F));
    displayNow([&](DisplayList& list) { drawMarks(list, map, projection); });
}

}  // namespace wrn
