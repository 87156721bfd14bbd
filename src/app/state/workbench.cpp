#include "app/state/workbench.hpp"

#include "core/text.hpp"
#include "generate/generate.hpp"
#include "import/recipe_file.hpp"
#include "system/files.hpp"

namespace wrn {

Workbench::Workbench(Document first, const std::function<void()>& wake)
    : document(std::move(first)),
      lab(wake),
      errands(wake),
      wake_(wake),
      history_(document),
      saved_(document),
      sceneJob_(
          [](const SceneRequest& request, Cancel cancel, const auto& publish) {
              Scene scene = buildScene(request, cancel);
              publish(scene);
              addFindings(scene, cancel);
              publish(scene);
          },
          wake) {}

SceneRequest Workbench::sceneRequest() const {
    SceneRequest request;
    for (const Pane& pane : panes_.shown) request.recipes.push_back(pane.recipe);
    request.layers = document.view.layers;
    request.origin = document.view.origin;
    for (const Rule& rule : document.rules) request.extraMetrics.push_back(&rule.metric());
    request.extraMetrics.insert(request.extraMetrics.end(), document.view.population.metrics.begin(),
                                document.view.population.metrics.end());
    std::erase_if(request.extraMetrics, [](const Metric* metric) { return !metric->onRequest; });
    if (document.view.enforce) request.enforced = document.rules;
    if (lab.tab == Tab::Replay) request.replayPosition = playback.position();
    return request;
}

bool Workbench::fitsFrame(const SceneRequest& request) const {
    constexpr long long kFrameBudget = 80'000;
    long long work = 0;
    for (const Recipe& recipe : request.recipes) work += workEstimate(recipe);
    if (request.layers.shows(Layer::Trail)) work *= 4;
    return work <= kFrameBudget && request.enforced.empty() && request.extraMetrics.empty();
}

void Workbench::collectErrands() {
    for (bool more = true; more;) {
        attempt([&] {
            const std::optional<std::string> news = errands.collect();
            more = news.has_value();
            if (news && !notice.isError) notice = {*news};
        });
    }
}

void Workbench::refresh() {
    collectErrands();
    panes_ = panesOf(document);
    focus = std::min(focus, panes_.shown.size() - 1);
    if (hover && hover->pane >= panes_.shown.size()) hover.reset();
    lab.refresh(document, panes_, focus);
    panes_ = panesOf(document);  // Tuning may have just finished.

    const SceneRequest request = sceneRequest();
    stale_ = working_ = false;
    if (fitsFrame(request)) {
        sceneJob_.reset();
        Scene scene = buildScene(request);
        addFindings(scene);
        show(std::move(scene));
        return;
    }
    // A map that comes within the frame is never seen as stale.
    if (sceneJob_.request(request)) sceneJob_.await(std::chrono::milliseconds(20), true);
    const auto status = sceneJob_.status();
    working_ = status.busy;
    if (status.current) {
        show(*status.result);
        return;
    }
    scene_.panes.resize(panes_.shown.size());
    stale_ = status.error.empty();
    for (PaneScene& pane : scene_.panes) {
        pane.problem.reset();
        if (!stale_) pane.problem = Problem{"width", cat("the map could not be made: ", status.error)};
    }
}

void Workbench::show(Scene scene) {
    for (size_t i = 0; i < std::min(scene.panes.size(), scene_.panes.size()); ++i) {
        if (scene.panes[i].problem) scene.panes[i].shown = scene_.panes[i].shown;
    }
    scene_ = std::move(scene);
}

void Workbench::startPlay() {
    if (currentMap(focus) == nullptr) return;
    SceneRequest request;
    request.recipes = {focusedPane().recipe};
    request.enforced = sceneRequest().enforced;
    play = std::make_unique<Play>(scene_.panes[focus].shown, std::move(request), wake_);
}

bool Workbench::anyPane(const Condition& condition) const {
    return std::any_of(panes_.shown.begin(), panes_.shown.end(),
                       [&](const Pane& pane) { return condition.holds(pane.recipe); });
}

const ShownMap* Workbench::currentMap(size_t pane) const {
    return stale_ || scene_.panes[pane].problem ? nullptr : scene_.panes[pane].shown.get();
}

bool Workbench::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::bad_alloc&) {
        notice = {"There is not enough memory for that.", true};
    } catch (const std::exception& error) {
        notice = {error.what(), true};
    }
    return false;
}

void Workbench::open(const std::filesystem::path& path) {
    Document loaded = loadDocument(path);
    if (const auto problem = findConflict(loaded.recipe))
        throw BadInput(cat(textOf(path), ": ", problem->message));
    settle();
    document = std::move(loaded);
    settle();
    openedAt_ = history_.position();
    play.reset();
    adopt(path);
    camera.fit();
    notice = {cat("Opened ", textOf(path))};
}

void Workbench::undo() {
    history_.undo(document);
    if (history_.position() >= openedAt_) return;
    file_.clear();
    openedAt_ = 0;
}

void Workbench::adopt(const std::filesystem::path& path) {
    // Save must never put a recipe in the place of a picture or a map.
    file_ = isRecipeFile(path) ? path : "";
    saved_ = document;
}

void Workbench::save(const std::filesystem::path& path) {
    if (const auto problem = findConflict(document.recipe))
        throw BadInput(cat("Not saved: ", problem->message));
    writeFile(path, documentJson(document));
    file_ = path;
    saved_ = document;
    notice = {cat("Saved ", textOf(path))};
}

void Workbench::paste(std::string_view json) {
    Document pasted = parseDocument(json);
    requireWorkable(pasted.recipe);
    document = std::move(pasted);
    notice = {"Pasted a recipe"};
}

bool Workbench::unsaved() const {
    Document compared = saved_;
    compared.view.layers = document.view.layers;
    compared.view.origin = document.view.origin;
    compared.view.population = document.view.population;
    return compared != document;
}

}  // namespace wrn
