#include "app/panels/commands.hpp"

#include "app/dialogs/source_dialogs.hpp"
#include "app/panels/file_commands.hpp"
#include "app/panels/help.hpp"
#include "app/panels/panels.hpp"
#include "app/state/flow_actions.hpp"
#include "app/state/pane_edits.hpp"
#include "app/widgets/parameter_control.hpp"
#include "export/snippets.hpp"

namespace wrn {
namespace {

void copy(const Ui& ui, const std::string& text, std::string_view what) {
    setClipboardText(text);
    ui.notify({cat("Copied ", what)});
}

void copyRecipe(const Ui& ui) {
    copy(ui, documentJson(ui.document()), "the recipe");
}

template <std::string (*Snippet)(const Document&)>
void copySnippet(const Ui& ui) {
    const Pane& pane = ui.bench.focusedPane();
    copy(ui, Snippet(isolated(ui.document(), pane.variant)), cat("the code that makes ", pane.title));
}

template <Shell Dialect>
void copyCommand(const Ui& ui) {
    const Pane& pane = ui.bench.focusedPane();
    const std::optional<size_t> index = pane.sourceIndex();
    copy(ui,
         index ? sourceCommandSnippet(ui.document().view.sources[*index], pane.source.seed(), Dialect)
               : commandSnippet(isolated(ui.document(), pane.variant), Dialect),
         cat("the command that makes ", pane.title));
}

void pasteRecipe(const Ui& ui) {
    ui.post([text = clipboardText()](Workbench& bench) { bench.paste(text); });
}

/// The command that calls one of the workbench's own actions.
template <void (Workbench::*Action)()>
void perform(const Ui& ui) {
    ui.post(Action);
}

/// If the focused pane is of files, this shows the map at an offset from the present one, round the ends.
bool stepThroughFiles(const Ui& ui, long long offset) {
    const Pane& pane = ui.bench.focusedPane();
    const long long count = pane.source.isFiles() ? pane.source.outside()->count().value_or(0) : 0;
    if (count == 0) return false;
    ui.post([variant = pane.variant, offset, count](Workbench& bench) {
        const long long number =
            (bench.focusedPane().source.seed() - kFirstMapNumber + count + offset) % count + kFirstMapNumber;
        bench.edit([variant, number](Document& document) {
            setInPane(document, variant, parameterNamed("seed"), number);
        });
    });
    return true;
}

void rollSeed(const Ui& ui) {
    if (stepThroughFiles(ui, randomSeed())) return;
    ui.edit([](Document& document) { setParameter(document, parameterNamed("seed"), randomSeed()); });
}

void rollContents(const Ui& ui) {
    ui.edit(
        [](Document& document) { setParameter(document, parameterNamed("contents_seed"), randomSeed()); });
}

template <int By>
void stepFloor(const Ui& ui) {
    ui.post([](Workbench& bench) {
        bench.edit([to = bench.floor() + By](Document& document) { showFloor(document, to); });
    });
}

void switchWorkspace(const Ui& ui) {
    ui.post([](Workbench& bench) { bench.setMode(bench.designing() ? Mode::Tune : Mode::Design); });
    ui.viewer.fit();
}

void makeFlow(const Ui& ui) {
    ui.post(makeFlowFromMap);
    ui.viewer.fit();
}

void arrangeDiagramAnew(const Ui& ui) {
    ui.post(arrangeFlow);
    ui.viewer.diagramCamera.fit();
}

void removeRoomOrLink(const Ui& ui) {
    ui.post(ui.bench.designer.selection.isOfFlow() ? removeFromFlow : removeSelection);
}

template <int By>
void stepSeed(const Ui& ui) {
    if (stepThroughFiles(ui, By)) return;
    ui.edit([](Document& document) {
        setParameter(document, parameterNamed("seed"), document.recipe.seed + static_cast<uint32_t>(By));
    });
}

void starSeed(const Ui& ui) {
    ui.edit([seed = ui.bench.focusedPane().recipe.seed](Document& document) { toggleStar(document, seed); });
}

template <Layer Which>
void toggle(const Ui& ui) {
    ui.edit([](Document& document) {
        Layers& layers = document.view.layers;
        layers.show(Which, isColoring(Which) || !layers.shows(Which));
    });
}

void nextLook(const Ui& ui) {
    ui.post([](Workbench& bench) {
        bench.setLook(
            static_cast<Look>((static_cast<size_t>(bench.document().view.look) + 1) % kLookNames.size()));
    });
}

void toggleReplay(const Ui& ui) {
    ui.post([](Workbench& bench) {
        bench.preferences.showTab(Tab::Replay);
        bench.playback.toggle();
    });
}

template <int By>
void stepReplay(const Ui& ui) {
    ui.post([](Workbench& bench) { bench.playback.step(By, bench.scene().timeline); });
}

void comparePairings(const Ui& ui) {
    ui.edit([](Document& document) { compareBy(document, parameterNamed("pairing")); });
}

void copyFocusedPane(const Ui& ui) {
    ui.edit([variant = ui.bench.focusedPane().variant](Document& document) { addPane(document, variant); });
}

void keepFocusedPane(const Ui& ui) {
    ui.edit(
        [variant = ui.bench.focusedPane().variant](Document& document) { keepOnlyPane(document, variant); });
}

void composeSheet(const Ui& ui) {
    ui.dialogs.picture.kind = PictureOptions::Kind::Sheet;
    composePicture(ui);
}

/// A program that has failed is corrected, and not joined by a second pane.
void runProgram(const Ui& ui) {
    const Pane& pane = ui.bench.focusedPane();
    const OutsidePane* outside = ui.bench.outsideOf(pane);
    const bool failed = outside != nullptr && outside->state == OutsidePane::State::Failed &&
                        ui.document().view.sources[pane.sourceIndex().value_or(0)].isProgram();
    openProgramDialog(ui, failed ? pane.sourceIndex() : std::nullopt);
}

void restartSources(const Ui& ui) {
    ui.post([](Workbench& bench) {
        for (size_t index = 0; index < bench.document().view.sources.size(); ++index)
            bench.restartSource(index);
    });
}

bool canUndo(const Workbench& bench) {
    return bench.editor().canUndo() || (bench.designing() && bench.designer.fault() != nullptr);
}

bool canRedo(const Workbench& bench) {
    return bench.editor().canRedo();
}

bool replaying(const Workbench& bench) {
    return bench.preferences.openTab() == Tab::Replay;
}

bool tuning(const Workbench& bench) {
    return !bench.designing();
}

bool hasRemovable(const Workbench& bench) {
    const Selection::Kind kind = bench.designer.selection.kind;
    return bench.designing() && (kind == Selection::Kind::Special || kind == Selection::Kind::Pin ||
                                 bench.designer.selection.isOfFlow());
}

bool editingFlow(const Workbench& bench) {
    return bench.editsFlow();
}

bool comparing(const Workbench& bench) {
    return tuning(bench) && (!bench.document().compare.empty() || bench.panes().shown.size() > 1);
}

bool hasRoomForPane(const Workbench& bench) {
    return tuning(bench) && bench.panes().shown.size() < kMaxPanes;
}

bool hasMap(const Workbench& bench) {
    return bench.currentMap(bench.focus()) != nullptr;
}

bool canWalk(const Workbench& bench) {
    return hasMap(bench) && bench.currentMap(bench.focus())->map.hasEnds();
}

bool focusesRecipe(const Workbench& bench) {
    return !bench.focusedPane().sourceIndex();
}

bool focusesOpenSource(const Workbench& bench) {
    const OutsidePane* outside = bench.outsideOf(bench.focusedPane());
    return outside != nullptr && outside->state == OutsidePane::State::Open;
}

bool focusesSeed(const Workbench& bench) {
    return !bench.focusedPane().source.isFiles();
}

bool hasSources(const Workbench& bench) {
    return !bench.document().view.sources.empty();
}

constexpr KeyPress control(SDL_Keycode key) {
    return {key, true};
}

constexpr KeyPress controlShift(SDL_Keycode key) {
    return {key, true, true};
}

}  // namespace

std::span<const Command> commands() {
    using enum Command::Trait;
    constexpr float kZoomStep = 1.5F;
    // clang-format off
    static const std::vector<Command> table{
    {"File", "Open…", control(SDLK_o), pickAndOpenFile},
    {"File", "Open an earlier state…", {}, openEarlierStatesDialog},
    {"File", "Save", control(SDLK_s), saveFile},
    {"File", "Save as…", controlShift(SDLK_s), saveFileAs},
    {"File", "Open maps…", controlShift(SDLK_o), pickAndOpenMaps, kStartsGroup},
    {"File", "Run a program…", control(SDLK_r), runProgram},
    {"File", "Reload maps and programs", {SDLK_F5}, restartSources, 0, hasSources},
    {"File", "Export the map…", control(SDLK_e), openExportDialog, kStartsGroup, hasMap},
    {"File", "Export all floors…", controlShift(SDLK_e), openFloorsExportDialog},
    {"File", "Screenshot…", control(SDLK_p), composePicture},
    {"File", "Screenshot the window now", {SDLK_F12}, screenshotNow, kWorksInPlay},
    {"File", "Quit", control(SDLK_q), quitAsking, kStartsGroup | kWorksInPlay},

    {"Edit", "Undo", control(SDLK_z), perform<&Workbench::undo>, kRepeats, canUndo},
    {"Edit", "Redo", controlShift(SDLK_z), perform<&Workbench::redo>, kRepeats, canRedo},
    {"", "Redo", control(SDLK_y), perform<&Workbench::redo>, kRepeats, canRedo},
    {"Edit", "Copy the recipe", control(SDLK_c), copyRecipe, kStartsGroup},
    {"Edit", "Paste a recipe", control(SDLK_v), pasteRecipe},
#ifdef _WIN32
    {"Edit", "Copy for Command Prompt", controlShift(SDLK_c), copyCommand<Shell::CommandPrompt>, kStartsGroup},
    {"Edit", "Copy for PowerShell", {}, copyCommand<Shell::PowerShell>},
#else
    {"Edit", "Copy as a command", controlShift(SDLK_c), copyCommand<Shell::Posix>, kStartsGroup},
#endif
    {"Edit", "Copy as C++", {}, copySnippet<cppSnippet>, 0, focusesRecipe},
    {"Edit", "Copy as C", {}, copySnippet<cSnippet>, 0, focusesRecipe},
    {"Edit", "Copy as C#", {}, copySnippet<cSharpSnippet>, 0, focusesRecipe},
    {"Edit", "Copy as Python", {}, copySnippet<pythonSnippet>, 0, focusesRecipe},
    {"Edit", "Copy as JavaScript", {}, copySnippet<javaScriptSnippet>, 0, focusesRecipe},
    {"Edit", "Random seed", {SDLK_SPACE}, rollSeed, kStartsGroup},
    {"Edit", "Reroll contents", {SDLK_SPACE, false, true}, rollContents},
    {"Edit", "Previous seed", {SDLK_LEFT}, stepSeed<-1>, kRepeats},
    {"Edit", "Next seed", {SDLK_RIGHT}, stepSeed<1>, kRepeats},
    {"Edit", "Star this seed", {SDLK_s}, starSeed, 0, focusesSeed},

    {"Edit", "Remove the room, pin or link", {SDLK_DELETE}, removeRoomOrLink, kStartsGroup, hasRemovable},
    {"Edit", "Make a flow from this map", {}, makeFlow, 0, canMakeFlowFromMap},
    {"Edit", "Arrange the flow", {}, arrangeDiagramAnew, 0, editingFlow},

    {"View", "Switch between Tune and Design", {SDLK_d}, switchWorkspace},
    {"View", "The floor above", {SDLK_PAGEUP}, stepFloor<-1>, kRepeats},
    {"View", "The floor below", {SDLK_PAGEDOWN}, stepFloor<1>, kRepeats},
    {"View", "Fit the map", {SDLK_f}, [](const Ui& ui) { ui.viewer.fit(); }, kStartsGroup},
    {"View", "Zoom in", {SDLK_EQUALS}, [](const Ui& ui) { ui.viewer.pointedCamera().zoom(kZoomStep, {}); }, kRepeats},
    {"View", "Zoom out", {SDLK_MINUS}, [](const Ui& ui) { ui.viewer.pointedCamera().zoom(1 / kZoomStep, {}); }, kRepeats},
    {"View", "The next look: flat, ink, stone", {SDLK_v}, nextLook, kStartsGroup | kWorksInPlay},
    {"View", "Use your own tileset…", {}, pickAndUseTileset},
    {"View", "Colour by tile kind", {SDLK_1}, toggle<Layer::Tiles>, kStartsGroup},
    {"View", "Colour by room", {SDLK_2}, toggle<Layer::Rooms>},
    {"View", "Colour by distance", {SDLK_3}, toggle<Layer::Heatmap>},
    {"View", "Show or hide the grid", {SDLK_g}, toggle<Layer::Grid>},
    {"View", "Play this map", {SDLK_p}, perform<&Workbench::startPlay>, kStartsGroup, canWalk},
    {"View", "Play or pause the replay", {SDLK_r}, toggleReplay},
    {"View", "Replay one step back", {SDLK_COMMA}, stepReplay<-1>, kRepeats, replaying},
    {"View", "Replay one step on", {SDLK_PERIOD}, stepReplay<1>, kRepeats, replaying},

    {"Compare", "Compare the pairings", {SDLK_c}, comparePairings, 0, tuning},
    {"Compare", "Add a pane", {SDLK_n}, copyFocusedPane, 0, hasRoomForPane},
    {"Compare", "Keep only the focused pane", {SDLK_o}, keepFocusedPane, 0, comparing},
    {"Compare", "Show or hide the difference", {SDLK_x}, toggle<Layer::Difference>, 0, comparing},
    {"Compare", "Save a comparison sheet…", {}, composeSheet, kStartsGroup},
    {"Compare", "Make rules from these maps…", {}, openLikenessDialog, 0, focusesOpenSource},

    {"Help", "Guide", {SDLK_F1}, openGuide, kWorksInPlay},
    {"Help", "Keys and mouse", {SDLK_F2}, openShortcuts, kWorksInPlay},
    };
    // clang-format on
    return table;
}

std::string shortcutText(KeyPress keys) {
    if (keys.key == 0) return "";
    return cat(keys.control ? "Ctrl+" : "", keys.shift ? "Shift+" : "", SDL_GetKeyName(keys.key));
}

bool available(const Workbench& bench, const Command& command) {
    return (!bench.play || command.has(Command::kWorksInPlay)) && command.enabled(bench);
}

void run(const Ui& ui, const Command& command) {
    ui.notify({});
    ui.attempt([&] { command.run(ui); });
}

void handleInput(const Ui& ui, const Input& input) {
    if (input.closeAsked) quitAsking(ui);
    if (!input.droppedFiles.empty()) ui.attempt([&] { openDropped(ui, input.droppedFiles); });
    if (ui.dialogs.current() != nullptr || ImGui::GetIO().WantTextInput || ImGui::IsAnyItemActive()) return;
    for (const KeyPress keys : input.keys) {
        // An open list or editor has the keyboard, so that no letter meant for it acts as a shortcut.
        if (Gui::openPopups() > 0) {
            if (keys.key == SDLK_ESCAPE) compat::closePopups();
            continue;
        }
        if (keys.key == SDLK_ESCAPE) {
            ui.notify({});
            lastRefusal() = {};
        }
        for (const Command& command : commands()) {
            const bool pressed =
                keys.key != 0 && command.keys == keys && (!keys.repeat || command.has(Command::kRepeats));
            if (pressed && available(ui.bench, command)) run(ui, command);
        }
        if (ui.bench.play) ui.post([keys](Workbench& bench) { handlePlayKey(bench, keys); });
    }
}

}  // namespace wrn
