#include "app/state/workbench.hpp"

#include <algorithm>

#include "app/state/band_edits.hpp"
#include "app/state/conflicts.hpp"
#include "app/state/pane_edits.hpp"
#include "core/text.hpp"
#include "generate/generate.hpp"
#include "parameters/presets.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

const Dungeon& bareOutsideMap() {
    static const Dungeon bare = [] {
        Dungeon map;
        map.reset(1, 1);
        map.tiles.open.set({});
        map.outside.emplace();
        return map;
    }();
    return bare;
}

}  // namespace

Workbench::Workbench(Start start, const std::function<void()>& wake, StateWriter* writer)
    : preferences(std::move(start.state.preferences)),
      notice(std::move(start.notice)),
      lab(wake),
      saves(wake),
      wake_(wake),
      writer_(writer),
      editor_(std::move(start.state.document), std::move(start.state.source)),
      outside_(wake),
      sceneMaker_(wake),
      liveTileset_(wake),
      look_(document().view.look) {
    if (!editor_.file().empty()) rememberFile(editor_.file());
    for (const SourceChoice& typed : start.typedSources) outside_.allow(typed);
    setMode(preferences.mode);
    if (!start.typedSources.empty()) setFocus(panes_.shown.size() - 1);
    sceneMaker_.refresh(sceneRequest());
    storeState();
}

void Workbench::update(EditQueue& edits, Tick tick) {
    for (const EditQueue::Action& action : edits.take()) {
        try {
            action(*this);
        } catch (...) {
            report(std::current_exception());
        }
        storeStateIfChanged();  // Now, because the next action may put another document in this one's place.
    }
    if (!tick.midGesture) editor_.endStep();
    if (!document().view.sources.empty()) followPanes();  // A source may have opened, or given a map.
    if (const std::optional<PaneChange> tuned = lab.tuner.collect(document(), panes_)) {
        edit([&](Document& changed) { setInPane(changed, tuned->variant, tuned->settings); });
        if (!tick.midGesture) editor_.endStep();
    }
    if (play) play->advance(tick.seconds);
    if (preferences.openTab() == Tab::Replay && !play && !stale())
        playback.advance(tick.seconds, scene().timeline);

    sceneMaker_.refresh(sceneRequest());
    followTileset();
    lab.refresh(preferences.openTab(), document(), panes_, focus_, designer.selection);
    try {
        lab.tuner.startIfDue(preferences.openTab() == Tab::Tune, rules_, focusedPane());
    } catch (...) {
        report(std::current_exception());
    }
    collectNews();
    storeStateIfChanged();
}

void Workbench::followDocument() {
    preferences.followLook(look_, document().view.look);
    look_ = document().view.look;
    bandConflict_ = document().recipe.design.hasBands() ? findConflict(document().recipe) : std::nullopt;
    followPanes();
}

void Workbench::followPanes() {
    outside_.follow(document());
    // The focus stays on a source while the panes of the recipe before it come and go.
    const std::optional<size_t> source =
        focus_ < panes_.shown.size() ? focusedPane().sourceIndex() : std::nullopt;
    panes_ = designing() ? basePaneOf(document()) : panesOf(document(), outside_.panes());
    const size_t sources = designing() ? 0 : outside_.panes().size();
    const size_t recipes = panes_.shown.size() - sources;
    setFocus(source ? recipes + *source : std::min(focus_, std::max<size_t>(recipes, 1) - 1));
}

void Workbench::followEdit() {
    followDocument();
    if (!notice.isError) notice = {};  // "Saved" would no longer be true.
}

