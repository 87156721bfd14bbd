#include "app/dialogs/export_options.hpp"
#include "app/dialogs/file_picker.hpp"
#include "app/state/floor_export.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/value_controls.hpp"
#include "generate/generate.hpp"
#include "import/recipe_file.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

constexpr float kExportDialogWidth = 1120;

/// The two halves of a dialog.
struct ExportBoxes {
    Box options;
    Box preview;

    /// They start at the layout's cursor. The options' column takes the room of both.
    static ExportBoxes next() {
        const float height = std::min(500.F, ImGui::GetIO().DisplaySize.y - 150);
        Box rest = Box::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height});
        const Box options = rest.cutLeft(std::min(450.F, std::floor(rest.width() * 0.6F)));
        rest.cutLeft(16);
        return {options, rest};
    }
};

bool usesOwnTileset(const Ui& ui) {
    return ui.document().view.tileset && ui.dialogs.exporting.options().styling.look == Look::Stone;
}

/// What the user should know before they write the file.
void drawExportCautions(const Ui& ui) {
    const ExportChoices& choices = ui.dialogs.exporting;
    const ExportOptions options = choices.options();
    if (mediumOf(*choices.format) == Medium::Tabletop && options.layersChosen &&
        options.audience == Audience::GameMaster)
        paragraph("Your players will see these layers, and any secret door.", ink::kWarning);
    const std::vector<std::string>& warnings = ui.bench.liveTileset().warnings();
    if (usesOwnTileset(ui) && !warnings.empty()) paragraph(sentence(warnings.front()) + '.', ink::kWarning);
}

/// Previews the chosen format and options, or says why a map of `largest` tiles cannot be exported so.
/// Returns whether it can.
bool drawExportPreview(const Ui& ui, Box box, PreviewRequest request, Point largest) {
    request.format = ui.dialogs.exporting.format;
    request.options = ui.dialogs.exporting.options();
    std::optional<std::string> refusal = whyNotExportable(*request.format, request.options, largest);
    // The panes keep the last art of a tileset that has broken, but a Tiled map would refer to what is
    // missing.
    if (usesOwnTileset(ui) && !ui.bench.liveTileset().error().empty())
        refusal = ui.bench.liveTileset().error();
    if (refusal) {
        ui.dialogs.preview.drawRefusal(box, *refusal);
    } else {
        ui.dialogs.preview.draw(box, std::move(request), ui.viewer.windowScale);
    }
    return !refusal;
}

void exportMap(const Ui& ui, const std::shared_ptr<const ShownMap>& shown,
               const std::filesystem::path& path) {
    refuseToReplaceRecipe(path);
    const Format* format = &ui.dialogs.exporting.formatFor(path);
    ui.post([format, shown, path, options = ui.dialogs.exporting.optionsFor(*format)](Workbench& bench) {
        bench.saves.start([format, shown, path, options, sources = bench.sourceFiles()] {
            const std::vector<OutputFile> files = format->write({shown->map, path, options});
            for (const OutputFile& file : files) refuseToReplaceSource(file.path, sources);
            writeFiles(files);
            return cat("Exported ", textOf(path));
        });
    });
}

bool drawExportDialog(const Ui& ui, const std::shared_ptr<const ShownMap>& shown) {
    const Dungeon& map = shown->map;
    const ExportBoxes boxes = ExportBoxes::next();
    {
        const Column column("options", boxes.options);
        drawFocusName(ui, nextRow(18));
        drawExportOptions(ui.dialogs.exporting, map.board.has_value());
        drawExportCautions(ui);
    }
    const std::string name =
        ui.dialogs.exporting.fileNameFor(map.recipe, map.recipe.floor > 1 ? cat(map.recipe.floor) : "");
    PreviewRequest request;
    request.shown = shown;
    request.name = name;
    const bool writable =
        drawExportPreview(ui, boxes.preview, request, {map.tiles.width(), map.tiles.height()});

    const std::optional<size_t> clicked = dialogButtons({"Cancel", "Export…"}, writable);
    if (clicked == 1) {
        pickFileToExport(ui, "Export the map", name,
                         [shown](const Ui& now, const auto& path) { exportMap(now, shown, path); });
    }
    return !clicked;
}

/// The floors are those of the recipe itself, as in the game, whatever the panes compare.
FloorExport floorExportOf(const Ui& ui, Interval floors, const std::filesystem::path& pattern) {
    const Format& format = ui.dialogs.exporting.formatFor(pattern);
    return {ui.document().recipe,
            ui.document().rules,
            ui.document().view.enforce,
            floors,
            &format,
            ui.dialogs.exporting.optionsFor(format),
            pattern};
}

