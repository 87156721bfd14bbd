#include "app/design/design.hpp"
#include "app/panels/panels.hpp"
#include "app/state/pane_edits.hpp"
#include "app/state/readout.hpp"
#include "app/state/typed.hpp"
#include "app/widgets/parameter_control.hpp"
#include "core/text.hpp"
#include "parameters/bands.hpp"
#include "parameters/presets.hpp"

namespace wrn {
namespace {

Box cutControl(Box& row) {
    return row.cutRight(std::floor(row.width() * 0.52F));
}

/// Whether the controls change the band on show alone.
bool editsBand(const Ui& ui) {
    return ui.document().recipe.design.hasBands() && ui.viewer.scope == Scope::Band;
}

void drawPreset(const Ui& ui) {
    Box row = nextRow();
    const Box control = cutControl(row);
    drawText(row, "Preset");
    if (editsBand(ui)) {
        tooltip(row, "A starting point for the values of this band.");
        return drawBandPreset(ui, "preset", control);
    }
    const Preset& current = presetNamed(ui.document().preset);
    std::vector<Item> items;
    for (const Preset& preset : presets()) items.push_back({cat(preset.label), cat(preset.help)});
    tooltip(row,
            "A starting point for all the values below. Picking one keeps the seed, and replaces the rooms, "
            "spawns and bands.");
    if (const auto picked =
            dropdown("preset", control, items, {static_cast<size_t>(&current - presets().data())})) {
        ui.post([name = presets()[*picked].name](Workbench& bench) { bench.usePreset(name); });
        ui.viewer.fit();
    }
}

void apply(const Ui& ui, const Overrides& change) {
    if (change.empty()) return;
    ui.post([change, scope = ui.viewer.scope](Workbench& bench) { changeSettings(bench, scope, change); });
}

/// The mark of a value which the band on show has of its own. Returns whether it has one.
bool drawBandMark(const Ui& ui, Box box, const Parameter& parameter, const Parameter& last) {
    if (!ui.document().recipe.design.hasBands()) return false;
    const Recipe recipe = onFloor(ui.document().recipe, ui.bench.floor());
    const Band* band = bandOf(recipe);
    if (band == nullptr) return false;
    const bool own = bandSets(*band, parameter) || bandSets(*band, last);
    const auto differs = [&](const Parameter& end) {
        return end.get(recipe) != end.get(ui.bench.settings());
    };
    if (!own && !differs(parameter) && !differs(last)) return false;

    const std::string name = floorSpanOf(recipe).name;
    const std::string usual = &last == &parameter ? parameter.display(parameter.get(recipe))
                                                  : cat(parameter.get(recipe), " – ", last.get(recipe));
    if (!own) {
        canvas().AddCircle(box.center(), 3, ink::kWarning);
        tooltip(box, cat(name, " has this value from its preset. The whole dungeon has ", usual, '.'));
        return true;
    }
    const Interaction state = interact(cat(parameter.name, "/inherit"), box);
    canvas().AddCircleFilled(box.center(), state.hovered ? 4.5F : 3.5F, ink::kWarning);
    tooltip(box,
            cat(name, " has this value of its own. The whole dungeon has ", usual, ". Click to give it up."));
    if (state.clicked)
        postEdit(ui, [floor = recipe.floor, given = &parameter](Document& document) {
            return inheritInBand(document, floor, *given);
        });
    return true;
}

/// The dot that marks a value as not the preset's, and resets it.
void drawReset(const Ui& ui, Box box, const Parameter& parameter) {
    const Overrides reset = differences(ui.document().recipe, presetNamed(ui.document().preset).recipe);
    Overrides mine;
    for (const auto& [other, value] : reset.settings()) {
        if (other == &parameter || other->name == parameter.upper) mine.set(*other, value);
    }
    if (mine.empty()) return;
    const Interaction state = interact(cat(parameter.name, "/reset"), box);
    canvas().AddCircleFilled(box.center(), state.hovered ? 4.5F : 3, ink::kAccent);
    tooltip(box, cat("Reset to the preset: ", titleOf(mine)));
    if (state.clicked) apply(ui, mine);
}

void drawObstacle(const Ui& ui, const Parameter& parameter) {
    for (const PaneScene& pane : ui.bench.scene().panes) {
        if (!pane.obstacle || pane.obstacle->parameter.empty() || pane.obstacle->ofFlow) continue;
        if (pane.obstacle->parameter == parameter.name || pane.obstacle->parameter == parameter.upper)
            return paragraph(sentence(pane.obstacle->text), ink::kError);
    }
}

/// Tune has no control for the flow itself, so it shows the way to the editor.
void drawFlowInvitation(const Ui& ui) {
    if (ui.bench.designing() || !generatorOf(ui.bench.settings()).traits.flow) return;
    const Box row = nextRow();
    tooltip(row, "Every map is a layout of the graph of rooms that you draw there (D).");
    if (!button("flow/open", row, "Draw the flow in Design", true)) return;
    ui.post([](Workbench& bench) { bench.setMode(Mode::Design); });
    ui.viewer.fit();
}

void drawStage(const Ui& ui, std::string_view stage) {
    const Box row = heading(stage);
    const Interaction state = interact(cat("stage/", stage), row);
    if (state.clicked && ui.viewer.foldedStages.erase(stage) == 0) ui.viewer.foldedStages.insert(stage);
    const bool folded = ui.viewer.foldedStages.contains(stage);
    if (folded || state.hovered)
        drawText(row, folded ? "show" : "hide",
                 {state.hovered ? ink::kAccent : ink::kFaint, Font::Small, kRight});
}

void drawParameter(const Ui& ui, const Parameter& parameter) {
    const std::string id(parameter.name);
    const Box whole = nextRow();
    Box row = whole;
    const Box control = cutControl(row);
    const bool ranged = !parameter.upper.empty();
    const Parameter& last = ranged ? parameterNamed(parameter.upper) : parameter;
    const bool perPane =
        !ui.bench.designing() && (isPerPane(ui.document(), parameter) || isPerPane(ui.document(), last));
    const Box mark = Box(row).cutRight(16);
    if (!perPane && !drawBandMark(ui, mark, parameter, last) && !editsBand(ui))
        drawReset(ui, mark, parameter);
    row.cutRight(14);
    if (!ui.bench.designing() && whole.contains(ImGui::GetMousePos()) &&
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        iconButton(id + "/compare", row.cutRight(20), Icon::Compare, "Compare values of this side by side")) {
        ui.edit([compared = &last](Document& document) { compareBy(document, *compared); });
    }
    drawText(row, parameter.label);
    const bool slides = parameter.choices.empty() && parameter.name != "seed";
    tooltip(row, cat(helpOf(parameter, ranged), slides ? " Drag the control, or click it to type." : "",
                     "\n\nOn the command line it is ", parameter.flag(), '.'));
    if (perPane)
        tooltip(control,
                "Each pane has its own value. One that is set here goes to all, and panes that are then "
                "alike become one.");
    const Recipe& shown = bandsMaySet(parameter) ? ui.bench.settings() : ui.document().recipe;
    apply(ui, parameterControl(id, control, parameter, shown, {ranged, perPane}));
    showRefusal(id);
    drawObstacle(ui, parameter);
}

}  // namespace

void drawRecipePanel(const Ui& ui, Box box) {
    if (ui.document().recipe.design.hasBands()) {
        // It stays put while the controls scroll, since it says what each of them changes.
        const Region scope("scope", box.cutTop(56), ink::kPanel, {14, 10});
        drawScopeSwitch(ui);
    }
    const Region region("recipe", box, ink::kPanel, {14, 10}, Region::kScrolling);
    landmark("recipe", box);
    drawPreset(ui);

    std::string_view stage;
    for (const Parameter& parameter : parameters()) {
        if (ui.bench.designing() && parameter.name == "floor") continue;  // The floor strip has it.
        if (isUpperEnd(parameter) || !ui.bench.anyPane(parameter.applies)) continue;
        if (parameter.stage != stage) drawStage(ui, parameter.stage);
        stage = parameter.stage;
        if (!ui.viewer.foldedStages.contains(stage)) drawParameter(ui, parameter);
        if (parameter.name == "generator") drawFlowInvitation(ui);
    }
}

}  // namespace wrn
