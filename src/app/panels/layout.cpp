#include "app/design/design.hpp"
#include "app/panels/panels.hpp"
#include "app/state/readout.hpp"
#include "app/tabs/tabs.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

std::string statusOf(const Workbench& bench) {
    if (bench.saves.busy()) return "Writing a file…";
    if (bench.play) return cat("Playing ", bench.focusedPane().source.nameOf(bench.play->map().recipe.seed));
    std::string status = cat(counted(static_cast<long long>(bench.panes().shown.size()), "pane"), " made in ",
                             durationText(bench.scene().seconds));
    if (bench.designing()) status = cat("Made in ", durationText(bench.scene().seconds));
    if (bench.stale()) status = "Generating…";
    if (const auto measured = bench.lab.population.status(); measured.current) {
        status += cat("   ·   ", grouped(static_cast<long long>(measured.result->total())), " maps measured");
    }
    return status;
}

void drawStatusBar(const Ui& ui, Box box) {
    const Region region("status", box, ink::kPanel);
    fillBox(Box(box).cutTop(1), ink::kBackdrop);
    box = box.inset(14, 0);
    const Notice& notice = ui.bench.notice;
    const TextStyle faint{ink::kFaint, Font::Small};
    box.cutLeft(drawText(box, statusOf(ui.bench), faint) + 22);
    if (!notice.isError && !notice.text.empty())
        box.cutLeft(drawText(box, notice.text, {ink::kAccent, Font::Small}) + 22);

    using Hints = std::array<std::pair<const char*, const char*>, 5>;
    constexpr Hints kTuning{
        {{"F1", "guide"}, {"P", "play"}, {"V", "look"}, {"F", "fit"}, {"Space", "random seed"}}};
    constexpr Hints kPlaying{{{"Esc", "back"},
                              {"V", "look"},
                              {"Wheel", "zoom"},
                              {"Click", "walk there"},
                              {"Arrows, WASD, hjkl", "move"}}};
    for (const auto& [key, meaning] : ui.bench.play ? kPlaying : kTuning) {
        if (box.width() < 130) break;
        box.cutRight(drawText(box, meaning, {ink::kFaint, Font::Small, kRight}) + 6);
        box.cutRight(drawText(box, key, {ink::kText, Font::Small, kRight}) + 20);
    }
}

/// A message that stays above the panes until it is closed or the next action works.
void drawError(const Ui& ui, Box box) {
    const Region region("error", box, packed(rgb(0x3A2024)), {14, 8});
    landmark("error", box);
    if (iconButton("error/close", Box::around(box.point(1, 0.5F) - ImVec2(18, 0), 12), Icon::Close,
                   "Dismiss (Esc)")) {
        ui.notify({});
    }
    const std::string text = sentence(ui.bench.notice.text);
    Gui::current().needGlyphs(text);
    ImGui::PushTextWrapPos(box.width() - 36);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
}

/// Takes its room from the top of `area`, if there is an error.
void drawAnyError(const Ui& ui, Box& area) {
    if (!ui.bench.notice.isError) return;
    const float height = wrappedHeight(ui.bench.notice.text, area.width() - 50, Font::Regular);
    ui.drawGuarded("error", [&] { drawError(ui, area.cutTop(std::min(height, 96.F) + 16)); });
}

void drawTuning(const Ui& ui, Box middle, float rightWidth) {
    const Box right = middle.cutRight(rightWidth);
    drawAnyError(ui, middle);
    if (ui.document().recipe.design.hasBands()) ui.drawGuarded("floors", [&] { drawFloorStrip(ui, middle); });
    ui.drawGuarded("tabs", [&] { drawTabs(ui, middle); });
    ui.drawGuarded("panes", [&] { drawPanes(ui, middle); });
    ui.drawGuarded("layers", [&] { drawLayersPanel(ui, right); });
}

/// An error takes its room from the map alone, so that no control moves from under the cursor.
void drawDesigning(const Ui& ui, Box middle, float rightWidth) {
    ui.drawGuarded("floors", [&] { drawFloorStrip(ui, middle); });
    ui.drawGuarded("tabs", [&] { drawTabs(ui, middle); });
    const bool flow = ui.bench.editsFlow();
    const Box right = middle.cutRight(middle.width() > (flow ? 1500 : 640) ? rightWidth : 0);
    if (flow)
        ui.drawGuarded("flow", [&] { drawFlowPane(ui, middle.cutLeft(std::floor(middle.width() * 0.5F))); });
    drawAnyError(ui, middle);
    ui.drawGuarded(
        "panes", [&] { drawDesignMap(ui, middle, flow && right.width() == 0 ? drawNotesButton : nullptr); });
    if (right.width() > 0) ui.drawGuarded("layers", [&] { drawDesignNotes(ui, right); });
}

}  // namespace

void drawWorkbench(const Ui& ui, Box window) {
    ui.viewer.pointsAtDiagram = false;
    const bool narrow = window.width() < 1440;
    ui.drawGuarded("menus", [&] { drawMenuBar(ui, window.cutTop(30)); });
    ui.drawGuarded("status", [&] { drawStatusBar(ui, window.cutBottom(26)); });
    if (const Play* play = ui.bench.play ? &*ui.bench.play : nullptr) {
        drawAnyError(ui, window);
        return ui.drawGuarded("play", [&] { drawPlay(ui, *play, window); });
    }

    Box left = window.cutLeft(narrow ? 280 : 300);
    ui.drawGuarded("rules", [&] { drawRulesPanel(ui, left); });
    if (ui.bench.designing()) ui.drawGuarded("spawns", [&] { drawSpawnsPanel(ui, left); });
    if (ui.bench.panes().shown.back().sourceIndex())
        ui.drawGuarded("subjects", [&] { drawSourceSwitch(ui, left); });
    if (const std::optional<size_t> source = ui.bench.focusedPane().sourceIndex()) {
        ui.drawGuarded("source", [&] { drawSourcePanel(ui, *source, left); });
    } else {
        ui.drawGuarded("recipe", [&] { drawRecipePanel(ui, left); });
    }
    (ui.bench.designing() ? drawDesigning : drawTuning)(ui, window, narrow ? 204 : 228);
}

}  // namespace wrn
