#include "app/state/editor.hpp"

#include <random>

#include "app/state/conflicts.hpp"
#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "system/files.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

constexpr size_t kMaxUndoSteps = 500;

/// `document`, seen through the layers and plots of `other`.
Document lookingLike(Document document, const Document& other) {
    document.view.layers = other.view.layers;
    document.view.origin = other.view.origin;
    document.view.population = other.view.population;
    return document;
}

bool sameWork(const Document& a, const Document& b) {
    return lookingLike(a, b) == b;
}

}  // namespace

Source Source::of(const std::filesystem::path& path, Document loaded) {
    return {isRecipeFile(path) ? std::filesystem::weakly_canonical(std::filesystem::absolute(path)) : "",
            std::move(loaded)};
}

bool Source::lacks(const Document& document) const {
    if (!saved) return true;
    Document inSavedLook = document;
    inSavedLook.view.look = saved->view.look;
    return !sameWork(*saved, inSavedLook);
}

Document loadWorkable(const std::filesystem::path& path) {
    Document loaded = loadDocument(path);
    if (const auto problem = conflictOutsideFlow(loaded.recipe))
        throw BadInput(cat(textOf(path), ": ", describe(*problem, Voice::Labels)));
    return loaded;
}

Editor::Editor(Document first, Source source)
    : document_(std::move(first)), steps_{{document_, newOpening(std::move(source))}} {}

std::shared_ptr<Editor::Opening> Editor::newOpening(Source source) {
    std::random_device device;
    return std::make_shared<Opening>(
        Opening{std::uniform_int_distribution<uint64_t>()(device), std::move(source)});
}

void Editor::edit(const std::function<void(Document&)>& change) {
    Document changed = document_;
    change(changed);
    document_ = std::move(changed);
}

bool Editor::midStep() const {
    return !sameWork(steps_[at_].document, document_);
}

void Editor::push(Step step) {
    steps_.resize(at_ + 1);
    steps_.push_back(std::move(step));
    if (steps_.size() > kMaxUndoSteps) steps_.pop_front();
    at_ = steps_.size() - 1;
}

void Editor::endStep() {
    if (document_ == steps_[at_].document) return;
    if (midStep()) return push({document_, steps_[at_].opening});
    steps_[at_].document = document_;
}

bool Editor::canUndo() const {
    return at_ > 0 || midStep();
}

bool Editor::canRedo() const {
    return at_ + 1 < steps_.size() && !midStep();
}

void Editor::goTo(size_t index) {
    // The layers and plots stay as they are, unless the step is of another document, which has its own.
    Step& step = steps_[index];
    if (step.opening == steps_[at_].opening) step.document = lookingLike(step.document, document_);
    document_ = step.document;
    at_ = index;
}

void Editor::undo() {
    endStep();
    if (canUndo()) goTo(at_ - 1);
}

void Editor::redo() {
    endStep();
    if (canRedo()) goTo(at_ + 1);
}

void Editor::replace(Document document, Source source) {
    endStep();
    push({document, newOpening(std::move(source))});
    document_ = std::move(document);
}

void Editor::open(const std::filesystem::path& path) {
    const Document loaded = loadWorkable(path);
    replace(loaded, Source::of(path, loaded));
}

void Editor::save(const std::filesystem::path& path) {
    if (const auto problem = conflictOutsideFlow(document_.recipe))
        throw BadInput(cat("Not saved: ", describe(*problem, Voice::Labels)));
    writeFile(path, documentJson(document_));
    const Source saved{std::filesystem::weakly_canonical(std::filesystem::absolute(path)), document_};
    steps_[at_].opening->source = saved;
    // An earlier opening of the same file, which undo can go back to, now differs from it.
    for (const Step& step : steps_) {
        if (step.opening->source.file == saved.file) step.opening->source = saved;
    }
}

bool Editor::changedOnDisk() const {
    std::error_code ignored;
    if (file().empty() || !std::filesystem::exists(file(), ignored)) return false;
    try {
        return !isRecipeFile(file()) || source().lacks(loadDocument(file()));
    } catch (const BadInput&) {
        return true;
    }
}

}  // namespace wrn
