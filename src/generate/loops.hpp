#pragma once

#include <functional>

#include "generate/build.hpp"

namespace wrn {

/// What became of a pair of rooms that was offered as a loop link.
enum class Offer : uint8_t {
    Taken,
    Refused,
    NoMore,  ///< Refused, and no more pairs of this kind are wanted: random pairs give way to short cuts.
};

using TakeLoop = std::function<Offer(RoomId, RoomId)>;

/// Offers pairs of rooms that are not yet linked until as many are taken as the recipe asks for, and warns if
/// they are not. Each of `takers` gets the pairs that the one before left. The order of offers does not
/// depend on the number asked for, so asking for more only adds.
void offerLoopLinks(const Build& build, std::string_view stage, std::span<const TakeLoop> takers);

}  // namespace wrn
