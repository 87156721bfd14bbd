#include "app/dialogs/file_picker.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/text_fields.hpp"
#include "image/png.hpp"
#include "import/recipe_file.hpp"

namespace wrn {
namespace {

void exportMap(const Ui& ui, const std::shared_ptr<const ShownMap>& shown,
               const std::filesystem::path& path) {
    refuseToReplaceRecipe(path);
    const Format* typed = formatWithExtension(path);
    const Format* format = typed != nullptr ? typed : ui.dialogs.exportFormat;
    ui.post([format, shown, path, tileSize = ui.dialogs.exportTileSize](Workbench& bench) {
        bench.saves.start([format, shown, path, tileSize] {
            writeFiles(format->write({shown->map, path, tileSize}));
            return cat("Exported ", textOf(path));
        });
    });
}

bool drawExportDialog(const Ui& ui, const std::shared_ptr<const ShownMap>& shown) {
    const Dungeon& map = shown->map;
    const Format*& chosen = ui.dialogs.exportFormat;
    int& tileSize = ui.dialogs.exportTileSize;
    if (chosen->name == "board" && !map.board) chosen = &formats().front();
    drawFocusName(ui, nextRow(18));
    for (const Format& format : formats()) {
        if (format.name == "board" && !map.board) continue;
        Box row = nextRow(22, 2);
        if (option(cat("export/", format.name), row, format.name, &format == chosen, true)) chosen = &format;
        row.cutLeft(90);
        drawText(row, format.help, {ink::kFaint, Font::Small});
    }
    Box row = nextRow(kRowHeight + 8).cutBottom(kRowHeight);
    if (chosen->hasTileSize()) {
        drawText(row.cutLeft(90), "Tile size");
        const NumberBox size{"the tile size", tileSize, {1, kMaxTileSize}, " pixels"};
        tileSize = static_cast<int>(numberBox("export/size", row.cutLeft(90), size).value_or(tileSize));
        showRefusal("export/size");
    }
    const std::optional<std::string> tooLarge =
        chosen->name == "png"
            ? whyImageIsTooLarge(map.tiles.width() * tileSize, map.tiles.height() * tileSize)
            : std::nullopt;
    if (tooLarge) paragraph(sentence(*tooLarge), ink::kError);

    const std::optional<size_t> clicked = dialogButtons({"Cancel", "Export…"});
    if (clicked == 1 && tooLarge) return true;
    if (clicked == 1) {
        const std::string floor = map.recipe.floor > 1 ? cat("-floor-", map.recipe.floor) : "";
        pickFileToExport(ui, "Export the map", cat("map-", map.recipe.seed, floor, chosen->extension),
                         [shown](const Ui& now, const auto& path) { exportMap(now, shown, path); });
    }
    return !clicked;
}

}  // namespace

void openExportDialog(const Ui& ui) {
    const std::shared_ptr<const ShownMap> shown = ui.bench.scene().panes[ui.bench.focus()].shown;
    ui.dialogs.open({"Export the map", 480, [shown](const Ui& now) { return drawExportDialog(now, shown); }});
}

}  // namespace wrn
