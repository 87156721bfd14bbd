#pragma once

#include <functional>

#include "app/state/band_edits.hpp"

/// Edits of the lists that are in force on a floor. Each list belongs either to the floor's band or to the
/// whole dungeon, and a change goes to its owner. They throw and return as the edits of bands do.
namespace wrn {

enum class DesignList : uint8_t { SpecialRooms, Pins, Spawns, DrawnShapes, Rules, Flow };

using DesignChange = std::function<void(Design&)>;

/// Whether the band's preset has such a list, which takes the place of the whole dungeon's.
bool presetBrings(const Band& band, DesignList list);
/// Whether the band of the recipe's floor has this list of its own, or from its preset.
bool bandOwns(const Recipe& recipe, DesignList list);
/// Whether that band has its own version of a shape, or one from its preset.
bool bandOwnsShape(const Recipe& recipe, std::string_view name);

/// Runs `change` on the design in force on the document's floor, and stores what it changed. New shapes go to
/// the whole dungeon. The first pin, and the first flow of a band that has chosen that generator, go to the
/// band.
std::string editDesign(Document& document, const DesignChange& change);

/// The same for the rules on a floor.
void editRules(Document& document, int floor, const std::function<void(std::vector<Rule>&)>& change);

/// Gives the floor's band a list to change apart from the other floors: that of its preset, or else a copy of
/// the whole dungeon's.
std::string keepListInBand(Document& document, int floor, DesignList list);
/// Drops the band's list for that of the whole dungeon.
std::string followDungeonList(Document& document, int floor, DesignList list);
/// Makes the list in force on this floor the list of every floor.
std::string spreadList(Document& document, int floor, DesignList list);

/// Renames a shape, and follows it in every list that names it.
std::string renameShape(Document& document, const std::string& name, std::string_view to);
/// Whether any floor's rooms may take this shape.
bool usesShape(const Recipe& recipe, const std::string& name);

/// Gives a special room another tag. Pins and spawns follow it, if they belong to the same floors.
std::string retagRoom(Document& document, size_t index, std::string_view tag);

}  // namespace wrn
