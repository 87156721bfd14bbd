#include "app/panels/commands.hpp"
#include "app/panels/panels.hpp"
#include "app/widgets/look_controls.hpp"
#include "core/text.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

void markLastItem(const std::string& id) {
    landmark(id, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, true);
}

void drawMenu(const Ui& ui, const char* name) {
    ImGui::PushStyleColor(ImGuiCol_Text, ink::kFaint);
    const bool open = ImGui::BeginMenu(name);
    ImGui::PopStyleColor();
    if (!open) return markLastItem(cat("menu/", name));
    for (const Command& command : commands()) {
        if (command.menu != name) continue;
        if (command.has(Command::kStartsGroup)) ImGui::Separator();
        if (ImGui::MenuItem(command.label, shortcutText(command.keys).c_str(), false,
                            available(ui.bench, command)))
            run(ui, command);
        markLastItem(cat("menu/", name, '/', command.label));
    }
    ImGui::EndMenu();
}

void drawWorkspaceSwitch(const Ui& ui, Box box) {
    const std::array<Item, 2> modes{
        {{"Tune", "Compare settings side by side, and measure them over many seeds."},
         {"Design",
          "Make it your dungeon: its flow, special rooms, shapes, pins, spawns and bands of floors (D)."}}};
    if (const auto picked =
            segments("workspace", box, modes, static_cast<size_t>(ui.bench.preferences.mode))) {
        ui.post([mode = static_cast<Mode>(*picked)](Workbench& bench) { bench.setMode(mode); });
        ui.viewer.fit();
    }
}

/// It takes the right of `bar`, unless the window is too narrow. The View menu has the same.
void drawLookSwitch(const Ui& ui, Box& bar) {
    constexpr float kWidth = 174;
    constexpr float kMargin = 14;
    if (bar.width() < kWidth + 2 * kMargin) return;
    bar.cutRight(kMargin);
    if (const auto picked = lookSwitch("look", bar.cutRight(kWidth).inset(0, 4), ui.document().view.look))
        ui.post([look = *picked](Workbench& bench) { bench.setLook(look); });
}

}  // namespace

void drawMenuBar(const Ui& ui, Box box) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(10, 7));
    const Region region("menus", box, ink::kPanel, {12, 10}, Region::kFixed | ImGuiWindowFlags_MenuBar);
    const bool visible = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (!visible) return;
    ImGui::Dummy({drawText(box.inset(14, 0), "Warren", {.font = Font::Bold}) + 16, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(20, 8));
    for (const char* name : {"File", "Edit", "View", "Compare", "Help"}) drawMenu(ui, name);
    ImGui::PopStyleVar();
    constexpr float kSwitchWidth = 180;
    box.cutLeft(std::max(ImGui::GetCursorScreenPos().x, std::floor(box.center().x - kSwitchWidth / 2)) -
                box.min.x);
    const Box workspaces = box.cutLeft(kSwitchWidth).inset(0, 4);
    if (!ui.bench.play) drawWorkspaceSwitch(ui, workspaces);
    drawLookSwitch(ui, box);
    if (!ui.bench.editor().file().empty()) {
        const std::string name =
            cat(textOf(ui.bench.editor().file().filename()), ui.bench.editor().unsaved() ? " (changed)" : "");
        drawText(box.inset(14, 0), name, {ink::kFaint, Font::Small, kRight});
    }
    ImGui::EndMenuBar();
}

}  // namespace wrn
