#include "app/state/readout.hpp"
#include "app/tabs/plots.hpp"
#include "app/widgets/text_fields.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void warnOfRepeatingSeeds(const Ui& ui, Box& tools) {
    const PopulationView& view = ui.document().view.population;
    const Seeds seeds{view.count, view.chained};
    long long period = view.count;
    for (const Pane& pane : ui.bench.panes().shown) period = std::min(period, seeds.period(pane.source));
    if (period == view.count) return;
    constexpr const char* kWarning = "seeds repeat";
    const Box box = tools.cutRight(textWidth(kWarning, Font::Small) + 12);
    landmark("seeds/repeat", box);
    drawText(box, kWarning, {ink::kWarning, Font::Small});
    tooltip(box, cat("These chained seeds come round again after ", grouped(period),
                     " maps, so the rest are copies. Measure fewer, or turn off Chained seeds."));
}

}  // namespace

void drawSeedSettings(const Ui& ui, Box& tools, const std::string& label) {
    const ImVec2 corner = tools.max;
    const Box link = tools.cutRight(textWidth(label, Font::Small) + 12);
    if (linkButton("seeds", link, label, Font::Small)) ImGui::OpenPopup("seeds/settings");
    tooltip(link,
            "How many maps are measured for each pane. Click to change that, or which seeds they have.");
    warnOfRepeatingSeeds(ui, tools);
    if (!beginPopup("seeds/settings", corner, {1, 0}, 260)) return;

    const bool onlyFiles =
        std::ranges::all_of(ui.bench.panes().shown, [](const Pane& pane) { return pane.source.isFiles(); });
    const auto number = [](const char* id, const NumberBox& box) {
        Box row = nextRow();
        const Value value = numberBox(id, row.cutRight(120), box).value_or(box.value);
        drawText(row, box.label);
        showRefusal(id);
        return value;
    };
    PopulationView view = ui.document().view.population;
    view.count = static_cast<int>(number("seeds/count", {"Maps per pane", view.count, {1, kMaxPopulation}}));
    view.seed = static_cast<uint32_t>(
        number("seeds/first", {onlyFiles ? "First map" : "First seed", view.seed, {0, UINT32_MAX}}));
    const Box row = nextRow();
    if (option("seeds/chained", row, "Chained seeds", view.chained)) view.chained = !view.chained;
    tooltip(row,
            "Each map goes on in the random stream where the one before it stopped, as in a game that makes "
            "its maps one after another from one generator. Otherwise the seeds count upward.");
    if (view != ui.document().view.population)
        ui.edit([view](Document& document) { document.view.population = view; });
    ImGui::EndPopup();
}

}  // namespace wrn
