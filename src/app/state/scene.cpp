#include "app/state/scene.hpp"

#include <algorithm>
#include <chrono>
#include <climits>
#include <cmath>

#include "app/state/conflicts.hpp"
#include "generate/generate.hpp"
#include "measure/enforce.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point began_ = Clock::now();
};

void analyse(ShownMap& shown, const SceneRequest& request, Cancel cancel) {
    const Dungeon& map = shown.map;
    shown.metrics = measureAll(map, cancel);
    Subject subject(map, cancel);
    for (const Metric* metric : request.extraMetrics) {
        if (!metric->applies.holds(map) || shown.metric(metric->name)) continue;
        if (const double value = metric->measure(subject); !std::isnan(value))
            shown.metrics.push_back({metric, value});
    }
    static_cast<Annotations&>(shown) = annotate(
        map, subject, request.layers, request.replayPosition ? std::nullopt : request.origin, cancel);
}

Texels paint(const ShownMap& shown, const Layers& layers, const ShownMap* first) {
    if (shown.replay) {
        Texels texels = texelsOf(shown.replay->tiles);
        if (layers.shows(Layer::Rooms)) addRooms(texels, shown.map);
        if (shown.replay->wave >= 0) addDistances(texels, shown.distances, shown.replay->wave);
        return texels;
    }
    Texels texels = texelsFor(shown.map, shown, layers);
    if (layers.shows(Layer::Difference) && first != nullptr) addChanges(texels, first->map.tiles);
    return texels;
}

/// Returns whether there is a map.
bool takeFetched(const FetchedMap* fetched, PaneScene& pane, ShownMap& shown) {
    if (fetched == nullptr) return false;
    if (fetched->failure) {
        pane.obstacle = Obstacle{"", *fetched->failure};
        return false;
    }
    shown.map = fetched->map;
    shown.seconds = fetched->seconds;
    return true;
}

}  // namespace

std::optional<double> ShownMap::metric(std::string_view name) const {
    for (const auto& [metric, value] : metrics) {
        if (metric->name == name) return value;
    }
    return std::nullopt;
}

int Scene::heatRange() const {
    int range = 1;
    for (const PaneScene& pane : panes) range = pane.shown ? std::max(range, pane.shown->farthest) : range;
    return range;
}

Rect Scene::bounds() const {
    Rect all{0, 0, 1, 1};
    for (const PaneScene& pane : panes) all = pane.shown ? all.joined(pane.shown->map.tiles.bounds()) : all;
    return all;
}

bool Scene::showsCells(size_t pane) const {
    const ShownMap& shown = *panes[pane].shown;
    if (!shown.map.board) return false;
    if (shown.replay) return shown.replay->rooms == 0;
    return layers.shows(Layer::Board) && !layers.shows(Layer::Difference);
}

bool Scene::hasBoard() const {
    return std::any_of(panes.begin(), panes.end(),
                       [](const PaneScene& pane) { return pane.shown && pane.shown->map.board; });
}

Scene buildScene(const SceneRequest& request, Cancel cancel) {
    const Stopwatch whole;
    const size_t count = request.paneCount();
    Scene scene{std::vector<PaneScene>(count), request.layers, {}};
    std::vector<ShownMap> maps(count);
    const size_t recipes = request.recipes.size();
    std::vector<Trace> traces(recipes);
    Workspace work;
    for (size_t i = 0; i < recipes; ++i) {
        const Stopwatch generating;
        const std::vector<Rule> enforced =
            request.enforce ? rulesFor(request.recipes[i], request.rules) : std::vector<Rule>();
        std::optional<Problem> problem =
            generateEnforced(request.recipes[i], enforced, maps[i].map, work, cancel);
        maps[i].seconds = generating.seconds();
        if (!problem && request.replayPosition)
            problem = generate(Recipe(maps[i].map.recipe), maps[i].map, work, cancel, &traces[i]);
        if (problem)
            scene.panes[i].obstacle = Obstacle{std::string(problem->parameter),
                                               describe(*problem, Voice::Labels), isFlowFault(*problem)};
    }
    scene.timeline = Timeline(traces);

    for (size_t i = 0; i < count; ++i) {
        ShownMap& shown = maps[i];
        if (i >= recipes && !takeFetched(request.outside[i - recipes].get(), scene.panes[i], shown)) continue;
        if (scene.panes[i].obstacle) continue;
        analyse(shown, request, cancel);
        if (const int position = request.replayPosition.value_or(INT_MAX);
            i < recipes && position < scene.timeline.length()) {
            shown.replay = scene.timeline.frame(traces[i], shown.map.tiles.bounds(), position);
        }
        shown.texels =
            std::make_shared<const Texels>(paint(shown, request.layers, scene.panes[0].shown.get()));
        scene.panes[i].shown = std::make_shared<const ShownMap>(std::move(shown));
    }
    scene.seconds = whole.seconds();
    return scene;
}

void addFindings(Scene& scene, std::span<const Rule> rules, Cancel cancel) {
    // Trying the cures makes the map about ten times over, so a map slower than this gets advice alone.
    constexpr double kMaxSecondsToCure = 0.1;
    const Stopwatch whole;
    for (PaneScene& pane : scene.panes) {
        if (!pane.shown) continue;
        const Dungeon& map = pane.shown->map;
        std::vector<Finding> findings = findingsOf(map, rulesFor(map.recipe, rules), cancel);
        if (!map.outside && pane.shown->seconds <= kMaxSecondsToCure) findCures(findings, map.recipe, cancel);
        pane.findings = std::make_shared<const std::vector<Finding>>(std::move(findings));
    }
    scene.findingSeconds = whole.seconds();
}

}  // namespace wrn
