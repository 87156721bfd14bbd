#pragma once

#include <algorithm>

#include "generate/generators.hpp"
#include "support/oracle.hpp"
#include "wording/wording.hpp"

/// What the files behind `brokenRule` share.
namespace wrn::oracle {

struct Broken {
    std::string rule;
};

inline void demand(bool holds, std::string_view rule) {
    if (!holds) throw Broken{std::string(rule)};
}

/// By name, so that a wrong trait in the generator table cannot switch a rule off.
inline bool isMadeBy(const Dungeon& map, std::string_view generator) {
    return generatorOf(map.recipe).name == generator;
}

inline bool warnsOf(const Dungeon& map, std::string_view code, int got) {
    return std::any_of(map.warnings.begin(), map.warnings.end(),
                       [&](const Warning& w) { return codeOf(w) == code && w.got == got && w.asked > got; });
}

/// The settings on the map's floor, by the words of the growth parameters.
Recipe settingsOf(const Dungeon& map);

void checkContents(const Dungeon& map, const Rows& rows);
void checkBoard(const Dungeon& map, const Board& board, const Rows& rows);

}  // namespace wrn::oracle