void exportFloors(const Ui& ui, const FloorExport& job) {
    const UiAction write = [job](const Ui& now) {
        now.post([job](Workbench& bench) {
            FloorExport guarded = job;
            guarded.sourceFiles = bench.sourceFiles();
            bench.saves.start([guarded] { return guarded.write(); });
        });
    };
    for (int floor = job.floors.min; floor <= job.floors.max; ++floor) {
        const std::filesystem::path path = job.pathOfFloor(floor);
        std::error_code ignored;
        // The file dialog has already asked about the very name that was typed.
        if (path == job.pattern || !std::filesystem::exists(path, ignored)) continue;
        return confirm(ui, "Replace the files?",
                       cat(textOf(path), " exists already, as may the files of other floors."), "Replace",
                       write);
    }
    write(ui);
}

void drawFloorsRow(const Recipe& recipe, Interval& floors) {
    Box row = nextRow(kRowHeight, 8);
    drawText(row.cutLeft(84), "Floors");
    const IntervalSlider slider{
        "a floor", floors, {1, kMaxFloor}, std::min(kMaxFloor, 2 * lastListedFloor(recipe))};
    floors = intervalSlider("export/floors", row, slider).value_or(floors);
    showRefusal("export/floors");
}

/// Why one of these floors has no map, if that is known before any is made.
std::optional<std::string> conflictAmong(const Workbench& bench, Interval floors) {
    const std::optional<Problem>& conflict = bench.bandConflict();
    if (!conflict) return std::nullopt;
    const FloorSpan span = floorSpanOf(onFloor(bench.document().recipe, std::max(1, conflict->bandFrom)));
    if (floors.max < span.first || (!span.endless && floors.min > span.last)) return std::nullopt;
    return describe(*conflict, Voice::Labels);
}

bool drawFloorsExportDialog(const Ui& ui, Interval& floors) {
    const Recipe& recipe = ui.document().recipe;
    ExportChoices& choices = ui.dialogs.exporting;
    const ExportBoxes boxes = ExportBoxes::next();
    Point largest;
    {
        const Column column("options", boxes.options);
        drawFloorsRow(recipe, floors);
        bool boards = true;
        for (int floor = floors.min; floor <= floors.max; ++floor) {
            const Recipe here = onFloor(recipe, floor);
            const Point size = mapSize(here);
            largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
            boards = boards && generatorOf(inBand(here)).traits.board;
        }
        drawExportOptions(choices, boards);
        drawExportCautions(ui);
        paragraph(choices.format->openBook != nullptr
                      ? "All floors go into one file, unless its name has {floor} in it."
                      : "Each floor gets a file, with its number in place of {floor} in the name.");
    }
    const std::string name =
        choices.fileNameFor(recipe, choices.format->openBook != nullptr ? "" : "{floor}");
    const FloorExport planned = floorExportOf(ui, floors, pathOf(name));
    PreviewRequest request;
    request.toMake.recipes = {onFloor(recipe, floors.min)};
    request.toMake.rules = planned.enforced;
    request.toMake.enforce = planned.enforce;
    request.name = textOf(planned.pathOfFloor(floors.min));
    const std::optional<std::string> conflict = conflictAmong(ui.bench, floors);
    if (conflict) ui.dialogs.preview.drawRefusal(boxes.preview, *conflict);
    const bool writable = !conflict && drawExportPreview(ui, boxes.preview, request, largest);

    const std::optional<size_t> clicked = dialogButtons({"Cancel", "Export…"}, writable);
    if (clicked == 1) {
        pickFileToExport(ui, "Export all floors", name, [floors](const Ui& now, const auto& path) {
            exportFloors(now, floorExportOf(now, floors, path));
        });
    }
    return !clicked;
}

}  // namespace

void openFloorsExportDialog(const Ui& ui) {
    Interval floors{1, lastListedFloor(ui.document().recipe)};
    ui.dialogs.exporting.startFrom(ui.bench.styling());
    ui.dialogs.open({"Export all floors", kExportDialogWidth,
                     [floors](const Ui& now) mutable { return drawFloorsExportDialog(now, floors); }});
}

void openExportDialog(const Ui& ui) {
    const std::shared_ptr<const ShownMap> shown = ui.bench.scene().panes[ui.bench.focus()].shown;
    ui.dialogs.exporting.startFrom(ui.bench.styling());
    ui.dialogs.open({"Export the map", kExportDialogWidth,
                     [shown](const Ui& now) { return drawExportDialog(now, shown); }});
}

}  // namespace wrn
