#include "app/panels/panels.hpp"
#include "app/panels/tabs.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

std::string statusOf(const Workbench& bench) {
    if (bench.errands.busy()) return "Writing a file…";
    if (bench.play) return cat("Playing seed ", bench.play->map().recipe.seed);
    const std::string panes = counted(static_cast<long long>(bench.panes().shown.size()), "pane");
    std::string status = cat(panes, bench.onWorker() ? " made in the background" : " regenerated this frame");
    if (bench.stale()) status = "Generating…";
    if (const auto measured = bench.lab.population.status(); measured.current) {
        status +=
            cat("   ·   ",
                grouped(static_cast<long long>(measured.result->size() * measured.result->variants.size())),
                " maps measured");
    }
    return status;
}

void drawStatusBar(Ui& ui, Box box) {
    const Region region("status", box, ink::kPanel);
    fillBox(Box(box).cutTop(1), ink::kBackdrop);
    box = box.inset(14, 0);
    const Notice& notice = ui.bench.notice;
    const TextStyle faint{ink::kFaint, Font::Small};
    box.cutLeft(drawText(box, statusOf(ui.bench), faint) + 22);
    if (!notice.isError && !notice.text.empty())
        box.cutLeft(drawText(box, notice.text, {ink::kAccent, Font::Small}) + 22);

    using Hints = std::array<std::pair<const char*, const char*>, 4>;
    constexpr Hints kTuning{{{"F12", "screenshot"}, {"P", "play"}, {"F", "fit"}, {"Space", "new seed"}}};
    constexpr Hints kPlaying{
        {{"Esc", "back"}, {"Wheel", "zoom"}, {"Click", "walk there"}, {"Arrows, WASD, hjkl", "move"}}};
    for (const auto& [key, meaning] : ui.bench.play ? kPlaying : kTuning) {
        if (box.width() < 130) break;
        box.cutRight(drawText(box, meaning, {ink::kFaint, Font::Small, kRight}) + 6);
        box.cutRight(drawText(box, key, {ink::kText, Font::Small, kRight}) + 20);
    }
}

/// A message that stays above the panes until it is closed or the next action works.
void drawError(Ui& ui, Box box) {
    const Region region("error", box, packed(rgb(0x3A2024)), {14, 8});
    landmark("error", box);
    if (iconButton(ui, "error/close", Box::around(box.point(1, 0.5F) - ImVec2(18, 0), 12), Icon::Close,
                   "Dismiss (Esc)")) {
        ui.bench.notice = {};
    }
    const std::string text = sentence(ui.bench.notice.text);
    Gui::current().needGlyphs(text);
    ImGui::PushTextWrapPos(box.width() - 36);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
}

}  // namespace

void drawWorkbench(Ui& ui, Box window) {
    const bool narrow = window.width() < 1440;
    drawMenuBar(ui, window.cutTop(30));
    drawStatusBar(ui, window.cutBottom(26));
    if (!ui.bench.play) drawRecipePanel(ui, window.cutLeft(narrow ? 280 : 300));
    const Box right = window.cutRight(ui.bench.play ? 0 : narrow ? 204 : 228);
    if (ui.bench.notice.isError) {
        const float height =
            ImGui::CalcTextSize(ui.bench.notice.text.c_str(), nullptr, false, window.width() - 50).y;
        drawError(ui, window.cutTop(std::min(height, 96.F) + 16));
    }
    if (ui.bench.play) return drawPlay(ui, window);
    drawTabs(ui, window);
    drawPanes(ui, window);
    drawLayersPanel(ui, right);
}

}  // namespace wrn
