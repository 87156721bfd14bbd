#include "app/panels/tabs.hpp"

#include "core/text.hpp"

namespace wrn {
namespace {

struct TabInfo {
    Tab tab;
    const char* label;
    void (*draw)(Ui&, Box tools, Box body);
};

constexpr std::array kTabs{TabInfo{Tab::Population, "Population", drawHistogramsTab},
                           TabInfo{Tab::Scatter, "Scatter", drawScatterTab},
                           TabInfo{Tab::Sweep, "Sweep", drawSweepTab},
                           TabInfo{Tab::Gallery, "Gallery", drawGalleryTab},
                           TabInfo{Tab::Search, "Search", drawSearchTab},
                           TabInfo{Tab::Tune, "Tune", drawTuneTab},
                           TabInfo{Tab::Replay, "Replay", drawReplayTab}};

constexpr float kTabRowHeight = 34;

}  // namespace

Tab tabNamed(std::string_view name) {
    std::vector<std::string> known{"none"};
    for (const TabInfo& info : kTabs) {
        if (known.emplace_back(canonical(info.label)) == canonical(name)) return info.tab;
    }
    if (canonical(name) != "none") throw BadInput(unknownName("tab", name, known));
    return Tab::None;
}

void drawNote(Box box, std::string_view text) {
    drawText(box, text, {ink::kFaint, Font::Small, kMiddle});
}

void drawTabs(Ui& ui, Box& area) {
    Tab& open = ui.bench.lab.tab;
    const float usual = std::clamp(std::floor(area.height() * 0.26F), 186.F, 280.F);
    const float height = std::clamp(usual + ui.tabsGrowth, 170.F, std::max(170.F, area.height() - 200));
    const Box whole = area.cutBottom((open == Tab::None ? kTabRowHeight : std::floor(height)) + 8);
    const Region region("tabs", whole, ink::kBackdrop);
    Box box{whole.min + ImVec2(8, 0), whole.max - ImVec2(8, 8)};
    fillBox(box, ink::kPanel, 6);

    const Touch edge = touch("tabs/edge", Box(box).cutTop(5));
    if (open != Tab::None && (edge.hovered || edge.held)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
    if (edge.dragged) ui.tabsGrowth = box.max.y - ImGui::GetMousePos().y - usual;

    Box row = box.cutTop(kTabRowHeight).inset(6, 5);
    const Tab shown = open;
    for (const TabInfo& info : kTabs) {
        const Box label = row.cutLeft(textWidth(info.label, Font::Bold) + 16);
        const Touch state = touch(cat("tab/", info.label), label);
        const bool on = info.tab == shown;
        drawText(label, info.label,
                 {on || state.hovered ? ink::kText : ink::kFaint, on ? Font::Bold : Font::Regular, kMiddle});
        if (on) fillBox(Box(label).cutBottom(2).inset(7, 0), ink::kAccent);
        if (state.clicked) open = on ? Tab::None : info.tab;
    }
    if (shown != Tab::None && iconButton(ui, "tabs/close", row.cutRight(24), Icon::Close, "Fold this away"))
        open = Tab::None;
    for (const TabInfo& info : kTabs) {
        if (info.tab == shown)
            info.draw(ui, row.inset(6, 0), {box.min + ImVec2(14, 2), box.max - ImVec2(14, 6)});
    }
}

}  // namespace wrn
