#include "app/dialogs/file_picker.hpp"
#include "app/state/floor_export.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/text_fields.hpp"
#include "app/widgets/value_controls.hpp"
#include "generate/generate.hpp"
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
            writeFiles(format->write({shown->map, path, {tileSize}}));
            return cat("Exported ", textOf(path));
        });
    });
}

/// The rows for the format and the tile size, for maps of up to this size. Returns whether they can be
/// written.
bool drawFormatRows(const Ui& ui, Point largest, bool boards) {
    const Format*& chosen = ui.dialogs.exportFormat;
    int& tileSize = ui.dialogs.exportTileSize;
    if (chosen->name == "board" && !boards) chosen = &formats().front();

    for (const Format& format : formats()) {
        if (format.name == "board" && !boards) continue;
        Box row = nextRow(22, 2);
        if (option(cat("export/", format.name), row, format.name, &format == chosen, true)) chosen = &format;
        row.cutLeft(90);
        drawText(row, format.help, {ink::kFaint, Font::Small});
    }
    Box row = nextRow(kRowHeight + 8).cutBottom(kRowHeight);
    if (chosen->takes.tileSize) {
        drawText(row.cutLeft(90), "Tile size");
        const NumberBox size{"the tile size", tileSize, {1, kMaxTileSize}, " pixels"};
        tileSize = static_cast<int>(numberBox("export/size", row.cutLeft(90), size).value_or(tileSize));
        showRefusal("export/size");
    }
    const std::optional<std::string> tooLarge =
        chosen->name == "png" ? whyImageIsTooLarge(largest.x * tileSize, largest.y * tileSize) : std::nullopt;
    if (tooLarge) paragraph(sentence(*tooLarge), ink::kError);

    return !tooLarge;
}

bool drawExportDialog(const Ui& ui, const std::shared_ptr<const ShownMap>& shown) {
    const Dungeon& map = shown->map;
    drawFocusName(ui, nextRow(18));
    const bool writable = drawFormatRows(ui, {map.tiles.width(), map.tiles.height()}, map.board.has_value());
    const std::optional<size_t> clicked = dialogButtons({"Cancel", "Export…"});
    if (clicked == 1 && !writable) return true;
    if (clicked == 1) {
        const std::string floor = map.recipe.floor > 1 ? cat("-floor-", map.recipe.floor) : "";
        pickFileToExport(ui, "Export the map",
                         cat("map-", map.recipe.seed, floor, ui.dialogs.exportFormat->extension),
                         [shown](const Ui& now, const auto& path) { exportMap(now, shown, path); });
    }
    return !clicked;
}

/// The floors are those of the recipe itself, as in the game, whatever the panes compare.
void exportFloors(const Ui& ui, Interval floors, const std::filesystem::path& pattern) {
    const Format* typed = formatWithExtension(pattern);
    const FloorExport job{ui.document().recipe,
                          ui.document().rules,
                          ui.document().view.enforce,
                          floors,
                          typed != nullptr ? typed : ui.dialogs.exportFormat,
                          ui.dialogs.exportTileSize,
                          pattern};
    const UiAction write = [job](const Ui& now) {
        now.post([job](Workbench& bench) { bench.saves.start([job] { return job.write(); }); });
    };
    for (int floor = floors.min; floor <= floors.max; ++floor) {
        std::error_code ignored;
        if (!std::filesystem::exists(job.pathOfFloor(floor), ignored)) continue;
        return confirm(
            ui, "Replace the files?",
            cat(textOf(job.pathOfFloor(floor)), " exists already, as may the files of other floors."),
            "Replace", write);
    }
    write(ui);
}

bool drawFloorsExportDialog(const Ui& ui, Interval& floors) {
    const Recipe& recipe = ui.document().recipe;
    Box row = nextRow(kRowHeight, 10);
    drawText(row.cutLeft(90), "Floors");
    const IntervalSlider slider{
        "a floor", floors, {1, kMaxFloor}, std::min(kMaxFloor, 2 * lastListedFloor(recipe))};
    floors = intervalSlider("export/floors", row.cutLeft(200), slider).value_or(floors);
    showRefusal("export/floors");

    Point largest;
    bool boards = true;
    for (int floor = floors.min; floor <= floors.max; ++floor) {
        const Recipe here = onFloor(recipe, floor);
        const Point size = mapSize(here);
        largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
        boards = boards && generatorOf(inBand(here)).traits.board;
    }
    const bool writable = drawFormatRows(ui, largest, boards);
    paragraph("Each floor gets a file, with its number in place of {floor} in the name.");
    const std::optional<size_t> clicked = dialogButtons({"Cancel", "Export…"});
    if (clicked == 1 && !writable) return true;
    if (clicked == 1) {
        pickFileToExport(ui, "Export all floors",
                         cat("map-", recipe.seed, "-floor-{floor}", ui.dialogs.exportFormat->extension),
                         [floors](const Ui& now, const auto& path) { exportFloors(now, floors, path); });
    }
    return !clicked;
}

}  // namespace

void openFloorsExportDialog(const Ui& ui) {
    Interval floors{1, lastListedFloor(ui.document().recipe)};
    ui.dialogs.open({"Export all floors", 480,
                     [floors](const Ui& now) mutable { return drawFloorsExportDialog(now, floors); }});
}

void openExportDialog(const Ui& ui) {
    const std::shared_ptr<const ShownMap> shown = ui.bench.scene().panes[ui.bench.focus()].shown;
    ui.dialogs.open({"Export the map", 480, [shown](const Ui& now) { return drawExportDialog(now, shown); }});
}

}  // namespace wrn
