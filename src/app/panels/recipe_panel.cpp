#include "app/panels/panels.hpp"
#include "app/panels/parameter_control.hpp"
#include "app/state/readout.hpp"
#include "app/state/typed.hpp"
#include "core/text.hpp"
#include "parameters/presets.hpp"

namespace wrn {
namespace {

Box cutControl(Box& row) {
    return row.cutRight(std::floor(row.width() * 0.52F));
}

void drawPreset(Ui& ui) {
    Box row = nextRow();
    const Box control = cutControl(row);
    drawText(row, "Preset");
    const Preset& current = presetNamed(ui.document().preset);
    std::vector<std::string> labels;
    for (const Preset& preset : presets()) labels.emplace_back(preset.label);
    tooltip(ui, {row.min, control.max}, cat(current.help, "\nPicking a preset keeps the seed."));
    if (const auto picked = dropdown("preset", control, current.label, labels, &current - presets().data())) {
        const uint32_t seed = ui.document().recipe.seed;
        ui.document().usePreset(presets()[*picked].name);
        ui.document().recipe.seed = seed;
        ui.bench.camera.fit();
    }
}

void apply(Ui& ui, const Overrides& change) {
    for (const auto& [parameter, value] : change.settings()) setParameter(ui.document(), *parameter, value);
}

/// The dot that marks a value as not the preset's, and resets it.
void drawReset(Ui& ui, Box box, const Parameter& parameter) {
    const Overrides reset = differences(ui.document().recipe, presetNamed(ui.document().preset).recipe);
    Overrides mine;
    for (const auto& [other, value] : reset.settings()) {
        if (other == &parameter || other->name == parameter.upper) mine.set(*other, value);
    }
    if (mine.empty()) return;
    const Touch state = touch(cat(parameter.name, "/reset"), box);
    canvas().AddCircleFilled(box.center(), state.hovered ? 4.5F : 3, ink::kAccent);
    tooltip(ui, box, cat("Reset to the preset: ", titleOf(mine)));
    if (state.clicked) apply(ui, mine);
}

void drawProblems(const Ui& ui, const Parameter& parameter) {
    for (const PaneScene& pane : ui.bench.scene().panes) {
        if (pane.problem && !pane.problem->parameter.empty() &&
            (pane.problem->parameter == parameter.name || pane.problem->parameter == parameter.upper)) {
            paragraph(sentence(pane.problem->message), ink::kError);
            return;
        }
    }
}

void drawStage(Ui& ui, std::string_view stage) {
    const Box row = heading(stage);
    const Touch state = touch(cat("stage/", stage), row);
    if (state.clicked && ui.foldedStages.erase(stage) == 0) ui.foldedStages.insert(stage);
    const bool folded = ui.foldedStages.contains(stage);
    if (folded || state.hovered)
        drawText(row, folded ? "show" : "hide",
                 {state.hovered ? ink::kAccent : ink::kFaint, Font::Small, kRight});
}

void drawParameter(Ui& ui, const Parameter& parameter) {
    const std::string id(parameter.name);
    const Box whole = nextRow();
    Box row = whole;
    const Box control = cutControl(row);
    const bool ranged = !parameter.upper.empty();
    const Parameter& last = ranged ? parameterNamed(parameter.upper) : parameter;
    const bool perPane = isPerPane(ui.document(), parameter) || isPerPane(ui.document(), last);

    if (!perPane) drawReset(ui, Box(row).cutRight(16), parameter);
    row.cutRight(14);
    if (whole.contains(ImGui::GetMousePos()) &&
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        iconButton(ui, id + "/compare", row.cutRight(20), Icon::Compare,
                   "Compare values of this side by side")) {
        compareBy(ui.document(), last);
    }
    drawText(row, parameter.label);
    const bool slides = parameter.choices.empty() && parameter.name != "seed";
    tooltip(ui, row,
            cat(parameter.help, ranged ? " " : "", ranged ? last.help : "", "\n\n", parameter.name, ": ",
                parameter.accepted(), slides ? "\nDrag the control, or click it to type." : ""));
    apply(ui, parameterControl(ui, id, control, parameter, ui.document().recipe, {ranged, perPane}));
    showTypingError(ui, id);
    drawProblems(ui, parameter);
}

}  // namespace

void drawRecipePanel(Ui& ui, Box box) {
    drawRulesPanel(ui, box);
    const Region region("recipe", box, ink::kPanel, {14, 10}, Region::kScrolling);
    landmark("recipe", box);
    drawPreset(ui);

    std::string_view stage;
    for (const Parameter& parameter : parameters()) {
        if (isUpperEnd(parameter) || !ui.bench.anyPane(parameter.applies)) continue;
        if (parameter.stage != stage) drawStage(ui, parameter.stage);
        stage = parameter.stage;
        if (!ui.foldedStages.contains(stage)) drawParameter(ui, parameter);
    }
}

}  // namespace wrn
