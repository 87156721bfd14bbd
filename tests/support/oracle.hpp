#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/dungeon.hpp"

/// The rules of a map, written again the slow and obvious way over rows of characters. Nothing here calls the
/// generator's or the analysis layer's code.
namespace wrn::oracle {

using Rows = std::vector<std::string>;
using Steps = std::vector<std::vector<int>>;  ///< By y, then x; -1 where unreached.

Rows rowsOf(const Dungeon& map);
inline bool isOpen(const Rows& rows, Point p) {
    return rows[p.y][p.x] != '#';
}
Steps stepsFrom(const Rows& rows, Point from);

/// The nine metrics that the tiles, rooms and ends decide.
std::map<std::string, double> metricsOf(const Dungeon& map);

/// The `nearest` or `mst` pairing, by comparing all pairs.
std::vector<std::pair<int, int>> pairsOf(const std::vector<Rect>& rooms, bool chain);

/// The first rule that the map breaks, or empty.
std::string brokenRule(const Dungeon& map);

}  // namespace wrn::oracle
