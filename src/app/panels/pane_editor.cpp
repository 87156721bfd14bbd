#include "app/panels/panels.hpp"
#include "app/panels/parameter_control.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void drawOverrides(Ui& ui, Overrides& overrides, const Recipe& recipe) {
    const Overrides before = overrides;
    for (const Setting& setting : before.settings()) {
        const Parameter& parameter = *setting.parameter;
        const std::string id = cat("override/", parameter.name);
        Box row = nextRow();
        if (iconButton(ui, id + "/remove", row.cutRight(24), Icon::Close, "Follow the base again"))
            overrides.erase(parameter);
        const Overrides change = parameterControl(ui, id, row.cutRight(150), parameter, recipe);
        if (!change.empty()) overrides.set(parameter, change.settings()[0].value);
        drawText(row, labelAlone(parameter));
        showTypingError(ui, id);
    }

    std::vector<const Parameter*> others;
    std::vector<std::string> labels;
    for (const Parameter& parameter : parameters()) {
        if (before.has(parameter) || !parameter.applies.holds(recipe)) continue;
        others.push_back(&parameter);
        labels.push_back(labelAlone(parameter));
    }
    if (const auto picked = dropdown("override/add", nextRow(), "Change a value in this pane…", labels,
                                     labels.size(), ink::kAccent)) {
        overrides.set(*others[*picked], others[*picked]->get(recipe));
    }
}

}  // namespace

void drawPaneEditor(Ui& ui, size_t pane) {
    Document& document = ui.document();
    const Pane& shown = ui.bench.panes().shown[pane];
    if (shown.variant >= document.compare.size()) {
        ImGui::CloseCurrentPopup();
        return;
    }
    paragraph("This pane is the recipe on the left, apart from:");
    drawOverrides(ui, document.compare[shown.variant], shown.recipe);

    const Box buttons = nextRow(kRowHeight + 6).cutBottom(kRowHeight);
    const bool toBase = button("override/base", buttons.cell(0, 2, 1, 6), "Make it the base");
    const bool alone = button("override/alone", buttons.cell(1, 2, 1, 6), "Keep only this");
    if (toBase) makeBase(document, shown.variant);
    if (alone) document = isolated(document, shown.variant);
    if (toBase || alone) {
        ui.bench.focus = 0;
        ImGui::CloseCurrentPopup();
    }
}

}  // namespace wrn