SceneRequest Workbench::sceneRequest() const {
    const View& view = document().view;
    SceneRequest request{
        {}, view.layers, view.origin, {}, document().rules, view.enforce, view.population.metrics};
    for (const Pane& pane : panes_.shown) {
        if (const OutsidePane* outside = outsideOf(pane)) {
            request.outside.push_back(outside->fetched);
        } else {
            request.recipes.push_back(pane.recipe);
        }
    }
    if (preferences.openTab() == Tab::Replay) request.replayPosition = playback.position();

    std::vector<const Metric*>& extra = request.extraMetrics;
    for (const Pane& pane : panes_.shown) {
        for (const Rule& rule : rulesFor(pane.source.recipe(), request.rules)) {
            if (std::ranges::count(extra, &rule.metric()) == 0) extra.push_back(&rule.metric());
        }
    }
    if (view.sheet.figures) extra.insert(extra.end(), view.sheet.figures->begin(), view.sheet.figures->end());
    if (view.layers.shows(Layer::Trail)) extra.push_back(&metricNamed("explorer_steps"));
    for (const Metric& metric : metrics()) {
        if (metric.usualOutside && !request.outside.empty()) extra.push_back(&metric);
    }
    std::erase_if(extra, [](const Metric* metric) { return !metric->onRequest; });
    return request;
}

void Workbench::collectNews() {
    for (bool more = true; more;) {
        try {
            const std::optional<std::string> news = saves.collect();
            more = news.has_value();
            if (news && !notice.isError) notice = {*news};
        } catch (...) {
            report(std::current_exception());
            quitting_ = false;
        }
    }
    if (writer_ == nullptr) return;
    if (const std::optional<std::string> failure = writer_->takeFailure()) notice = {*failure, true};
}

bool Workbench::editsFlow() const {
    return designing() && generatorOf(settings_).traits.flow;
}

bool Workbench::anyPane(const Condition& condition) const {
    return std::ranges::any_of(panes_.shown, [&](const Pane& pane) {
        const OutsidePane* outside = outsideOf(pane);
        if (outside == nullptr) return condition.holds(pane.recipe);
        return condition.holds(outside->fetched && !outside->fetched->failure ? outside->fetched->map
                                                                              : bareOutsideMap());
    });
}

const OutsidePane* Workbench::outsideOf(const Pane& pane) const {
    const std::optional<size_t> index = pane.sourceIndex();
    return index ? &outside_.panes().at(*index) : nullptr;
}

const ShownMap* Workbench::currentMap(size_t pane) const {
    const PaneScene& made = scene().panes.at(pane);
    const OutsidePane* outside = outsideOf(panes_.shown.at(pane));
    return stale() || made.obstacle || (outside != nullptr && outside->stale) ? nullptr : made.shown.get();
}

bool Workbench::busy() const {
    // The flat look shows each step at once.
    if (play && play->gliding() && document().view.look != Look::Flat) return true;
    return sceneMaker_.busy() || outside_.busy() || lab.busy() || saves.busy() || liveTileset_.busy() ||
           (play && (play->walking() || play->descending()));
}

void Workbench::edit(const std::function<void(Document&)>& change) {
    editor_.edit(change);
    followEdit();
}

void Workbench::undo() {
    if (designing() && designer.fault() != nullptr) return designer.discardDraft(design());
    travel(&Editor::undo);
}

void Workbench::redo() {
    travel(&Editor::redo);
}

void Workbench::setFocus(size_t pane) {
    focus_ = std::min(pane, panes_.shown.size() - 1);
    settings_ = inBand(onFloor(document().recipe, floor()));
    rules_ = rulesFor(focusedPane().recipe, document().rules);
    if (editsFlow()) diagram_.follow(document());
    // A flow has no special rooms or pins, and other floors have no flow.
    const bool listed =
        designer.selection.specialIn(design()) != nullptr || designer.selection.pinIn(design()) != nullptr;
    if (generatorOf(settings_).traits.flow ? listed : designer.selection.isOfFlow()) designer.selection = {};
    designer.follow(design());
}

void Workbench::setMode(Mode mode) {
    Layers layers = document().view.layers;
    preferences.switchTo(mode, layers, document().view.look);
    editor_.edit([layers](Document& changed) { changed.view.layers = layers; });
    followDocument();
    if (!designing() || designer.selection != Selection{}) return;
    if (editsFlow()) {
        designer.selection = Selection::ofFlowRoom(0);
    } else if (!design().specialRooms.empty()) {
        designer.selection = {Selection::Kind::Special, 0};
    }
    designer.follow(design());
}

