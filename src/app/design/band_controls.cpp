#include "app/design/design.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "parameters/bands.hpp"
#include "parameters/presets.hpp"

namespace wrn {
namespace {

/// The document's recipe, with its bands, on the floor on show.
Recipe recipeOnShow(const Ui& ui) {
    return onFloor(ui.document().recipe, ui.bench.floor());
}

/// Lists what the band has of its own, each with a button that gives it up.
void drawBandOverrides(const Ui& ui, const Recipe& recipe, const Band& band) {
    constexpr std::array<std::pair<DesignList, const char*>, 6> kLists{
        {{DesignList::Flow, "Flow"},
         {DesignList::SpecialRooms, "Special rooms"},
         {DesignList::Pins, "Pins"},
         {DesignList::DrawnShapes, "Shapes of ordinary rooms"},
         {DesignList::Spawns, "Spawns"},
         {DesignList::Rules, "Rules"}}};
    bool any = false;
    const auto dropped = [&](std::string_view name, std::string_view label, std::string_view value) {
        if (!std::exchange(any, true)) heading("Its own");
        Box row = nextRow(20, 1);
        const bool clicked =
            iconButton(cat("band/drop/", name), row.cutRight(22), Icon::Close, "Give this up");
        row.cutRight(drawText(row.inset(4, 0), value, {ink::kFaint, Font::Small, kRight}) + 10);
        drawText(row, label, {ink::kText, Font::Small});
        return clicked;
    };
    const int floor = recipe.floor;
    const Overrides own = settingsOf(band);
    for (const Setting& setting : own.settings()) {
        const Parameter* parameter = setting.parameter;
        if (dropped(parameter->name, parameter->nameIn(Voice::Labels), parameter->display(setting.value)))
            postEdit(ui, [floor, parameter](Document& document) {
                return inheritInBand(document, floor, *parameter);
            });
    }
    for (const auto& entry : kLists) {
        const DesignList list = entry.first;
        if (bandOwns(recipe, list) && dropped(entry.second, entry.second, "own list"))
            postEdit(ui,
                     [floor, list](Document& document) { return followDungeonList(document, floor, list); });
    }
    if (!any) paragraph("It has no values of its own yet. Set them with the controls on the left.");
}

}  // namespace

void drawBandPreset(const Ui& ui, const std::string& id, Box box) {
    const Recipe recipe = recipeOnShow(ui);
    const Band* band = bandOf(recipe);
    std::vector<Item> items{{"None", "The band starts from the values of the whole dungeon."}};
    std::vector<std::string_view> names{""};
    for (const Preset& preset : presets()) {
        if (preset.recipe.design.hasBands()) continue;
        items.push_back({cat(preset.label), cat(preset.help)});
        names.push_back(preset.name);
    }
    const size_t current = band == nullptr ? 0 : std::ranges::find(names, band->preset) - names.begin();
    if (const auto picked = dropdown(id, box, items, {current})) {
        postEdit(ui, [floor = recipe.floor, name = names[*picked]](Document& document) {
            return setBandPreset(document, floor, name);
        });
        ui.viewer.fit();
    }
}

void drawBandEditor(const Ui& ui) {
    const Recipe recipe = recipeOnShow(ui);
    if (!recipe.design.hasBands()) return paragraph("This dungeon has no bands.");
    const FloorSpan span = floorSpanOf(recipe);
    const Band* band = bandOf(recipe);
    const int floor = recipe.floor;

    const NameBox name{"a band's name", band != nullptr ? band->name : span.name};
    if (const auto typed =
            nameBox("band/name", labelledRow("Name", "Each map of the band carries it."), name))
        postEdit(ui, [floor, to = *typed](Document& document) { return renameBand(document, floor, to); });
    showRefusal("band/name");

    if (band != nullptr) {
        const Box box = labelledRow("First floor",
                                    "The band lasts from here until the next one. Growth counts from here.");
        if (const auto first = stepper("band/first", box, {"the first floor", band->from, {1, kMaxFloor}}))
            postEdit(ui, [floor, to = *first](Document& document) { return moveBand(document, floor, to); });
        showRefusal("band/first");
    }
    drawBandPreset(ui, "band/preset", labelledRow("Preset", "The values that the band starts from.", 8));
    if (band != nullptr) {
        drawBandOverrides(ui, recipe, *band);
    } else {
        paragraph(
            "These floors have the values of the whole dungeon. Set others with the controls on the left.");
    }

    const Box buttons = nextRow(kRowHeight + 8, 0).cutBottom(kRowHeight);
    const bool removed = band != nullptr && button("band/remove", buttons.cell(0, 2, 1, 6), "Remove band");
    if (removed) postEdit(ui, [floor](Document& document) { return removeBand(document, floor); });
    doneButton("band/done", buttons.cell(1, 2, 1, 6));
    if (removed) ImGui::CloseCurrentPopup();
}

void drawScopeSwitch(const Ui& ui) {
    const FloorSpan span = floorSpanOf(recipeOnShow(ui));
    const Box row = nextRow(kRowHeight, 4);
    const bool ofBand = ui.viewer.scope == Scope::Band;
    if (button("scope/band", row.cell(0, 2, 1, 3), span.name, ofBand)) ui.viewer.scope = Scope::Band;
    if (button("scope/dungeon", row.cell(1, 2, 1, 3), "Whole dungeon", !ofBand))
        ui.viewer.scope = Scope::Dungeon;
    tooltip(row,
            "What the controls below change. The seed and the floor always belong to the whole dungeon, and "
            "each list says whose it is.");
    const std::string floors =
        span.endless ? cat("floors ", span.first, " onward") : span.floorsText() + " only";
    drawNote(nextRow(16, 0),
             ofBand ? "These controls change " + floors : "These controls change every floor");
}

void drawListOwner(const Ui& ui, const std::string& id, Box row, DesignList list, float share) {
    if (!ui.document().recipe.design.hasBands()) return;
    const Recipe recipe = recipeOnShow(ui);
    const std::string band = floorSpanOf(recipe).name;
    const bool own = bandOwns(recipe, list);
    const std::string ownLabel = cat(band, " only");
    const std::array<Item, 3> items{
        {{"Whole dungeon",
          "These floors use the list of the whole dungeon. A change reaches every band that has no list of "
          "its own."},
         {ownLabel,
          "These floors have a list of their own, and a change reaches no others. It starts as that of their "
          "preset, or else as a copy of the whole dungeon's."},
         {"Use on every floor",
          "Makes this the list of the whole dungeon, in place of those of all bands."}}};
    const float width = std::min(row.width() * share, textWidth(items[own ? 1 : 0].label, Font::Small) + 16);
    const DropdownFace face{
        .current = own ? 1U : 0U, .color = own ? ink::kAccent : ink::kFaint, .quiet = true};
    const std::optional<size_t> picked = dropdown(id, row.cutRight(width), items, face);
    if (!picked) return;
    constexpr std::array kEdits{followDungeonList, keepListInBand, spreadList};
    postEdit(ui, [edit = kEdits[*picked], floor = recipe.floor, list](Document& document) {
        return edit(document, floor, list);
    });
}

}  // namespace wrn
