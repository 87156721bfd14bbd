#include "app/tabs/tabs.hpp"

#include "app/design/design.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

struct TabInfo {
    Tab tab;
    const char* label;
    void (*draw)(const Ui&, Box tools, Box body);
    const char* help;
};

constexpr std::array<TabInfo, 8> kTabs{{
    {Tab::Rooms, "Rooms", drawRoomsTab, "The rooms that every map must have, and their shapes."},
    {Tab::Population, "Population", drawHistogramsTab,
     "How each figure is spread over many maps of these settings."},
    {Tab::Scatter, "Scatter", drawScatterTab, "Two figures against each other, with a dot for each map."},
    {Tab::Sweep, "Sweep", drawSweepTab, "What one parameter does to a figure, along its whole slider."},
    {Tab::Gallery, "Gallery", drawGalleryTab, "Many maps of these settings, sorted by a figure."},
    {Tab::Search, "Search", drawSearchTab, "Finds seeds whose maps meet your rules."},
    {Tab::Tune, "Auto-tune", drawTuneTab, "Moves parameters for you, until most maps meet your rules."},
    {Tab::Replay, "Replay", drawReplayTab, "How the generator made these maps, step by step."},
}};

constexpr float kTabRowHeight = 34;
constexpr float kTabsMargin = 8;
constexpr float kMinTabsHeight = 186;     // Four rows of histograms, each with two lines of figures.
constexpr float kDesignTabsHeight = 266;  // The seven rows of a room and its buttons.
constexpr float kMinPaneRowHeight = 160;  // A header, a small map and its figures.
/// In less than this, a tab's tools would cover the names of the tabs, and so get a row of their own.
constexpr float kLeastWidthForOneRow = 715;

void showTab(const Ui& ui, Tab tab) {
    ui.post([tab](Workbench& bench) { bench.preferences.showTab(tab); });
}

/// The strip above the tabs, by which their height is dragged.
void drawGrip(const Ui& ui, Box strip, float bottom, float tallest) {
    const Interaction state = interact("tabs/edge", strip);
    const bool lit = state.hovered || state.held;
    if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
    fillBox(Box::around(strip.center(), 1.5F).inset(-22, 0), lit ? ink::kAccent : ink::kMuted, 2);
    tooltip(strip, "Drag to make the tabs taller or shorter.");
    if (!state.dragged) return;
    const float height =
        std::clamp(bottom - ImGui::GetMousePos().y - kTabsMargin / 2, kMinTabsHeight, tallest);
    ui.post([height](Workbench& bench) { bench.preferences.setTabsHeight(static_cast<int>(height)); });
}

}  // namespace

void drawTabs(const Ui& ui, Box& area) {
    const Tab open = ui.bench.preferences.openTab();
    const int dragged = ui.bench.preferences.openTabsHeight();
    const float usual = ui.bench.designing()
                            ? std::clamp(std::floor(area.height() * 0.33F), kDesignTabsHeight, 330.F)
                            : std::clamp(std::floor(area.height() * 0.26F), kMinTabsHeight, 280.F);
    const float paneRows = ui.bench.panes().shown.size() > 2 ? 2 : 1;
    const float tallest = std::max(kMinTabsHeight, std::floor(area.height() - paneRows * kMinPaneRowHeight));
    const float height = std::clamp(dragged > 0 ? real(dragged) : usual, kMinTabsHeight, tallest);
    const float toolsRowHeight = area.width() < kLeastWidthForOneRow ? kTabRowHeight - 4 : 0;
    const Box whole =
        area.cutBottom((open == Tab::None ? kTabRowHeight : height + toolsRowHeight) + 2 * kTabsMargin);
    const Region region("tabs", whole, ink::kBackdrop);
    Box box = whole.inset(kTabsMargin);
    fillBox(box, ink::kPanel, 6);
    if (open != Tab::None) drawGrip(ui, Box(whole).cutTop(kTabsMargin), box.max.y - toolsRowHeight, tallest);

    Box row = box.cutTop(kTabRowHeight).inset(6, 5);
    for (const TabInfo& info : kTabs) {
        if (!hasTab(ui.bench.preferences.mode, info.tab)) continue;
        const Box label = row.cutLeft(textWidth(info.label, Font::Bold) + 16);
        const Interaction state = interact(cat("tab/", info.label), label);
        const bool on = info.tab == open;
        drawText(label, info.label,
                 {on || state.hovered ? ink::kText : ink::kFaint, on ? Font::Bold : Font::Regular, kMiddle});
        if (on) fillBox(Box(label).cutBottom(2).inset(7, 0), ink::kAccent);
        tooltip(label, info.help);
        if (state.clicked) showTab(ui, on ? Tab::None : info.tab);
    }
    if (open != Tab::None && iconButton("tabs/close", row.cutRight(24), Icon::Close, "Fold this away"))
        showTab(ui, Tab::None);
    if (toolsRowHeight > 0) row = box.cutTop(toolsRowHeight).inset(6, 3);
    for (const TabInfo& info : kTabs) {
        if (info.tab == open)
            info.draw(ui, row.inset(6, 0), {box.min + ImVec2(14, 2), box.max - ImVec2(14, 6)});
    }
}

}  // namespace wrn
