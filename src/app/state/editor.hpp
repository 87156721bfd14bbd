#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "serial/document.hpp"

namespace wrn {

/// Where a document came from, and where Save puts it.
struct Source {
    /// The recipe file that Save replaces, as an absolute path. It is empty if Save must ask for a name.
    std::filesystem::path file{};
    /// The document as it was opened or last saved. It is absent if the document cannot be had again from
    /// anywhere, as after a paste.
    std::optional<Document> saved{};

    /// The source of what `loadDocument` reads from `path`. A map or a picture gives no file to save to.
    static Source of(const std::filesystem::path& path, Document loaded);

    /// Whether `document` holds work that closing it would lose. The look, the layers and the plots are not
    /// work.
    bool lacks(const Document& document) const;

    bool operator==(const Source&) const = default;
};

/// The open document, with its undo history and its file. Each undo step remembers its source, so undoing an
/// open brings back the earlier file's name together with its recipe.
class Editor {
public:
    Editor(Document first, Source source);

    const Document& document() const { return document_; }
    const Source& source() const { return steps_[at_].opening->source; }
    const std::filesystem::path& file() const { return source().file; }
    bool unsaved() const { return source().lacks(document_); }
    /// Tells this opening of a document from every other, in this window or any other.
    uint64_t openingId() const { return steps_[at_].opening->id; }

    /// If `change` throws, the document stays as it was.
    void edit(const std::function<void(Document&)>& change);
    /// Makes one undo step of all edits since the last call, as of a drag. A change of the layers or the
    /// plots alone is no step, and so it does not end redo.
    void endStep();

    bool canUndo() const;
    bool canRedo() const;
    void undo();
    void redo();

    /// Puts another document in this one's place, as one undo step.
    void replace(Document document, Source source);
    /// Replaces the document with a recipe, a map's JSON or a PNG. Throws BadInput, and then nothing changes.
    void open(const std::filesystem::path& path);
    /// Throws BadInput, and then nothing changes.
    void save(const std::filesystem::path& path);
    /// Whether something else has rewritten the file since it was opened or saved, so that Save should ask.
    bool changedOnDisk() const;

private:
    /// What all the steps from one `replace` to the next share.
    struct Opening {
        uint64_t id;
        Source source;
    };
    struct Step {
        Document document;
        std::shared_ptr<Opening> opening;
    };

    static std::shared_ptr<Opening> newOpening(Source source);
    bool midStep() const;
    void push(Step step);
    void goTo(size_t index);

    Document document_;
    std::deque<Step> steps_;
    size_t at_ = 0;
};

/// Reads a file that can be shown. Throws BadInput if it cannot be read, or its settings cannot work
/// together. Its flow may be unfinished.
Document loadWorkable(const std::filesystem::path& path);

}  // namespace wrn
