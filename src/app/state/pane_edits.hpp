#pragma once

#include "app/state/panes.hpp"

/// The edits that concern panes. An edit is queued before it is made, so one that names a variant which is no
/// longer there does nothing.
namespace wrn {

/// Takes a value from the panes if every one has its own. Those that are then alike become one.
void dropFromPanes(Document& document, const Parameter& parameter);

/// Sets the value of the base and its bands, and if that would not be seen, every pane's.
void setParameter(Document& document, const Parameter& parameter, Value value);

/// Sets the value that one pane sees: its own if it has one, else the base's.
void setInPane(Document& document, size_t variant, const Parameter& parameter, Value value);
void setInPane(Document& document, size_t variant, const Overrides& settings);

/// Up to four workable values to compare: the choices, or the present number and others a telling step away.
std::vector<Value> valuesToCompare(const Parameter& parameter, const MapSource& source);

/// Replaces the recipe's panes with all the parameter's choices, or with numbers round its value.
void compareBy(Document& document, const Parameter& parameter);

/// Gives one pane a value of its own, or without a value lets it follow the base again.
void overrideInPane(Document& document, size_t variant, const Parameter& parameter,
                    std::optional<Value> value);

/// An empty caption stands for the pane's own title.
std::string captionOf(const Document& document, size_t variant);
void setCaption(Document& document, size_t variant, const std::string& caption);

/// Adds a copy of a variant, to be changed.
void addPane(Document& document, size_t copyOf);
/// Once the last pane of the recipe is closed, only sources are shown.
void closePane(Document& document, size_t variant);

/// Moves a variant's values into the base and puts it first. Every pane keeps its map.
void makeBase(Document& document, size_t variant);

/// The document with one pane of the recipe in place of all. Those of outside sources stay.
Document isolated(Document document, size_t variant);

/// What a picture of all panes holds: the document without its sources, or nothing if it shows only those.
std::string recipeForPicture(const Document& document);

/// Closes all other panes, of the recipe and of sources.
void keepOnlyPane(Document& document, size_t variant);

void toggleStar(Document& document, uint32_t seed);
bool isStarred(const Document& document, uint32_t seed);

}  // namespace wrn
