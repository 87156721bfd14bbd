#pragma once

#include "export/formats.hpp"

namespace wrn {

/// The map as a Universal VTT file: its picture, its walls and its doors. The game master's has the whole
/// map, and a secret door is a closed door that the picture shows as rock. The players' has only
/// `playersMap`. Neither holds the recipe. Throws Cancelled.
std::string universalVtt(const Export& job);

}  // namespace wrn
