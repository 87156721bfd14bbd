#include "app/panels/commands.hpp"

#include "app/panels/dialogs.hpp"
#include "app/panels/panels.hpp"
#include "app/panels/parameter_control.hpp"
#include "core/text.hpp"
#include "export/snippets.hpp"
#include "import/recipe_file.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

void openAsking(Ui& ui, const std::filesystem::path& path) {
    if (!ui.bench.unsaved()) return ui.bench.open(path);
    requireWorkable(loadDocument(path).recipe);  // A file that cannot be opened is not worth a question.
    confirm(ui, "Open over unsaved changes?",
            cat("The recipe on show has changes that are in no file. Undo brings them back after ",
                textOf(path.filename()), " is opened."),
            "Open anyway", [&ui, path] { ui.bench.open(path); });
}

void saveAs(Ui& ui) {
    const std::filesystem::path& file = ui.bench.file();
    pickFileToSave(ui, "Save the recipe", file.empty() ? "recipe.json" : textOf(file.filename()),
                   [&ui](const auto& path) { ui.bench.save(path); });
}

void save(Ui& ui) {
    ui.bench.file().empty() ? saveAs(ui) : ui.bench.save(ui.bench.file());
}

void quit(Ui& ui) {
    ui.bench.notice = {};
    // Work that has no file loses nothing: it comes back at the next start.
    if (ui.bench.file().empty() || !ui.bench.unsaved()) {
        ui.quit = true;
        return;
    }
    ui.dialog =
        Dialog{"Save before quitting?", 440, [](Ui& shown) {
                   paragraph(cat(textOf(shown.bench.file()), " lacks your latest changes."), ink::kText,
                             Font::Regular);
                   const std::optional<size_t> clicked = dialogButtons({"Cancel", "Don't save", "Save"});
                   shown.quit = clicked == 1 || (clicked == 2 && shown.bench.attempt([&] { save(shown); }));
                   return !clicked;
               }};
}

void quickScreenshot(Ui& ui) {
    ui.deferred.emplace_back([&ui] { savePicture(ui, PictureOptions::Kind::Window, ui.windowScale, {}); });
}

void copy(Ui& ui, const std::string& text, std::string_view what) {
    setClipboardText(text);
    ui.bench.notice = {cat("Copied ", what)};
}

template <std::string (*Snippet)(const Document&)>
void copySnippet(Ui& ui) {
    copy(ui, Snippet(isolated(ui.document(), ui.bench.focusedPane().variant)),
         cat("what makes ", ui.bench.focusedPane().title));
}

void setSeed(Ui& ui, uint32_t seed) {
    setParameter(ui.document(), parameterNamed("seed"), seed);
}

template <Layer Which>
void toggle(Ui& ui) {
    Layers& layers = ui.document().view.layers;
    layers.show(Which, isColoring(Which) || !layers.shows(Which));
}

void replay(Ui& ui) {
    ui.bench.lab.tab = Tab::Replay;
    ui.bench.playback.toggle();
}

template <int By>
void stepReplay(Ui& ui) {
    ui.bench.playback.step(By, ui.bench.scene().timeline);
}

bool replaying(const Ui& ui) {
    return ui.bench.lab.tab == Tab::Replay;
}

bool hasPreviousState(const Ui& ui) {
    std::error_code ignored;
    return std::filesystem::exists(ui.previousState, ignored);
}

bool comparing(const Ui& ui) {
    return !ui.document().compare.empty();
}

bool hasMap(const Ui& ui) {
    return ui.bench.currentMap(ui.bench.focus) != nullptr;
}

bool always(const Ui& /*ui*/) {
    return true;
}

constexpr KeyPress control(SDL_Keycode key, bool shift = false) {
    return {key, true, shift};
}

}  // namespace

