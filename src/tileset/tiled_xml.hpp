#pragma once

#include <pugixml.hpp>

#include "serial/json.hpp"

/// Tiled has an XML and a JSON form of the same things. Warren works on the JSON, and these translate.
namespace wrn {

/// Adds the element for a map, a layer, a tileset or a part of one, with all that is in it. A map's layers
/// and a layer's data are left to the caller. `json` may be anything: what has not the expected shape is
/// passed over.
pugi::xml_node addTiledElement(pugi::xml_node parent, const char* name, const Json& json);

/// Reads a tileset's XML or JSON. A known key of the result has the type that Tiled gives it, and the other
/// keys are left out, as are properties whose type is a class. Throws BadInput, with words that follow the
/// file's name.
Json parseTileset(std::string_view text);

/// What makes a tile solid in a game: its `objectgroup`. The rectangles are in pixels.
Json collisionJson(std::span<const Rect> rectangles);

}  // namespace wrn
