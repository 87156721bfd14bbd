#pragma once

#include <string>

#include "core/dungeon.hpp"

namespace wrn {

/// As map files give it, which is "outside" for a map that Warren did not make.
std::string_view generatorNameOf(const Dungeon& map);

/// One line of JSON, without the line end. Its `recipe` makes this very map again. An outside map has none.
std::string mapJson(const Dungeon& map);

}  // namespace wrn
