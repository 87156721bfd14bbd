#pragma once

#include <string>

#include "core/recipe.hpp"

/// What the window calls the parts of a design.
namespace wrn {

/// "1–2 skeletons by each key".
std::string spawnText(const Spawn& spawn);

/// What sets a special room apart, in a word or two: "start", "locked" or "7 × 5".
std::string roomSummary(const Design& design, const SpecialRoom& room);

/// The same for a room of a flow, or empty.
std::string flowRoomSummary(const Flow& flow, int index);
/// "hall → throne".
std::string flowLinkTitle(const Flow& flow, const FlowLink& link);

/// Its tag, "Rock" or "Pinned room".
/// It begins with the number by which messages name the pin.
std::string pinTitle(const Pin& pin, size_t index);
/// A sentence that says why the spawn puts nothing on this floor, or empty.
std::string whySpawnIsIdle(const Recipe& settings, const Spawn& spawn);

/// "3", or "1–2".
std::string intervalText(Interval interval);

/// Reads "4-9", "4..9", "4 9" or "5". Throws BadInput, naming `what`, unless both ends are in `accepted`.
Interval parseInterval(std::string_view what, std::string_view text, Interval accepted);

}  // namespace wrn
