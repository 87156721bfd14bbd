#include "app/panels/panels.hpp"
#include "app/state/pane_edits.hpp"
#include "app/widgets/parameter_control.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void drawOverrides(const Ui& ui, const Pane& pane, const Overrides& overrides) {
    const auto set = [&](const Parameter* parameter, std::optional<Value> value) {
        ui.edit([variant = pane.variant, parameter, value](Document& document) {
            overrideInPane(document, variant, *parameter, value);
        });
    };
    for (const Setting& setting : overrides.settings()) {
        const Parameter& parameter = *setting.parameter;
        const std::string id = cat("override/", parameter.name);
        Box row = nextRow();
        if (iconButton(id + "/remove", row.cutRight(24), Icon::Close, "Follow the base again"))
            set(&parameter, {});
        const Overrides change = parameterControl(id, row.cutRight(150), parameter, inBand(pane.recipe));
        if (!change.empty()) set(&parameter, change.settings()[0].value);
        drawText(row, parameter.nameIn(Voice::Labels));
        tooltip(row, helpOf(parameter));
        showRefusal(id);
    }

    std::vector<const Parameter*> others;
    std::vector<Item> items;
    for (const Parameter& parameter : parameters()) {
        if (overrides.has(parameter) || !parameter.applies.holds(pane.recipe)) continue;
        others.push_back(&parameter);
        items.push_back({parameter.nameIn(Voice::Labels), cat(parameter.help)});
    }
    const DropdownFace face{.text = "Change a value in this pane…", .color = ink::kAccent};
    if (const auto picked = dropdown("override/add", nextRow(), items, face))
        set(others[*picked], others[*picked]->get(inBand(pane.recipe)));
}

}  // namespace

void drawPaneEditor(const Ui& ui, size_t pane) {
    const Pane& shown = ui.bench.panes().shown[pane];
    paragraph("This pane is the recipe on the left, apart from:");
    drawOverrides(ui, shown, overridesOf(ui.document(), shown));

    const Box buttons = nextRow(kRowHeight + 6).cutBottom(kRowHeight);
    const bool toBase = button("override/base", buttons.cell(0, 2, 1, 6), "Make it the base");
    const bool alone = button("override/alone", buttons.cell(1, 2, 1, 6), "Keep only this");
    tooltip(buttons.cell(0, 2, 1, 6),
            "Moves this pane's values into the recipe on the left, and puts the pane first.");
    tooltip(buttons.cell(1, 2, 1, 6),
            "Moves this pane's values into the recipe on the left, and closes the other panes.");
    if (!toBase && !alone) return;
    ui.edit([variant = shown.variant, alone](Document& document) {
        if (alone) keepOnlyPane(document, variant);
        if (!alone) makeBase(document, variant);
    });
    ui.post([](Workbench& bench) { bench.setFocus(0); });
    ImGui::CloseCurrentPopup();
}

}  // namespace wrn
