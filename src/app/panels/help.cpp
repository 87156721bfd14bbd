#include "app/panels/help.hpp"

#include "app/dialogs/dialogs.hpp"
#include "app/panels/commands.hpp"
#include "app/widgets/rows.hpp"

namespace wrn {
namespace {

struct GuideEntry {
    const char* name;
    const char* text;
};

constexpr std::array<GuideEntry, 6> kGuideSteps{{
    {"1  Adjust",
     "Pick a preset on the left, and drag the sliders. The seed chooses one map of all that these settings "
     "can make; Space rolls another."},
    {"2  Compare",
     "Each pane is the recipe with a few values of its own. Point at a parameter and click the icon beside "
     "it to see its values side by side."},
    {"3  Measure",
     "One map can mislead, so the tabs below measure a thousand. Click a bar or a dot to open that map. "
     "Findings, on the right, say what went wrong in it."},
    {"4  Set rules",
     "A rule says what a good map is. Search finds seeds that meet your rules, Auto-tune moves parameters "
     "until most do, and Enforce rerolls until one does."},
    {"5  See it and play it",
     "V draws the maps in ink or stone, and P plays the focused one in fog of war, floor after floor. The "
     "Replay tab shows how it was dug."},
    {"6  Ship it",
     "Save the recipe, and your game makes the same maps with Warren's library; the Edit menu copies the "
     "code. Or export a map for print, Tiled or a virtual tabletop."},
}};

constexpr std::array<GuideEntry, 3> kGuideDesign{{
    {"Rooms and pins",
     "Add a shop or a boss room, say where it goes, and paint its shape. Drag a room to pin it for every "
     "seed."},
    {"Flow",
     "With the Flow generator, you draw which rooms lead to which. Every seed is a new layout of that."},
    {"Bands", "Give a run of floors a preset and values of its own. Play goes down through them."},
}};

constexpr std::array<GuideEntry, 6> kGuideWords{{
    {"Pairing", "Which rooms get a corridor between them. The first screen compares the four ways."},
    {"Breach", "A corridor has run along a room and scraped its wall open."},
    {"Loop", "A second way round. Planned ones were asked for; accidental ones are corridors that met."},
    {"Farthest tile", "Steps from the start to the tile that takes longest to reach."},
    {"Path to goal", "Steps from the start to the goal, by the shortest way."},
    {"-127 ±2", "Under a mean: 127 less than the first pane on the same seeds, give or take 2."},
}};

/// Three entries to a row, each row as tall as its longest text.
void drawGuideGrid(std::span<const GuideEntry> entries, ImU32 nameColor) {
    constexpr size_t kColumns = 3;
    constexpr float kColumnGap = 24;
    const float width = Box::at({}, ImGui::GetContentRegionAvail()).cell(0, kColumns, 1, kColumnGap).width();
    for (; !entries.empty(); entries = entries.subspan(kColumns)) {
        float tallest = 0;
        for (const GuideEntry& entry : entries.first(kColumns))
            tallest = std::max(tallest, wrappedHeight(entry.text, width));
        const Box row = nextRow(tallest + 22, 12);
        for (size_t column = 0; column < kColumns; ++column) {
            Box cell = row.cell(column, kColumns, 1, kColumnGap);
            drawText(cell.cutTop(22), entries[column].name, {nameColor, Font::Bold});
            drawWrapped(cell, entries[column].text, ink::kText);
        }
    }
}

bool drawGuide(const Ui& ui) {
    drawGuideGrid(kGuideSteps, ink::kAccent);
    heading("Make it your dungeon, in Design");
    drawGuideGrid(kGuideDesign, ink::kAccent);
    heading("Words");
    drawGuideGrid(kGuideWords, ink::kText);
    paragraph(
        "Have a generator already? File → Run a program, or File → Open maps, gives its maps a pane beside "
        "Warren's.",
        ink::kText);
    paragraph(
        "Rest the cursor on any control, figure or finding, and it explains itself. Ctrl+Z undoes any "
        "change, and your work comes back at the next start.");
    const std::optional<size_t> clicked = dialogButtons({"Keys and mouse", "Close"});
    if (clicked == 0) openShortcuts(ui);
    return !clicked;
}

bool drawShortcuts(const Ui& /*ui*/) {
    std::vector<std::pair<std::string, std::string>> rows{
        {"Wheel", "Zoom at the cursor"},
        {"Drag a pane", "Pan"},
        {"Click a tile", "Measure distances from it"},
        {"Drag a room", "Pin and move it, in Design"},
        {"Drag its edge", "Pin and resize it, in Design"},
        {"Right drag", "Pan over rooms too, in Design"},
        {"Double-click", "Add or rename a room of the flow"},
        {"Drag from its edge", "Link it to another"},
        {"Click a slider", "Type its value"},
        {"Click a blue dot", "Reset to the preset"},
        {"Click a yellow dot", "Drop a band's own value"}};
    for (const Command& command : commands()) {
        if (command.keys.key != 0 && !std::string_view(command.menu).empty())
            rows.emplace_back(shortcutText(command.keys), command.label);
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

void openGuide(const Ui& ui) {
    ui.dialogs.open({"Warren in one screen", 900, drawGuide});
}

void openShortcuts(const Ui& ui) {
    ui.dialogs.open({"Keys and mouse", 780, drawShortcuts});
}

}  // namespace wrn
