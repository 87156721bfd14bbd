#include "app/panels/dialogs.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "image/png.hpp"

namespace wrn {
namespace {

void exportMap(Ui& ui, const std::shared_ptr<const ShownMap>& shown, const std::filesystem::path& path) {
    const Format* typed = formatWithExtension(path);
    const Format* format = typed != nullptr ? typed : ui.exportFormat;
    ui.bench.errands.start([format, shown, path, size = static_cast<int>(ui.exportTileSize)] {
        writeFiles(format->write({shown->map, path, size}));
        return cat("Exported ", textOf(path));
    });
}

bool drawExportDialog(Ui& ui, const std::shared_ptr<const ShownMap>& shown) {
    const Dungeon& map = shown->map;
    drawFocusName(ui, nextRow(18));
    for (const Format& format : formats()) {
        if (format.name == "board" && !map.board) continue;
        Box row = nextRow(22, 2);
        if (option(cat("export/", format.name), row, format.name, &format == ui.exportFormat, true))
            ui.exportFormat = &format;
        row.cutLeft(90);
        drawText(row, format.help, {ink::kFaint, Font::Small});
    }
    Box row = nextRow(kRowHeight + 8).cutBottom(kRowHeight);
    if (ui.exportFormat->hasTileSize()) {
        drawText(row.cutLeft(90), "Tile size");
        numberBox(ui, "export/size", row.cutLeft(90), cat(ui.exportTileSize, " pixels"), ui.exportTileSize,
                  {1, kMaxTileSize});
    }
    const std::optional<std::string> obstacle =
        ui.exportFormat->name == "png" ? whyImageIsTooLarge(map.tiles.width() * ui.exportTileSize,
                                                            map.tiles.height() * ui.exportTileSize)
                                       : std::nullopt;
    if (obstacle) paragraph(sentence(*obstacle), ink::kError);
    const std::optional<size_t> clicked = dialogButtons({"Cancel", "Export…"});
    if (clicked == 1 && obstacle) return true;
    if (clicked == 1) {
        pickFileToSave(
            ui, "Export the map",
            cat("map-", map.recipe.seed, map.recipe.floor > 1 ? cat("-floor-", map.recipe.floor) : "",
                ui.exportFormat->extension),
            [&ui, shown](const auto& path) { exportMap(ui, shown, path); });
    }
    return !clicked;
}

}  // namespace

void openExportDialog(Ui& ui) {
    ui.dialog =
        Dialog{"Export the map", 480, [shown = ui.bench.scene().panes[ui.bench.focus].shown](Ui& open) {
                   return drawExportDialog(open, shown);
               }};
}

}  // namespace wrn
