#include "app/design/design.hpp"
#include "app/dialogs/dialogs.hpp"

namespace wrn {
namespace {

constexpr const char* kBandPopup = "band/editor";
constexpr float kFloorWidth = 27;
constexpr float kBandGap = 6;

/// A band on the strip, with as many of its floors as there is room for.
struct BandChip {
    FloorSpan span;
    Interval floors;  ///< None if `max` is below `min`.

    float nameWidth() const {
        return span.name.empty() ? 0 : std::min(textWidth(span.name, Font::Bold), 120.F) + 20;
    }
    float width() const { return nameWidth() + real(floors.max - floors.min + 1) * kFloorWidth + 6; }
};

/// Leaves out what lies farthest from the floor on show until the rest fits: first the floors of other bands,
/// then those of its own, and then whole bands.
std::vector<BandChip> chipsWithin(const Recipe& recipe, float room) {
    constexpr int kLeastFloors = 5;
    std::vector<BandChip> chips;
    for (const FloorSpan& span : floorSpans(recipe)) chips.push_back({span, {span.first, span.last}});
    const auto tooWide = [&] {
        float width = -kBandGap;
        for (const BandChip& chip : chips) width += chip.width() + kBandGap;
        return width > room;
    };
    const int floor = recipe.floor;
    const auto holds = [floor](const BandChip& chip) {
        return chip.span.first <= floor && floor <= chip.span.last;
    };
    if (!tooWide()) return chips;
    for (BandChip& chip : chips) chip.floors.max = holds(chip) ? chip.floors.max : chip.floors.min - 1;
    Interval& own = std::ranges::find_if(chips, holds)->floors;
    while (tooWide() && own.max - own.min >= kLeastFloors)
        floor - own.min > own.max - floor ? ++own.min : --own.max;
    while (tooWide() && chips.size() > 1) {
        const auto before = static_cast<size_t>(std::ranges::find_if(chips, holds) - chips.begin());
        chips.erase(2 * before >= chips.size() ? chips.begin() : chips.end() - 1);
    }
    return chips;
}

void goToFloor(const Ui& ui, int floor) {
    ui.edit([floor](Document& document) { showFloor(document, floor); });
}

void drawBandChip(const Ui& ui, const BandChip& chip, Box box) {
    const FloorSpan& span = chip.span;
    const int shown = ui.bench.floor();
    const bool current = span.first <= shown && shown <= span.last;
    fillBox(box, current && !span.name.empty() ? ink::kFill : ink::kControl, 6);
    box = box.inset(3);
    if (!span.name.empty()) {
        const Box name = box.cutLeft(chip.nameWidth());
        const Interaction state = interact(cat("band", span.first), name);
        if (state.hovered) fillBox(name, faded(ink::kWhite, 0.08F), kRounding);
        const std::optional<Problem>& conflict = ui.bench.bandConflict();
        const bool broken = conflict && std::max(1, conflict->bandFrom) == span.first;
        drawText(name.inset(9, 0), span.name, {broken ? ink::kError : ink::kText, Font::Bold});
        tooltip(name, cat(span.name, ", ", span.floorsText(), broken ? ", cannot work as it is" : "",
                          ". Click to change its name, floors and preset."));
        if (state.clicked && !current) goToFloor(ui, span.first);
        if (state.clicked) ImGui::OpenPopup(kBandPopup);
    }
    for (int floor = chip.floors.min; floor <= chip.floors.max; ++floor) {
        const Box cell = box.cutLeft(kFloorWidth);
        const Interaction state = interact(cat("floors/", floor), cell);
        const bool on = floor == shown;
        if (on || state.hovered) fillBox(cell, on ? ink::kAccent : faded(ink::kWhite, 0.08F), kRounding);
        drawText(cell, cat(floor), {on ? ink::kBlack : ink::kText, on ? Font::Bold : Font::Regular, kMiddle});
        if (state.clicked) goToFloor(ui, floor);
    }
}

}  // namespace

void drawFloorStrip(const Ui& ui, Box& area) {
    constexpr float kEditorWidth = 320;
    constexpr const char* kAdd = "+ Add band";
    constexpr const char* kExport = "Export all floors";
    const Box whole = area.cutTop(38);
    const Region region("floors", whole, ink::kBackdrop);
    Box row = Box(whole).cutBottom(30).inset(12, 0);
    const Recipe recipe = onFloor(ui.document().recipe, ui.bench.floor());

    if (row.width() > 560) {
        const Box link = row.cutRight(textWidth(kExport) + 2);
        if (linkButton("floors/export", link, kExport)) openFloorsExportDialog(ui);
        tooltip(link, "Writes a file for each floor of this seed.");
        row.cutRight(12);
        row.cutLeft(drawText(row, "Floors", {ink::kFaint}) + 12);
    }

    float editorLeft = row.min.x;
    const std::vector<BandChip> chips = chipsWithin(recipe, row.width() - textWidth(kAdd) - 64);
    if (chips.front().floors.min > 1 &&
        iconButton("floors/up", row.cutLeft(22), Icon::Previous, "The floor above"))
        goToFloor(ui, recipe.floor - 1);
    for (const BandChip& chip : chips) {
        if (chip.span.first <= recipe.floor) editorLeft = row.min.x;
        drawBandChip(ui, chip, row.cutLeft(chip.width()));
        row.cutLeft(kBandGap);
    }
    if (iconButton("floors/down", row.cutLeft(22), Icon::Next,
                   "The floor below. The last band goes on to floor 100."))
        goToFloor(ui, recipe.floor + 1);
    row.cutLeft(8);
    const Box add = row.cutLeft(textWidth(kAdd) + 2);
    tooltip(add,
            "A band is a run of floors with settings of its own, such as caves from floor 4. It starts at "
            "the floor on show, or else below the last band.");
    if (linkButton("floors/add", add, kAdd)) {
        postEdit(ui, addBand);
        ImGui::OpenPopup(kBandPopup);
    }

    const float left = std::min(editorLeft, ui.viewer.windowSize.x - kEditorWidth - 8);
    if (!beginPopup(kBandPopup, {left, whole.max.y + 4}, {0, 0}, kEditorWidth)) return;
    drawBandEditor(ui);
    ImGui::EndPopup();
}

}  // namespace wrn
