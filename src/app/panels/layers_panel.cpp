#include "app/panels/panels.hpp"
#include "app/render/legend.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/value_controls.hpp"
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
        // Ink and stone have their own way to tell the kinds of tile apart, and add no colour for it.
        const bool plain = info.layer == Layer::Tiles && view.look != Look::Flat;
        const std::string label =
            plain ? "Nothing" : cat(info.label, info.layer == Layer::Heatmap ? from : "");
        if (option(cat("layer/", info.name), row, label, on, colorings))
            ui.edit([layer = info.layer, shown = colorings || !on](Document& document) {
                document.view.layers.show(layer, shown);
            });
        tooltip(row, plain ? "The map as the look draws it, with no colour laid over it." : info.help);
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
    const Projection panes =
        Viewport{.box = {}, .origin = {}, .scale = ui.viewer.camera.scale()}.projection();
    const std::vector<LegendEntry> entries =
        legendOf(ui.bench.scene(), ui.document().view.look, panes, kDarkPalette);
    if (!entries.empty()) heading("Legend");
    const float swatch = ui.document().view.look == Look::Flat ? 20 : 21;
    Box row{};
    for (const LegendEntry& entry : entries) {
        if (row.width() < textWidth(entry.label, Font::Small) + swatch) row = nextRow(18, 2);
        entry.drawSwatch(Box::around(row.cutLeft(swatch).point(0, 0.5F) + ImVec2(swatch - 13, 0), 6));
        row.cutLeft(drawText(row, entry.label, {ink::kFaint, Font::Small}) + 12);
    }
}

void drawLayerChoices(const Ui& ui) {
    drawTilesetRows(ui);
    heading("Colour by");
    drawLayerSwitches(ui, true);
    if (ui.document().view.layers.shows(Layer::Heatmap)) drawHeatLegend(ui);
    heading("Show");
    drawLayerSwitches(ui, false);
}

constexpr float kInspectorHeight = 132;

/// In a low window the findings and the legend need its room, so it comes only while it has something to say.
bool showsInspector(const Ui& ui) {
    constexpr float kLeastHeightForHints = 860;
    return ui.viewer.hover || ui.viewer.windowSize.y >= kLeastHeightForHints;
}

/// Call with the layout's cursor at the top of `box`.
void drawInspector(const Ui& ui, Box box) {
    constexpr size_t kRows = 5;
    fillBox(box.cutTop(1), ink::kBorder);
    heading("Under the cursor");
    const std::optional<Hover>& hover = ui.viewer.hover;
    const ShownMap* shown =
        hover && hover->pane < ui.bench.panes().shown.size() ? ui.bench.currentMap(hover->pane) : nullptr;
    const std::vector<Fact> facts =
        hover && shown != nullptr ? inspect(*shown, hover->tile) : std::vector<Fact>();
    const std::array kHint{"Point at a tile to inspect it.", ui.bench.designing()
                                                                 ? "Click a room to select it."
                                                                 : "Click one to measure from it."};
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
    if (showsInspector(ui)) {
        const Box below = box.cutBottom(kInspectorHeight);
        const Region inspector("inspector", below, ink::kPanel, {14, 0});
        drawInspector(ui, below);
    }
    const Region region("layers", box, ink::kPanel, {14, 2}, Region::kScrolling);
    landmark("layers", box);
    drawLayerChoices(ui);
    drawFindings(ui);
    drawLegend(ui);
}

void drawNotesButton(const Ui& ui, Box& header) {
    constexpr const char* kPopup = "layers/popup";
    constexpr float kWidth = 228;
    const Box box = header.cutRight(64);
    header.cutRight(6);
    if (button("layers/open", box, "Layers")) ImGui::OpenPopup(kPopup);
    tooltip(box, "The colours and layers of the map, its findings and its legend.");
    const auto& findings = ui.bench.scene().panes[0].findings;
    if ((findings && !findings->empty()) || ui.bench.bandConflict())
        canvas().AddCircleFilled(box.point(1, 0) + ImVec2(-2, 2), 3.5F, ink::kWarning);
    // It lies beside the map, which shows what each choice does.
    if (!beginPopup(kPopup, ImGui::GetWindowPos() + ImVec2(4, 8), {1, 0}, kWidth)) return;
    drawLayerChoices(ui);
    drawFindings(ui);
    drawLegend(ui);
    ImGui::EndPopup();
}

void drawDesignNotes(const Ui& ui, Box box) {
    constexpr const char* kPopup = "layers/popup";
    const Region region("notes", box, ink::kBackdrop);
    Box card{box.min + ImVec2(0, 8), box.max - ImVec2(8, 0)};
    fillBox(card, ink::kPanel, 6);
    card = card.inset(12, 0);

    const Box layersButton = card.cutTop(34).inset(0, 5);
    if (button("layers/open", layersButton, "Layers")) ImGui::OpenPopup(kPopup);
    if (beginPopup(kPopup, layersButton.max + ImVec2(12, 4), {1, 0}, box.width())) {
        drawLayerChoices(ui);
        ImGui::EndPopup();
    }
    if (showsInspector(ui) && card.height() > 2 * kInspectorHeight - 20) {
        const Box below = card.cutBottom(kInspectorHeight);
        const Column inspector("inspector", below);
        drawInspector(ui, below);
    }
    const Column notes("findings", card);
    drawFindings(ui);
    drawLegend(ui);
}

}  // namespace wrn
