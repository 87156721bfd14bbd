#include "app/state/scene_maker.hpp"

#include <utility>

#include "core/text.hpp"

namespace wrn {
namespace {

/// The longest that a frame waits for its scene. A map that comes within it is never seen as stale.
constexpr std::chrono::milliseconds kSceneWait{20};

void makeScene(const SceneRequest& request, Cancel cancel, const std::function<void(Scene)>& publish) {
    Scene scene = buildScene(request, cancel);
    publish(scene);
    addFindings(scene, request.rules, cancel);
    publish(scene);
}

}  // namespace

SceneMaker::SceneMaker(const std::function<void()>& wake) : job_(makeScene, wake) {}

void SceneMaker::refresh(const SceneRequest& request) {
    if (job_.request(request) && mapsAreQuick_) {
        job_.await(kSceneWait, !findingsAreQuick_);
        mapsAreQuick_ = false;  // Until a scene comes and shows otherwise.
    }
    const auto status = job_.status();
    working_ = status.busy;
    stale_ = !status.current && status.error.empty();
    if (status.current) {
        if (status.result != taken_) show(*status.result, request);
        taken_ = status.result;
        return;
    }
    scene_.panes.resize(request.paneCount());
    for (PaneScene& pane : scene_.panes) {
        pane.obstacle.reset();
        if (!stale_) pane.obstacle = Obstacle{"", cat("the map could not be made: ", status.error)};
    }
}

void SceneMaker::show(const Scene& made, const SceneRequest& request) {
    const double budget = std::chrono::duration<double>(kSceneWait).count();
    mapsAreQuick_ = made.seconds < budget;
    if (made.findingSeconds) findingsAreQuick_ = made.seconds + *made.findingSeconds < budget;

    // A pane whose settings cannot work keeps its last map, dimmed, under the reason. Once panes have come or
    // gone, the map in its place may be another's, and so is that of another floor.
    const PaneCounts counts{request.recipes.size(), request.outside.size()};
    const bool samePanes = std::exchange(shownCounts_, counts) == counts;
    Scene next = made;
    for (size_t i = 0; samePanes && i < std::min(next.panes.size(), scene_.panes.size()); ++i) {
        const std::shared_ptr<const ShownMap>& last = scene_.panes[i].shown;
        const bool otherFloor =
            last && i < request.recipes.size() && last->map.recipe.floor != request.recipes[i].floor;
        if (next.panes[i].obstacle && !otherFloor) next.panes[i].shown = last;
    }
    scene_ = std::move(next);
}

}  // namespace wrn
