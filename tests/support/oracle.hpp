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

/// Every metric but the explorer's and the designer's, by name. `brokenRule` fails on a metric that is
/// missing.
std::map<std::string, double> metricsOf(const Dungeon& map);
/// The designer's metrics, which take longer: gaps, clearance, and what lies by keys and in dead ends.
std::map<std::string, double> designMetricsOf(const Dungeon& map);
/// The explorer's metrics for this walk. A line of sight is taken to be a square, so it may see less.
std::map<std::string, double> metricsOfWalk(const Dungeon& map, const std::vector<Point>& trail);

/// The `nearest` or `mst` pairing, by comparing all pairs.
std::vector<std::pair<int, int>> pairsOf(const std::vector<Room>& rooms, bool chain);

/// What a recipe asks for on its floor: its band is laid over it, and widths that do not apply are 1. Growth
/// is not applied.
Recipe askedOnFloor(const Recipe& whole);

/// The first rule that the map breaks, or empty.
std::string brokenRule(const Dungeon& made);

}  // namespace wrn::oracle
