#pragma once

#include <string>
#include <vector>

#include "core/dungeon.hpp"

namespace wrn::test {

/// A map from a picture, in the characters of the text format. `S` and `G` are floor with an end, so the keys
/// and locks go up to `f` and `F`.
Dungeon mapFromPicture(const std::vector<std::string>& rows, const std::vector<Rect>& rooms = {});

}  // namespace wrn::test
