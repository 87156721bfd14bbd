#include "app/dialogs/dialogs.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/buttons.hpp"
#include "parameters/presets.hpp"

namespace wrn {
namespace {

constexpr float kStateHeight = 64;

/// "Keep: Seed 7, Gap 4; 2 panes; 1 rule".
std::string contentsOf(const Document& document) {
    const Preset& preset = presetNamed(document.preset);
    const Overrides changes = differences(preset.recipe, document.recipe);
    std::vector<std::string> parts{cat(preset.label, changes.empty() ? "" : ": ", titleOf(changes))};
    const auto add = [&](size_t count, std::string_view noun) {
        if (count > 0) parts.push_back(counted(static_cast<long long>(count), noun));
    };
    add(document.compare.size(), "pane");
    add(document.rules.size(), "rule");
    add(document.stars.size(), "star");
    return join(parts, "; ");
}

/// Returns whether it was clicked.
bool drawEarlierState(const Ui& ui, const std::string& id, Box row, const StoredState& stored) {
    const WindowState& state = stored.state;
    const Interaction mouse = interact(id, row);
    if (mouse.hovered) fillBox(row, ink::kControl, kRounding);
    const std::string contents = contentsOf(state.document);
    tooltip(row, contents);
    row = row.inset(6, 4);
    ui.viewer.thumbnails.draw(row.cutLeft(100), panesOf(state.document).shown[0].recipe);
    row = row.inset(12, 6);
    Box top = row.cutTop(22);
    const auto age = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now() - stored.time);
    top.cutRight(drawText(top, ageText(age), {ink::kFaint, Font::Small, kRight}) + 8);
    drawText(top, state.source.file.empty() ? "Never saved"
                                            : cat("Changes to ", textOf(state.source.file.filename())));
    drawText(row, contents, {ink::kFaint, Font::Small});
    return mouse.clicked;
}

bool drawEarlierStates(const Ui& ui, const std::vector<StoredState>& states) {
    paragraph(states.empty() ? "There are none. Work that you leave without saving it is listed here."
                             : "Work that was left without being saved. Click one to open it.");
    const float room = std::min(5.5F * kStateHeight, ImGui::GetIO().DisplaySize.y - 200);
    ImGui::BeginChild("states",
                      {0, std::clamp(real(states.size()) * kStateHeight, 1.F, std::max(1.F, room))});
    bool opened = false;
    for (size_t i = 0; i < states.size(); ++i) {
        const Box row = nextRow(kStateHeight, 0);
        if (!ImGui::IsItemVisible() || !drawEarlierState(ui, cat("earlier", i), row, states[i])) continue;
        ui.post([document = states[i].state.document](Workbench& bench) { bench.openUnnamed(document); });
        ui.viewer.camera.fit();
        opened = true;
    }
    ImGui::EndChild();
    return !dialogButtons({"Close"}) && !opened;
}

}  // namespace

void openEarlierStatesDialog(const Ui& ui) {
    ui.dialogs.open({"Earlier states", 600, [states = ui.bench.earlierStates()](const Ui& now) {
                         return drawEarlierStates(now, states);
                     }});
}

}  // namespace wrn