std::span<const Command> commands() {
    // clang-format off
    static const std::vector<Command> table{
    {"File", "Open…", control(SDLK_o), [](Ui& ui) { pickFileToOpen(ui, [&ui](const auto& path) { openAsking(ui, path); }); }},
    {"File", "Open the previous state", {}, [](Ui& ui) { ui.document() = loadDocument(ui.previousState); }, hasPreviousState},
    {"File", "Save", control(SDLK_s), save},
    {"File", "Save as…", control(SDLK_s, true), saveAs},
    {"File", "Export the map…", control(SDLK_e), openExportDialog, hasMap, true},
    {"File", "Screenshot…", control(SDLK_p), openPictureDialog},
    {"File", "Screenshot the window now", {SDLK_F12}, quickScreenshot},
    {"File", "Quit", control(SDLK_q), quit, always, true},

    {"Edit", "Undo", control(SDLK_z), [](Ui& ui) { ui.bench.undo(); }, [](const Ui& ui) { return ui.bench.history().canUndo(); }},
    {"Edit", "Redo", control(SDLK_z, true), [](Ui& ui) { ui.bench.redo(); }, [](const Ui& ui) { return ui.bench.history().canRedo(); }},
    {"", "Redo", control(SDLK_y), [](Ui& ui) { ui.bench.redo(); }},
    {"Edit", "Copy the recipe", control(SDLK_c), [](Ui& ui) { copy(ui, documentJson(ui.document()), "the recipe"); }, always, true},
    {"Edit", "Paste a recipe", control(SDLK_v), [](Ui& ui) { ui.bench.paste(clipboardText()); }},
    {"Edit", "Copy as a command", control(SDLK_c, true), copySnippet<commandSnippet>, always, true},
    {"Edit", "Copy as C++", {}, copySnippet<cppSnippet>},
    {"Edit", "Copy as C", {}, copySnippet<cSnippet>},
    {"Edit", "Copy as JavaScript", {}, copySnippet<javaScriptSnippet>},
    {"Edit", "Random seed", {SDLK_SPACE}, [](Ui& ui) { setSeed(ui, randomSeed()); }, always, true},
    {"Edit", "Previous seed", {SDLK_LEFT}, [](Ui& ui) { setSeed(ui, ui.document().recipe.seed - 1U); }},
    {"Edit", "Next seed", {SDLK_RIGHT}, [](Ui& ui) { setSeed(ui, ui.document().recipe.seed + 1U); }},
    {"Edit", "Star this seed", {SDLK_s}, [](Ui& ui) { toggleStar(ui.document(), ui.bench.focusedPane().recipe.seed); }},

    {"View", "Fit the map", {SDLK_f}, [](Ui& ui) { ui.bench.camera.fit(); }},
    {"View", "Zoom in", {SDLK_EQUALS}, [](Ui& ui) { ui.bench.camera.zoom(1.5F, {}); }},
    {"View", "Zoom out", {SDLK_MINUS}, [](Ui& ui) { ui.bench.camera.zoom(1 / 1.5F, {}); }},
    {"View", "Colour by tile kind", {SDLK_1}, toggle<Layer::Tiles>, always, true},
    {"View", "Colour by room", {SDLK_2}, toggle<Layer::Rooms>},
    {"View", "Colour by distance", {SDLK_3}, toggle<Layer::Heatmap>},
    {"View", "Show or hide the grid", {SDLK_g}, toggle<Layer::Grid>},
    {"View", "Walk this map", {SDLK_p}, [](Ui& ui) { ui.bench.startPlay(); }, hasMap, true},
    {"View", "Play or pause the replay", {SDLK_r}, replay},
    {"View", "Replay one step back", {SDLK_COMMA}, stepReplay<-1>, replaying},
    {"View", "Replay one step on", {SDLK_PERIOD}, stepReplay<1>, replaying},

    {"Compare", "Compare the pairings", {SDLK_c}, [](Ui& ui) { compareBy(ui.document(), parameterNamed("pairing")); }},
    {"Compare", "Add a pane", {SDLK_n}, [](Ui& ui) { addPane(ui.document(), ui.bench.focusedPane().variant); },
     [](const Ui& ui) { return ui.bench.panes().shown.size() < kMaxPanes; }},
    {"Compare", "Keep only the focused pane", {SDLK_o}, [](Ui& ui) { ui.document() = isolated(ui.document(), ui.bench.focusedPane().variant); }, comparing},
    {"Compare", "Show or hide the difference", {SDLK_x}, toggle<Layer::Difference>, comparing},

    {"Help", "Keys and mouse", {SDLK_F1}, openShortcutsDialog},
    };
    // clang-format on
    return table;
}

std::string shortcutText(KeyPress keys) {
    return keys.key == 0
               ? ""
               : cat(keys.control ? "Ctrl+" : "", keys.shift ? "Shift+" : "", SDL_GetKeyName(keys.key));
}

bool available(const Ui& ui, const Command& command) {
    const bool inPlay = command.run == quickScreenshot || command.run == quit || command.menu == "Help";
    return (inPlay || !ui.bench.play) && command.enabled(ui);
}

void run(Ui& ui, const Command& command) {
    ui.bench.notice = {};
    ui.bench.attempt([&] { command.run(ui); });
    ui.bench.refresh();
}

void handleInput(Ui& ui, const Input& input) {
    if (input.closeAsked) quit(ui);
    if (input.droppedFile) ui.bench.attempt([&] { openAsking(ui, pathOf(*input.droppedFile)); });
    if (ui.dialog || ImGui::GetIO().WantTextInput || ImGui::IsAnyItemActive()) return;
    for (const KeyPress keys : input.keys) {
        const bool playing = ui.bench.play != nullptr;
        if (keys.key == SDLK_ESCAPE) {
            ui.bench.notice = {};
            ui.typingError = {};
            compat::closePopups();
        }
        for (const Command& command : commands()) {
            if (keys.key != 0 && command.keys == keys && available(ui, command)) run(ui, command);
        }
        if (playing) handlePlayKey(ui.bench, keys);
    }
}

}  // namespace wrn
