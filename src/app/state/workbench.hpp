#pragma once

#include <filesystem>
#include <functional>

#include "app/state/camera.hpp"
#include "app/state/errands.hpp"
#include "app/state/history.hpp"
#include "app/state/lab.hpp"
#include "app/state/panes.hpp"
#include "app/state/play.hpp"
#include "app/state/playback.hpp"
#include "app/state/scene.hpp"
#include "explore/job.hpp"

namespace wrn {

/// What the window last had to say.
struct Notice {
    std::string text;
    bool isError = false;
};

/// A tile under the cursor.
struct Hover {
    size_t pane;
    Point tile;
};

/// The window's state, without the window. Panels read it, and edit `document`.
class Workbench {
public:
    /// `wake` asks for a frame, and is called from worker threads.
    Workbench(Document first, const std::function<void()>& wake);

    Document document;
    Camera camera;
    size_t focus = 0;  ///< The pane that single-pane actions mean.
    std::optional<Hover> hover;
    Notice notice;
    Lab lab;
    Errands errands;  ///< Their outcomes become the notice.
    Playback playback;
    std::unique_ptr<Play> play;  ///< Null while tuning.

    /// Drops the player into the focused pane, if that has a current map.
    void startPlay();

    /// Brings the panes and their maps up to date. Call for each frame: it re-runs the generator, or for maps
    /// too big for a frame asks the worker.
    void refresh();
    const Panes& panes() const { return panes_; }
    bool anyPane(const Condition& condition) const;
    /// Has an entry for each pane.
    const Scene& scene() const { return scene_; }
    const Pane& focusedPane() const { return panes_.shown[focus]; }
    /// Null while the pane has no map, or an outdated one.
    const ShownMap* currentMap(size_t pane) const;
    /// The scene is of an earlier document, while the worker makes the new one.
    bool stale() const { return stale_; }
    bool onWorker() const { return sceneJob_.newest().has_value(); }
    /// Some work is still running.
    bool busy() const {
        return stale_ || working_ || lab.busy() || errands.busy() ||
               (play && (play->walking() || play->descending()));
    }

    /// Ends an undo step. Call whenever no drag or typing is in progress.
    void settle() { history_.settle(document); }
    /// Going back past an `open` lets go of its file, so that Save cannot put other work there.
    void undo();
    void redo() { history_.redo(document); }
    const History& history() const { return history_; }

    /// Runs an action. If it throws, the message becomes the notice and the result is false.
    bool attempt(const std::function<void()>& action);

    /// These throw BadInput, and then nothing has changed.
    void open(const std::filesystem::path& path);
    void save(const std::filesystem::path& path);
    void paste(std::string_view json);

    /// The recipe file that Save replaces, or empty.
    const std::filesystem::path& file() const { return file_; }
    /// The document came from this file.
    void adopt(const std::filesystem::path& path);
    /// Anything but the layers and plots has changed since the start, or the last open or save.
    bool unsaved() const;

private:
    void collectErrands();
    SceneRequest sceneRequest() const;
    bool fitsFrame(const SceneRequest& request) const;
    void show(Scene scene);

    std::function<void()> wake_;
    History history_;
    Document saved_;
    std::filesystem::path file_;
    size_t openedAt_ = 0;  ///< The history's position after the last `open`.
    Panes panes_;
    Scene scene_;
    bool stale_ = false;
    bool working_ = false;
    Job<SceneRequest, Scene> sceneJob_;
};

}  // namespace wrn
