#pragma once

#include <optional>

#include "app/state/room_edits.hpp"

namespace wrn {

/// A drawing that cannot work yet. It stays out of the document, which keeps the last shape that could.
struct Draft {
    Drawing drawing;
    DrawingFault fault;
    /// The document's version. The draft goes when that is no longer in force.
    std::optional<Drawing> replaces;
    /// Pasted rows may replace nothing. Such a draft is shown while these rooms are selected.
    Selection rooms;
};

/// What the Design workspace is working on, apart from the document.
struct Designer {
    Selection selection;
    std::string shape;  ///< The one on the paint grid, of those that the selected rooms may take, or empty.
    std::optional<Draft> draft;

    /// Lets go of whatever the design in force no longer has.
    void follow(const Design& design);
    void discardDraft(const Design& design);

    /// What the paint grid shows: the draft of `shape`, or else the shape. Null if there is neither.
    const Drawing* drawingIn(const Design& design) const;
    /// Null unless the paint grid shows a draft.
    const DrawingFault* fault() const {
        return draft && draft->drawing.name == shape ? &draft->fault : nullptr;
    }
};

}  // namespace wrn
