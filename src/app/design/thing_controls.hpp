#pragma once

#include "app/design/design.hpp"

namespace wrn {

/// What a spawn or a mark puts on the map.
struct Thing {
    EntityKind kind;
    std::string name;
    int level;
};

/// The rows for a thing's kind, name and level. Returns it if the user has changed it in this frame.
std::optional<Thing> thingRows(const std::string& id, const Thing& thing);

/// The sign that the map has for this kind.
void drawThingSign(EntityKind kind, ImVec2 center, float radius);

}  // namespace wrn
