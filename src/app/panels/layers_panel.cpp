#include "app/panels/panels.hpp"
#include "app/render/legend.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "options/layer_table.hpp"

namespace wrn {
namespace {

void drawLayerSwitches(const Ui& ui, bool colorings) {
    const View& view = ui.document().view;
    for (const LayerInfo& info : layers()) {
        if (isColoring(info.layer) != colorings) continue;
        if (!ui.bench.anyPane(info.applies) && view.layers.coloring() != info.layer) continue;
        if (info.layer == Layer::Difference && ui.bench.panes().shown.size() < 2) continue;
        const Box row = nextRow(ui.viewer.windowSize.y < 800 ? 18 : 22, 2);
        const bool on = view.layers.shows(info.layer);
        const std::string_view from = view.origin ? " from mark" : " from start";
        const std::string label = cat(info.label, info.layer == Layer::Heatmap ? from : "");
        if (option(cat("layer/", info.name), row, label, on, colorings))
            ui.edit([layer = info.layer, shown = colorings || !on](Document& document) {
                document.view.layers.show(layer, shown);
            });
        tooltip(row, info.help);
    }
}

void drawHeatLegend(const Ui& ui) {
    const Box scale = nextRow(36, 0).cutBottom(32);
    tooltip(scale,
            "All panes share this scale. The brighter band is for rooms, and the darker for corridors.");
    drawHeatScale(scale, ui.bench.scene().heatRange(), kDarkPalette);
    const std::optional<Point>& origin = ui.document().view.origin;
    if (!origin) return;
    const auto lacksIt = [&](const PaneScene& pane) {
        return pane.shown && !pane.shown->map.tiles.walkable(*origin);
    };
    const std::vector<PaneScene>& panes = ui.bench.scene().panes;
    if (std::any_of(panes.begin(), panes.end(), lacksIt))
        paragraph("Panes with wall at the mark measure from their start.");
    if (linkButton("origin/reset", nextRow(18, 2), "Measure from the start", Font::Small))
        ui.edit([](Document& document) { document.view.origin.reset(); });
}

void drawLegend(const Ui& ui) {
    const std::vector<LegendEntry> entries = legendOf(ui.bench.scene(), kDarkPalette);
    if (!entries.empty()) heading("Legend");
    Box row{};
    for (const LegendEntry& entry : entries) {
        if (row.width() < textWidth(entry.label, Font::Small) + 20) row = nextRow(18, 2);
        entry.drawSwatch(Box::around(row.cutLeft(20).point(0.35F, 0.5F), 6));
        row.cutLeft(drawText(row, entry.label, {ink::kFaint, Font::Small}) + 12);
    }
}

void drawInspector(const Ui& ui, Box box) {
    constexpr size_t kRows = 5;
    const Region region("inspector", box, ink::kPanel, {14, 0});
    fillBox(box.cutTop(1), ink::kBorder);
    heading("Under the cursor");
    const std::optional<Hover>& hover = ui.viewer.hover;
    const ShownMap* shown =
        hover && hover->pane < ui.bench.panes().shown.size() ? ui.bench.currentMap(hover->pane) : nullptr;
    const std::vector<Fact> facts =
        hover && shown != nullptr ? inspect(*shown, hover->tile) : std::vector<Fact>();
    constexpr std::array kHint{"Point at a tile to inspect it.", "Click one to measure from it."};
    for (size_t i = 0; i < kRows; ++i) {
        Box row = nextRow(19, 0);
        if (facts.empty() && i < kHint.size()) drawText(row, kHint[i], {ink::kFaint, Font::Small});
        if (i >= facts.size()) continue;
        row.cutLeft(drawText(row, facts[i].name, {ink::kFaint, Font::Small}) + 8);
        drawText(row, facts[i].value, {ink::kText, Font::Small, kRight});
    }
}

}  // namespace

void drawLayersPanel(const Ui& ui, Box box) {
    drawInspector(ui, box.cutBottom(132));
    const Region region("layers", box, ink::kPanel, {14, 2}, Region::kScrolling);
    landmark("layers", box);
    heading("Colour by");
    drawLayerSwitches(ui, true);
    if (ui.document().view.layers.shows(Layer::Heatmap)) drawHeatLegend(ui);
    heading("Show");
    drawLayerSwitches(ui, false);
    drawFindings(ui);
    drawLegend(ui);
}

}  // namespace wrn
