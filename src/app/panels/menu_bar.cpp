#include "app/panels/commands.hpp"
#include "app/panels/dialogs.hpp"
#include "app/panels/panels.hpp"
#include "core/text.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

void markLastItem(const std::string& id) {
    landmark(id, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
}

void drawMenu(Ui& ui, const char* name) {
    ImGui::PushStyleColor(ImGuiCol_Text, ink::kFaint);
    const bool open = ImGui::BeginMenu(name);
    ImGui::PopStyleColor();
    if (!open) return markLastItem(cat("menu/", name));
    for (const Command& command : commands()) {
        if (command.menu != name) continue;
        if (command.startsGroup) ImGui::Separator();
        if (ImGui::MenuItem(command.label, shortcutText(command.keys).c_str(), false, available(ui, command)))
            run(ui, command);
        markLastItem(cat("menu/", name, '/', command.label));
    }
    ImGui::EndMenu();
}

bool drawShortcuts(Ui& /*ui*/) {
    std::vector<std::pair<std::string, std::string>> rows{{"Wheel", "Zoom at the cursor"},
                                                          {"Drag a pane", "Pan"},
                                                          {"Click a tile", "Measure distances from it"},
                                                          {"Click a slider", "Type its value"},
                                                          {"Click a blue dot", "Reset to the preset"}};
    for (const Command& command : commands()) {
        if (command.keys.key != 0) rows.emplace_back(shortcutText(command.keys), command.label);
    }
    const size_t perColumn = (rows.size() + 1) / 2;
    const Box page = nextRow(real(perColumn) * 22);
    for (size_t i = 0; i < rows.size(); ++i) {
        Box row = page.cell(i % perColumn * 2 + i / perColumn, 2, perColumn, 0);
        drawText(row.cutLeft(124), rows[i].first, {ink::kFaint});
        drawText(row, rows[i].second);
    }
    return !dialogButtons({"Close"});
}

}  // namespace

void openShortcutsDialog(Ui& ui) {
    ui.dialog = Dialog{"Keys and mouse", 780, drawShortcuts};
}

void drawMenuBar(Ui& ui, Box box) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(10, 7));
    const Region region("menus", box, ink::kPanel, {12, 10}, Region::kFixed | ImGuiWindowFlags_MenuBar);
    const bool visible = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (!visible) return;
    ImGui::Dummy({drawText(box.inset(14, 0), "Warren", {.font = Font::Bold}) + 16, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(20, 8));
    for (const char* name : {"File", "Edit", "View", "Compare", "Help"}) drawMenu(ui, name);
    ImGui::PopStyleVar();
    if (!ui.bench.file().empty()) {
        const std::string name =
            cat(textOf(ui.bench.file().filename()), ui.bench.unsaved() ? " (changed)" : "");
        drawText(box.cutRight(box.width() / 2).inset(14, 0), name, {ink::kFaint, Font::Small, kRight});
    }
    ImGui::EndMenuBar();
}

}  // namespace wrn
