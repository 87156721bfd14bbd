#pragma once

#include "app/state/scene.hpp"
#include "explore/job.hpp"

namespace wrn {

/// Keeps a scene up to date. The generator only ever runs on a worker. A frame waits for it while the scenes
/// have been measured to come quickly, and otherwise goes on with the last one.
class SceneMaker {
public:
    explicit SceneMaker(const std::function<void()>& wake);

    /// Asks for a scene, and takes whatever the worker has finished. Call for each frame.
    void refresh(const SceneRequest& request);

    /// Has an entry for each pane of the last request.
    const Scene& scene() const { return scene_; }
    /// The scene is of an earlier request.
    bool stale() const { return stale_; }
    bool busy() const { return stale_ || working_; }

private:
    /// Those of recipes, and those of outside sources.
    using PaneCounts = std::pair<size_t, size_t>;

    void show(const Scene& made, const SceneRequest& request);

    Scene scene_;
    PaneCounts shownCounts_;
    std::shared_ptr<const Scene> taken_;
    bool stale_ = false;
    bool working_ = false;
    bool mapsAreQuick_ = true;
    bool findingsAreQuick_ = true;
    Job<SceneRequest, Scene> job_;
};

}  // namespace wrn
