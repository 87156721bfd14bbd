#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "app/state/scene.hpp"
#include "looks/signs.hpp"
#include "play/walker.hpp"

/// What the window says about maps, tiles and numbers.
namespace wrn {

struct Fact {
    std::string name;
    std::string value;
};

/// What the inspector says about a tile.
std::vector<Fact> inspect(const ShownMap& shown, Point tile);

/// How a floor went, for its end.
std::vector<Fact> summaryOf(const Dungeon& map, const Walker& walker);

/// What the replay has just done in this pane.
std::string narrate(const ShownMap& shown);

/// "key B", or "enemy, level 3".
std::string entityText(const Entity& entity);
std::string metricText(const Metric& metric, double value);
std::string durationText(double seconds);
/// "3 hours ago".
std::string ageText(std::chrono::seconds age);
/// "4,000".
std::string grouped(long long number);
/// With a capital first letter, unless it starts with a name such as `room_width_min`.
std::string sentence(std::string text);

}  // namespace wrn
