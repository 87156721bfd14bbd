#pragma once

#include <functional>
#include <string>
#include <vector>

#include "serial/document.hpp"

/// How a dungeon's floors fall into bands, and the edits that concern them. An edit names its band by one of
/// its floors. It throws BadInput if the result could not work, and returns what else it had to change, as a
/// sentence for the user or empty.
namespace wrn {

/// What a control changes in a dungeon that has bands.
enum class Scope : uint8_t { Band, Dungeon };

/// The floors of one band. Those above the first band are shown as a band too, and become one when they are
/// given something of their own.
struct FloorSpan {
    std::string name;
    int first = 1;
    int last = 1;
    bool endless = false;  ///< It is the last band, which goes on below `last`.

    /// "floors 4–7", or "from floor 8".
    std::string floorsText() const;
};

/// A dungeon has no last floor, so this is the last that is listed, swept and exported unless the user asks
/// for more: the tenth, the third of the last band or the recipe's own, whichever is deepest.
int lastListedFloor(const Recipe& recipe);
std::vector<FloorSpan> floorSpans(const Recipe& recipe);
/// The one that holds the recipe's floor.
FloorSpan floorSpanOf(const Recipe& recipe);

Recipe onFloor(Recipe recipe, int floor);
Recipe withSeed(Recipe recipe, uint32_t seed);
void showFloor(Document& document, int floor);

/// Runs `change` at once on a copy of the whole design, bands and all, which the recipe then takes.
void rewriteDesign(Recipe& recipe, const std::function<void(Design&)>& change);

/// The band that holds this floor, which is made if the floor lies above the first band.
Band& bandHolding(Design& design, int floor);

/// Switches to routed corridors wherever the design needs them: in the base, or in single bands.
std::string routeCorridors(Recipe& recipe);

/// Takes `changed` as the document's recipe, with routed corridors where they are needed. It is refused if it
/// has a conflict, unless the recipe had one already, which may take several edits to mend. A flow may be
/// unfinished.
std::string adoptRecipe(Document& document, Recipe changed);

/// The text without the space round it. Throws BadInput, naming `what`, if a file could not hold it.
std::string checkedName(std::string_view what, std::string_view text);

/// Starts a band at the floor on show, or below the last band if one starts there already, and shows it.
std::string addBand(Document& document);
std::string removeBand(Document& document, int floor);
std::string renameBand(Document& document, int floor, std::string_view name);
/// Gives the band another first floor, between those of its neighbours, and shows that floor.
std::string moveBand(Document& document, int floor, int first);
/// Drops the band's own values. An empty name lets it follow the whole dungeon.
std::string setBandPreset(Document& document, int floor, std::string_view preset);

/// Sets values in the floor's band, or in the base and every band. Like any slider, it may lead to a
/// conflict.
std::string setInScope(Document& document, int floor, Scope scope, const Overrides& settings);
/// Drops the band's own value, and that of its upper end.
std::string inheritInBand(Document& document, int floor, const Parameter& parameter);

}  // namespace wrn
