#pragma once

#include "serial/document.hpp"
#include "sources/meanings.hpp"

/// The edits that concern the panes of outside sources. Each names an entry of `View::sources`, and does
/// nothing if that is no longer there.
namespace wrn {

/// The choice with whole paths and a folder, so that it means the same wherever Warren is started.
SourceChoice anchored(SourceChoice choice);

/// Throws BadInput if all panes are sources already.
void requireRoomForSource(const Document& document);
/// Adds a pane. If there is no room for it, the recipe keeps only the pane of `keptVariant`, or none.
/// Throws as the function above does.
void addSource(Document& document, const SourceChoice& choice, size_t keptVariant);
void closeSource(Document& document, size_t index);

/// Sets the seed, the number of the map or a parameter of the program. A parameter changes in all panes of
/// the program, unless they are compared in it, or one is an exact copy of this one, which was added to be
/// changed.
void setInSource(Document& document, size_t index, const Parameter& parameter, Value value);

/// Replaces the program's panes with one for each of some values.
void compareInSource(Document& document, size_t index, const Parameter& parameter,
                     std::span<const Value> values);

/// Makes one of the map's values wall, or open. `values` are all that it has, as they are read now.
void toggleWall(Document& document, size_t index, std::span<const ValueCount> values,
                const std::string& value);

}  // namespace wrn
