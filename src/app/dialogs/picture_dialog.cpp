#include "app/dialogs/picture_dialog.hpp"

#include <numeric>

#include "app/state/figures.hpp"
#include "app/state/pane_edits.hpp"
#include "app/widgets/text_fields.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

using Kind = PictureOptions::Kind;

/// A labelled row of segments, each of which stands for a value. Returns the value that is chosen afterwards.
template <class Chosen>
Chosen chooseAmong(const char* label, Chosen current, const std::vector<std::pair<Chosen, Item>>& choices) {
    Box row = nextRow();
    drawText(row.cutLeft(70), label);
    std::vector<Item> items;
    size_t index = choices.size();
    for (const auto& [value, item] : choices) {
        if (value == current) index = items.size();
        items.push_back(item);
    }
    const std::optional<size_t> picked = segments(cat("picture/", label), row, items, index);
    return picked ? choices[*picked].first : current;
}

void drawCaptions(const Ui& ui) {
    const View& view = ui.document().view;
    heading("Title and captions");
    std::string title = view.title;
    textField("picture/title", nextRow(), title, {.hint = "No title"});
    if (title != view.title) ui.edit([title](Document& document) { document.view.title = title; });

    const std::vector<Pane>& panes = ui.bench.panes().shown;
    for (size_t i = 0; i < panes.size(); ++i) {
        if (ui.dialogs.picture.kind == Kind::Pane && i != ui.bench.focus()) continue;
        const size_t variant = panes[i].variant;
        if (variant == kBaseVariant) continue;  // The captions are those of the panes that Tune compares.
        const std::string before = captionOf(ui.document(), variant);
        std::string caption = before;
        textField(cat("picture/caption", i), nextRow(), caption, {.hint = panes[i].title.c_str()});
        if (caption != before)
            ui.edit([variant, caption](Document& document) { setCaption(document, variant, caption); });
    }
}

void drawFigureChoices(const Ui& ui) {
    const std::optional<std::vector<const Metric*>>& own = ui.document().view.sheet.figures;
    const std::vector<const Metric*> figures = own.value_or(usualFigures(ui.bench.scene()));
    Box title = heading("Figures under each map");
    if (own && linkButton("picture/figures/usual", title.cutRight(40), "Reset", Font::Small))
        ui.edit([](Document& document) { document.view.sheet.figures.reset(); });
    size_t count = 0;
    Box row{};
    for (const Metric& metric : metrics()) {
        const bool on = std::ranges::count(figures, &metric) > 0;
        if (!on && !ui.bench.anyPane(metric.applies)) continue;
        if (count % 2 == 0) row = nextRow(20, 1);
        const Box cell = row.cell(count++ % 2, 2, 1, 0);
        tooltip(cell, metric.help);
        if (!option(cat("picture/figure/", metric.name), cell, metric.label, on)) continue;
        std::vector<const Metric*> changed = figures;
        if (std::erase(changed, &metric) == 0) changed.push_back(&metric);
        ui.edit([changed](Document& document) { document.view.sheet.figures = changed; });
    }
}

void drawPictureOptions(const Ui& ui) {
    PictureOptions& options = ui.dialogs.picture;
    options.kind =
        chooseAmong("Picture", options.kind,
                    {{Kind::Window, {"Window", "The whole window, as it is now."}},
                     {Kind::Pane, {"Pane", "The focused pane, with its caption and a legend."}},
                     {Kind::Sheet, {"Sheet", "All panes side by side, with captions and a legend."}}});
    options.scale =
        chooseAmong("Scale", options.scale, {{1.F, {"1×"}}, {2.F, {"2×"}}, {3.F, {"3×"}}, {4.F, {"4×"}}});
    if (options.kind == Kind::Window) return;
    if (ui.document().view.look == Look::Flat)
        options.light = chooseAmong("Theme", options.light, {{false, {"Dark"}}, {true, {"Light"}}});
    const int before = ui.document().view.sheet.textPercent;
    const int percent =
        chooseAmong("Text", before, {{100, {"100%"}}, {125, {"125%"}}, {150, {"150%"}}, {200, {"200%"}}});
    if (percent != before)
        ui.edit([percent](Document& document) { document.view.sheet.textPercent = percent; });
    drawCaptions(ui);
    drawFigureChoices(ui);
}

void drawPreview(const Ui& ui, Box box) {
    const PictureOptions& options = ui.dialogs.picture;
    const Box footer = box.cutBottom(24).cutBottom(18);
    fillBox(box, ink::kBlack, kRounding);
    ImVec2 pixels = ui.viewer.windowSize * options.scale;
    if (options.kind == Kind::Window) {
        drawNote(box, "The whole window, without this dialog.");
    } else {
        const Sheet sheet = sheetOf(ui.bench, options);
        const float zoom =
            std::min((box.width() - 16) / sheet.size().x, (box.height() - 16) / sheet.size().y);
        sheet.draw(ui.viewer.maps, box.center() - sheet.size() * (zoom / 2), zoom);
        pixels = sheet.size() * (options.scale * sheet.magnification());
    }
    if (options.kind != Kind::Window && ui.bench.stale()) {
        drawText(footer, "The maps are still being made.", {ink::kWarning, Font::Small});
        return;
    }
    drawText(footer,
             cat(std::lround(pixels.x), " × ", std::lround(pixels.y),
                 " pixels. The PNG carries its recipe: open it to come back here."),
             {ink::kFaint, Font::Small});
}

bool drawPictureDialog(const Ui& ui, const PathAction& save) {
    const float height = std::min(640.F, ImGui::GetIO().DisplaySize.y - 150);
    Box preview = Box::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height});
    ImGui::BeginChild("options", {preview.cutLeft(340).width() - 16, height});
    drawPictureOptions(ui);
    ImGui::EndChild();
    drawPreview(ui, preview);

    const std::optional<size_t> clicked = dialogButtons({"Close", "Save…"});
    if (clicked != 1) return !clicked;
    if (ui.dialogs.picture.kind != Kind::Window && ui.bench.stale()) return true;
    pickFileToExport(ui, "Save the picture", textOf(unusedPath(usualFolder(ui), "warren", "png").filename()),
                     save);
    return false;
}

}  // namespace

Sheet sheetOf(const Workbench& bench, const PictureOptions& options) {
    const bool alone = options.kind == Kind::Pane;
    std::vector<size_t> panes(alone ? 1 : bench.panes().shown.size());
    std::iota(panes.begin(), panes.end(), alone ? bench.focus() : 0);
    const Look look = bench.document().view.look;
    return {bench, panes, look == Look::Flat && options.light ? kLightPalette : paletteOf(look)};
}

void openPictureDialog(const Ui& ui, const PathAction& save) {
    ui.dialogs.open({"Screenshot", 1120, [save](const Ui& now) { return drawPictureDialog(now, save); }});
}

}  // namespace wrn