void Workbench::usePreset(std::string_view name) {
    const auto resetTo = [this](std::string_view preset) {
        Document reset = document();
        reset.usePreset(preset);
        reset.view.diagrams.clear();
        reset.recipe.seed = document().recipe.seed;
        return reset;
    };
    const Document picked = resetTo(name);
    const bool losesDesign = !document().recipe.design.empty() &&
                             document().recipe.design != presetNamed(document().preset).recipe.design;
    // Values of the user's own are put aside as an open puts them, so that they outlast the undo history.
    if (editor_.unsaved() && document() != resetTo(document().preset))
        editor_.replace(picked, editor_.source());
    edit([&](Document& changed) { changed = picked; });
    if (losesDesign) notice = {"The preset has replaced your design. Undo brings it back."};
    const auto unchanged = std::ranges::find(panes_.shown, document().recipe, &Pane::recipe);
    if (unchanged != panes_.shown.end()) setFocus(unchanged - panes_.shown.begin());
}

void Workbench::rememberFile(const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    std::vector<std::filesystem::path>& recent = preferences.recentFiles;
    std::erase(recent, whole);
    recent.insert(recent.begin(), whole);
    recent.resize(std::min(recent.size(), kMaxRecentFiles));
}

void Workbench::open(const std::filesystem::path& path) {
    outside_.forgetIdleCommands();
    editor_.open(path);
    followDocument();
    play.reset();
    rememberFile(path);
    notice = {cat("Opened ", textOf(path))};
}

void Workbench::save(const std::filesystem::path& path) {
    refuseToReplaceSource(path, sourceFiles());
    editor_.save(path);
    rememberFile(editor_.file());
    notice = {
        cat("Saved ", textOf(path), findConflict(document().recipe) ? ", whose flow gives no map yet" : "")};
}

void Workbench::paste(std::string_view json) {
    Document pasted = parseDocument(json);
    requireShowable(pasted.recipe, Voice::Labels);
    if (pasted != document()) openUnnamed(std::move(pasted));
    notice = {"Pasted a recipe"};
}

void Workbench::openUnnamed(Document document) {
    outside_.forgetIdleCommands();
    editor_.replace(std::move(document), {});
    followDocument();
    play.reset();
}

void Workbench::discardChanges() {
    const Source source = editor_.source();
    if (source.saved) editor_.replace(*source.saved, source);
    followDocument();
}

void Workbench::startPlay() {
    SceneRequest request = sceneRequest();
    sceneMaker_.refresh(request);
    if (currentMap(focus_) == nullptr || !currentMap(focus_)->map.hasEnds()) return;
    play.emplace(
        scene().panes[focus_].shown,
        SceneRequest{
            .recipes = {focusedPane().recipe}, .rules = std::move(request.rules), .enforce = request.enforce},
        wake_);
}

void Workbench::report(const std::exception_ptr& exception) {
    try {
        std::rethrow_exception(exception);
    } catch (const BadInput& error) {
        notice = {error.what(), true};
    } catch (const std::exception& error) {
        faults_.emplace_back(error.what());
        const bool outOfMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
        notice = {outOfMemory
                      ? "There is not enough memory for that. Your recipe is unharmed."
                      : cat("Warren met a fault of its own (", error.what(), "). Your recipe is unharmed."),
                  true};
    }
}

void Workbench::storeState() {
    if (writer_ == nullptr) return;
    storedOpening_ = editor_.openingId();
    stored_ = {document(), editor_.source(), preferences};
    writer_->store(storedOpening_, stored_);
}

void Workbench::storeStateIfChanged() {
    if (storedOpening_ != editor_.openingId() || stored_.document != document() ||
        stored_.source != editor_.source() || stored_.preferences != preferences)
        storeState();
}

std::vector<StoredState> Workbench::earlierStates() const {
    if (writer_ == nullptr) return {};
    writer_->flush();
    return wrn::earlierStates(writer_->folder(), document());
}

}  // namespace wrn
