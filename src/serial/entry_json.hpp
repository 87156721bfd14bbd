#pragma once

#include <string>

#include "core/design.hpp"
#include "serial/entry_reader.hpp"

/// One entry of a design's lists, to and from JSON. A writer leaves out what is at its default. A reader
/// checks the entry alone, and throws BadInput; whether entries fit together is `findConflict`'s question.
namespace wrn {

Shape readShape(const std::string& name, const Json& json);
/// Without its name, which is its key in `shapes`.
Json shapeJson(const Shape& shape);

std::string readShapeName(const Json& json);

/// A room's `shape`, which is one name or a list to draw from.
std::vector<std::string> readShapeChoice(const EntryReader& room);
Json shapeChoiceJson(const std::vector<std::string>& names);

Json intervalJson(Interval ends);

SpecialRoom readSpecialRoom(const Json& json);
Json specialRoomJson(const SpecialRoom& room);

Pin readPin(const Json& json);
Json pinJson(const Pin& pin);

Spawn readSpawn(const Json& json);
Json spawnJson(const Spawn& spawn);

}  // namespace wrn
