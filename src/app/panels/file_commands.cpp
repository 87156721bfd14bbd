#include "app/panels/file_commands.hpp"

#include "app/dialogs/picture_dialog.hpp"
#include "app/panels/panels.hpp"
#include "app/render/capture.hpp"
#include "app/state/pane_edits.hpp"
#include "app/state/source_edits.hpp"
#include "image/png.hpp"
#include "import/recipe_file.hpp"
#include "sources/file_list.hpp"
#include "sources/map_files.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

namespace fs = std::filesystem;

/// Saves to the open file, and then quits if asked to, unless the save has failed.
void saveInPlace(const Ui& ui, bool thenQuit) {
    const fs::path file = ui.bench.editor().file();
    const UiAction save = [file, thenQuit](const Ui& now) {
        now.post([file, thenQuit](Workbench& bench) {
            bench.save(file);
            if (thenQuit) bench.quit();
        });
    };
    if (!ui.bench.editor().changedOnDisk()) return save(ui);
    confirm(ui, "Replace the file?",
            cat(textOf(file), " has been changed by something else since it was opened here."), "Replace",
            save);
}

bool drawQuitQuestion(const Ui& ui) {
    paragraph(cat(textOf(ui.bench.editor().file()), " lacks your latest changes."), ink::kText,
              Font::Regular);
    const std::optional<size_t> clicked = dialogButtons({"Cancel", "Don't save", "Save"});
    if (clicked == 1) {
        ui.post([](Workbench& bench) {
            bench.discardChanges();
            bench.quit();
        });
    }
    if (clicked == 2) saveInPlace(ui, true);
    return !clicked;
}

Image pictureOfWindow(const Ui& ui, float scale) {
    // What panels queue while they are drawn for a picture is not what the user asked for.
    EditQueue ignored;
    return capture(ui.viewer.windowSize, scale,
                   [&](Box box) { drawWorkbench({ui.bench, ignored, ui.viewer, ui.dialogs}, box); });
}

Image pictureOfSheet(const Ui& ui, const PictureOptions& options) {
    const Sheet sheet = sheetOf(ui.bench, options);
    return capture(sheet.size(), options.scale * sheet.magnification(), [&](Box box) {
        const Region region("sheet", box, ink::kBlack);
        sheet.draw(ui.viewer.maps, box.min, 1);
    });
}

void openMaps(const Ui& ui, const std::vector<std::string>& paths) {
    ui.post([paths](Workbench& bench) { bench.openSource({.paths = paths}); });
    ui.viewer.fit();
}

}  // namespace

void openAsking(const Ui& ui, const fs::path& path) {
    loadWorkable(path);  // A file that cannot be opened is not worth a question.
    const UiAction open = [path](const Ui& now) {
        now.post([path](Workbench& bench) { bench.open(path); });
        now.viewer.camera.fit();
    };
    if (!ui.bench.editor().unsaved()) return open(ui);
    confirm(ui, "Open over unsaved changes?",
            cat("The recipe on show has changes that are in no file. After ", textOf(path.filename()),
                " is opened, Undo brings them back, and so does File → Open an earlier state."),
            "Open anyway", open);
}

void pickAndOpenFile(const Ui& ui) {
    pickFileToOpen(ui, [](const Ui& now, const fs::path& path) { openDropped(now, {textOf(path)}); });
}

void pickAndOpenMaps(const Ui& ui) {
    requireRoomForSource(ui.document());
    pickMaps(ui, [](const Ui& now, const fs::path& path) { openMaps(now, {textOf(path)}); });
}

void openDropped(const Ui& ui, const std::vector<std::string>& paths) {
    const std::string extension = extensionOf(paths[0]);
    if (extension == ".tsx" || extension == ".tsj") return useTileset(ui, pathOf(paths[0]));
    if (paths.size() > 1 || holdsOnlyTiles(pathOf(paths[0]))) return openMaps(ui, paths);
    openAsking(ui, pathOf(paths[0]));
}

void saveFile(const Ui& ui) {
    ui.bench.editor().file().empty() ? saveFileAs(ui) : saveInPlace(ui, false);
}

void saveFileAs(const Ui& ui) {
    const fs::path& file = ui.bench.editor().file();
    pickRecipeToSave(ui, file.empty() ? "recipe.json" : textOf(file.filename()),
                     [](const Ui& now, const fs::path& path) {
                         now.post([path](Workbench& bench) { bench.save(path); });
                     });
}

void quitAsking(const Ui& ui) {
    // Work that has no file needs no question: it comes back at the next start.
    if (ui.bench.editor().file().empty() || !ui.bench.editor().unsaved())
        return ui.post([](Workbench& bench) { bench.quit(); });
    ui.dialogs.open({"Save before quitting?", 440, drawQuitQuestion});
}

void savePicture(const Ui& ui, const PictureOptions& options, const fs::path& path) {
    using Kind = PictureOptions::Kind;
    if (!path.empty()) refuseToReplaceRecipe(path);
    refuseToReplaceSource(path, ui.bench.sourceFiles());
    const auto image = std::make_shared<const Image>(
        options.kind == Kind::Window ? pictureOfWindow(ui, options.scale) : pictureOfSheet(ui, options));
    const Pane& pane = ui.bench.focusedPane();
    std::string recipe = recipeForPicture(ui.document());
    if (options.kind == Kind::Pane)
        recipe = pane.sourceIndex() ? "" : recipeForPicture(isolated(ui.document(), pane.variant));
    ui.post([image, recipe, path, folder = ui.dialogs.folder](Workbench& bench) {
        bench.saves.start([=] {
            // A new name is chosen only now, when the pictures before this one have taken theirs.
            const fs::path file = path.empty() ? unusedPath(folder, "warren", "png") : path;
            writeFile(file, encodePng(*image, recipe));
            return cat("Saved ", textOf(fs::absolute(file).lexically_normal()));
        });
    });
}

void composePicture(const Ui& ui) {
    openPictureDialog(ui, [](const Ui& now, const fs::path& path) {
        now.dialogs.afterFrame([path](const Ui& later) { savePicture(later, later.dialogs.picture, path); });
    });
}

void screenshotNow(const Ui& ui) {
    ui.dialogs.afterFrame([](const Ui& later) {
        savePicture(later, {.kind = PictureOptions::Kind::Window, .scale = later.viewer.windowScale}, {});
    });
}

}  // namespace wrn
