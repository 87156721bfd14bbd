#include "app/dialogs/file_picker.hpp"
#include "app/panels/panels.hpp"
#include "app/state/readout.hpp"

namespace wrn {
namespace {

struct LastTileset {
    std::optional<TilesetChoice> choice;
};

void drawTilesetChoice(const Ui& ui) {
    const std::optional<TilesetChoice>& choice = ui.document().view.tileset;
    // The last one stays on the list, so that it can be compared with the stone art.
    std::optional<TilesetChoice>& last = Gui::current().memory<LastTileset>().choice;
    if (choice) last = choice;
    std::vector<Item> items{{"Warren's stone", "Warren's own art, of 16 pixels to a tile."}};
    if (last) items.push_back({textOf(pathOf(last->file).filename()), last->file});
    items.push_back({"Your own…", "A Tiled tileset with a terrain set. The panes follow it as you edit it."});
    const std::optional<size_t> picked =
        dropdown("tileset", nextRow(kRowHeight, 4), items, {choice ? 1U : 0U});
    if (picked == 0) ui.edit([](Document& document) { document.view.tileset.reset(); });
    if (picked == 1 && last) ui.edit([again = last](Document& document) { document.view.tileset = again; });
    if (picked == items.size() - 1) pickAndUseTileset(ui);
}

/// Picking the terrain that `other` has swaps the two.
void drawTerrainChoice(const Ui& ui, const char* label, std::string TilesetChoice::* terrain,
                       std::string TilesetChoice::* other) {
    const std::optional<TilesetChoice>& chosen = ui.document().view.tileset;
    const std::vector<std::string>& names = ui.bench.liveTileset().terrains();
    if (!chosen || names.empty()) return;
    TilesetChoice choice = *chosen;
    std::vector<Item> items;
    items.reserve(names.size());
    for (const std::string& name : names) items.push_back({name});
    const auto current = static_cast<size_t>(std::ranges::find(names, choice.*terrain) - names.begin());

    Box row = nextRow(kRowHeight, 4);
    drawText(row.cutLeft(46), label);
    const std::optional<size_t> picked =
        dropdown(cat("tileset/", canonical(label)), row, items, {current, choice.*terrain});
    if (!picked) return;
    if (names[*picked] == choice.*other) choice.*other = choice.*terrain;
    choice.*terrain = names[*picked];
    ui.edit([choice](Document& document) { document.view.tileset = choice; });
}

/// The panel is narrow, so the warnings themselves are in the tooltip.
void drawTilesetNews(const LiveTileset& live) {
    if (!live.error().empty()) {
        landmark("tileset/error", Box::around(ImGui::GetCursorScreenPos(), 1));
        paragraph(sentence(live.error()), ink::kError);
    }
    if (live.warnings().empty()) return;
    std::vector<std::string> sentences;
    for (const std::string& warning : live.warnings()) sentences.push_back(sentence(warning) + '.');
    const std::string text = "It lacks some tiles that this map needs. Point here for which.";
    const Box row = nextRow(wrappedHeight(text, ImGui::GetContentRegionAvail().x), 0);
    landmark("tileset/warnings", row);
    drawWrapped(row, text, ink::kWarning);
    tooltip(row, join(sentences, "\n\n"));
}

}  // namespace

void useTileset(const Ui& ui, const std::filesystem::path& file) {
    ui.post([choice = firstChoiceIn(file)](Workbench& bench) {
        bench.notice = {};  // It may tell of a file that was tried before this one.
        bench.setLook(Look::Stone);
        bench.edit([choice](Document& document) { document.view.tileset = choice; });
    });
}

void pickAndUseTileset(const Ui& ui) {
    pickTileset(ui, useTileset);
}

void drawTilesetRows(const Ui& ui) {
    if (ui.document().view.look != Look::Stone) return;
    heading("Tileset");
    drawTilesetChoice(ui);
    drawTerrainChoice(ui, "Floor", &TilesetChoice::floor, &TilesetChoice::wall);
    drawTerrainChoice(ui, "Wall", &TilesetChoice::wall, &TilesetChoice::floor);
    drawTilesetNews(ui.bench.liveTileset());
}

}  // namespace wrn
