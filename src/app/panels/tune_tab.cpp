#include <fmt/core.h>

#include "app/panels/plots.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void drawFreeParameters(Ui& ui, Box box) {
    std::vector<const Parameter*>& free = ui.bench.lab.free;
    drawText(box.cutTop(22), "Let it move:", {ink::kFaint, Font::Small});
    const size_t columns = std::max<size_t>(1, static_cast<size_t>(box.width() / 156));
    ImGui::SetCursorScreenPos(box.min);
    ImGui::BeginChild("free", box.size());
    size_t shown = 0;
    Box row{};
    for (const Parameter& parameter : parameters()) {
        if (parameter.stage.empty() || !parameter.applies.holds(ui.bench.focusedPane().recipe)) continue;
        if (shown % columns == 0) row = nextRow(20, 1);
        const bool on = std::find(free.begin(), free.end(), &parameter) != free.end();
        const bool clicked = option(cat("free/", parameter.name), row.cell(shown++ % columns, columns, 1, 0),
                                    labelAlone(parameter), on);
        if (clicked && std::erase(free, &parameter) == 0) free.push_back(&parameter);
    }
    ImGui::EndChild();
}

std::string outcomeOf(const TuneRequest& request, const Tuning& tuning) {
    const Overrides changes = differences(request.recipe, tuning.recipe);
    if (tuning.after.passed() == 0) {
        return cat("Found nothing that passes; free more parameters. With ",
                   changes.empty() ? "your settings" : cat("the nearest (", titleOf(changes), ')'), ' ',
                   tuning.after.obstacle(), '.');
    }
    return fmt::format(
        "{} → {} pass, on {} seeds that it did not tune on.\n{}", tuning.before.passText(0),
        tuning.after.passText(), grouped(tuning.after.count()),
        changes.empty() ? "Nothing better was found." : cat(titleOf(changes), ". Undo takes it back."));
}

}  // namespace

void drawTuneTab(Ui& ui, Box /*tools*/, Box body) {
    Lab& lab = ui.bench.lab;
    if (ui.document().rules.empty())
        return drawNote(
            body,
            "Add a rule on the left. Tuning moves the parameters that you free until most maps meet it.");
    Box side = body.cutRight(std::min(300.F, body.width() * 0.36F));
    body.cutRight(12);
    drawFreeParameters(ui, body);

    const auto status = lab.tuning.status();
    Box top = side.cutTop(28);
    if (button("tune/start", top.cutRight(80).inset(0, 1), status.busy ? "Stop" : "Tune", !status.busy)) {
        ui.bench.notice = {};
        ui.bench.attempt([&] {
            status.busy ? lab.tuning.reset() : lab.startTuning(ui.document(), ui.bench.focusedPane());
        });
    }
    drawFocusName(ui, top);
    side.cutTop(6);
    if (lab.tuning.newest() && lab.tuned.variant != ui.bench.focusedPane().variant)
        drawText(side.cutTop(18), cat("For the pane ", lab.tuned.title, ':'), {ink::kFaint, Font::Small});
    if (status.busy) {
        const Box bar = side.cutTop(8);
        fillBox(bar, ink::kControl, kRounding);
        fillBox({bar.min, bar.point(std::max(0.03F, status.current ? real(status.result->progress) : 0), 1)},
                ink::kAccent, kRounding);
    } else if (const auto& request = lab.tuning.newest(); request && status.current) {
        landmark("tune/outcome", side);
        drawWrapped(side, outcomeOf(*request, *status.result),
                    status.result->after.passed() > 0 ? ink::kText : ink::kWarning);
    }
}

}  // namespace wrn
