#pragma once

#include <exception>

#include "app/state/background_saves.hpp"
#include "app/state/designer.hpp"
#include "app/state/diagram.hpp"
#include "app/state/edit_queue.hpp"
#include "app/state/lab.hpp"
#include "app/state/live_tileset.hpp"
#include "app/state/play.hpp"
#include "app/state/playback.hpp"
#include "app/state/scene_maker.hpp"
#include "app/state/state_folder.hpp"
#include "app/state/state_writer.hpp"
#include "looks/looks.hpp"

namespace wrn {

/// What `Workbench::update` needs to know of a frame.
struct Tick {
    double seconds = 0;       ///< Since the last frame.
    bool midGesture = false;  ///< A drag or typing goes on, and its edits are to be one undo step.
};

/// The window's state, without the window. Panels only ever get it as const, and ask for changes through an
/// EditQueue. So the document, the panes and the scene always agree while a frame is drawn.
class Workbench {
public:
    /// `wake` asks for a frame, and is called from worker threads. Without a `writer`, nothing is stored.
    Workbench(Start start, const std::function<void()>& wake, StateWriter* writer = nullptr);

    /// Makes the queued changes in order, and brings all that follows from them up to date. What one of them
    /// throws becomes the notice. Call before each frame.
    void update(EditQueue& edits, Tick tick = {});

    const Editor& editor() const { return editor_; }
    const Document& document() const { return editor_.document(); }
    bool designing() const { return preferences.mode == Mode::Design; }
    /// While designing there is one, which shows the base recipe.
    const Panes& panes() const { return panes_; }
    /// The index of the pane that single-pane actions mean.
    size_t focus() const { return focus_; }
    const Pane& focusedPane() const { return panes_.shown[focus_]; }
    /// For an outside source it asks the map on show, or in its place one that holds nothing.
    bool anyPane(const Condition& condition) const;
    /// Null for a pane of the recipe.
    const OutsidePane* outsideOf(const Pane& pane) const;
    /// The files that outside maps come from, which nothing may be saved over.
    std::vector<std::filesystem::path> sourceFiles() const { return outside_.files(); }

    /// The floor of the focused pane.
    int floor() const { return focusedPane().recipe.floor; }
    /// The document's recipe on that floor, with its band laid over it.
    const Recipe& settings() const { return settings_; }
    /// The design and the rules in force on that floor.
    const Design& design() const { return *settings_.design; }
    const std::vector<Rule>& rules() const { return rules_; }
    /// Design is on show, and its floor is made from a flow.
    bool editsFlow() const;
    /// That flow. It is up to date only while it is edited.
    const Diagram& diagram() const { return diagram_; }
    /// Why some floor of a dungeon with bands cannot work, which need not be the one on show.
    const std::optional<Problem>& bandConflict() const { return bandConflict_; }

    /// The look and layers of the document's view, with its tileset once that has been read.
    Styling styling() const;
    const LiveTileset& liveTileset() const { return liveTileset_; }
    /// Has an entry for each pane.
    const Scene& scene() const { return sceneMaker_.scene(); }
    /// The scene is of an earlier document, while the worker makes the new one.
    bool stale() const { return sceneMaker_.stale(); }
    /// Null while the pane has no map, or an outdated one.
    const ShownMap* currentMap(size_t pane) const;
    /// Some work is still running.
    bool busy() const;

    /// Unsaved work that this or any other window has left behind, the newest first. It reads the disk.
    std::vector<StoredState> earlierStates() const;
    /// The messages of exceptions that no input should be able to cause. The window tests look for them.
    const std::vector<std::string>& faults() const { return faults_; }
    /// The user has quit, and every file has been written.
    bool finished() const { return quitting_ && !saves.busy(); }

    Preferences preferences;
    Notice notice;
    Lab lab;
    BackgroundSaves saves;  ///< Their outcomes become the notice.
    Playback playback;
    Designer designer;
    std::optional<Play> play;  ///< Absent while tuning.

    // The rest is for queued actions. One that throws BadInput has changed nothing.

    void edit(const std::function<void(Document&)>& change);
    /// Drops the draft, if there is one, and otherwise goes back a step.
    void undo();
    void redo();
    void setFocus(size_t pane);
    void setMode(Mode mode);
    /// The layers become those that are usual in the look, but for what the user has turned on or off.
    void setLook(Look look);
    /// Keeps the seed and the panes, and focuses the pane that shows the preset unchanged, if one does.
    /// Unsaved values that it replaces stay among the earlier states.
    void usePreset(std::string_view name);

    void open(const std::filesystem::path& path);
    void save(const std::filesystem::path& path);
    void paste(std::string_view json);
    /// Shows a document that has no file, so that Save asks for a name.
    void openUnnamed(Document document);
    /// Goes back to the file as it was last saved. The changes stay among the earlier states.
    void discardChanges();

    /// Adds a pane for files, or for a command that the user has just typed, and gives it the focus.
    void openSource(const SourceChoice& typed);
    /// The same in place of an entry of `View::sources`.
    void changeSource(size_t index, const SourceChoice& typed);
    /// Lets a command run that the user has been shown, and has agreed to.
    void allow(const SourceChoice& choice);
    /// Starts the program of an entry anew, or reads its files again.
    void restartSource(size_t index);
    /// Brings the recipe's pane back if it was closed, and gives it the focus.
    void focusRecipe();
    /// Adds rules that describe outside maps, and tunes the recipe toward them, or the program of an entry.
    void tuneToward(std::span<const Rule> rules, std::optional<size_t> source = std::nullopt);

    /// Drops the player into the focused pane, if that has a current map.
    void startPlay();
    /// Ends the window once the files that are being written are safe. If one of them fails, it stays open.
    void quit() { quitting_ = true; }
    /// Makes an exception the notice.
    void report(const std::exception_ptr& exception);
    /// Hands the state to the writer even if it is unchanged, so that the window closed last is resumed.
    void storeState();

private:
    void followDocument();
    void followEdit();
    void followPanes();
    /// Takes a step of undo or redo.
    void travel(void (Editor::*step)());
    void followTileset();
    void rememberFile(const std::filesystem::path& path);
    void storeStateIfChanged();
    void collectNews();
    SceneRequest sceneRequest() const;

    std::function<void()> wake_;
    StateWriter* writer_;
    Editor editor_;
    OutsidePanes outside_;
    Panes panes_;
    size_t focus_ = 0;
    Recipe settings_;
    std::vector<Rule> rules_;
    std::optional<Problem> bandConflict_;
    Diagram diagram_;
    SceneMaker sceneMaker_;
    LiveTileset liveTileset_;
    std::string tilesetNotice_;  ///< The last one given, while its cause lasts.
    Look look_;                  ///< That the other workspace's layers are for.
    uint64_t storedOpening_ = 0;
    WindowState stored_;
    std::vector<std::string> faults_;
    bool quitting_ = false;
};

}  // namespace wrn
