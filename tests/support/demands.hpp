#pragma once

#include <algorithm>
#include <climits>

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

/// How much of something a recipe asks for, before any rounding. What the map has is compared with it, so no
/// check repeats the generator's arithmetic. The nearest whole number meets it, and a half counts upward.
struct Amount {
    long long hundredths = 0;

    static Amount whole(int count) { return {100LL * count}; }

    bool isReachedBy(int got) const { return 100LL * got > hundredths - 50; }
    bool isExceededBy(int got) const { return 100LL * got > hundredths + 50; }
    bool isMetBy(int got) const { return isReachedBy(got) && !isExceededBy(got); }
};

/// "Each floor adds this share of floor 1's", up to `limit`.
inline Amount onFloorOf(const Dungeon& map, int first, int percent, int limit = INT_MAX) {
    Amount amount = Amount::whole(first);
    for (int floor = 2; floor <= map.recipe.floor && first < limit; ++floor)
        amount.hundredths = std::min(amount.hundredths + 1LL * first * percent, 100LL * limit);
    return amount;
}

/// The map's warning with this code, or null.
inline const Warning* warningOf(const Dungeon& map, std::string_view code) {
    const auto found = std::find_if(map.warnings.begin(), map.warnings.end(),
                                    [&](const Warning& warning) { return codeOf(warning) == code; });
    return found == map.warnings.end() ? nullptr : &*found;
}

/// The map has all that was asked for and no warning, or less and a warning with both numbers right.
inline void demandAllOrWarning(const Dungeon& map, std::string_view code, Amount asked, int got) {
    const Warning* warning = warningOf(map, code);
    demand(warning == nullptr
               ? asked.isMetBy(got)
               : !asked.isReachedBy(got) && warning->got == got && asked.isMetBy(warning->asked),
           std::string(code) + " is given when the map falls short, with its true numbers");
}

std::vector<Entity> entitiesOf(const Dungeon& map, EntityKind kind);
/// Plays the map: with every lock walled up, fetches the key in reach and opens its lock, until none is left,
/// and then walks to the goal. Throws Broken if that cannot be done.
int stepsToSolve(const Dungeon& map, Rows rows);

/// No two open tiles touch at a corner only, so moving diagonally opens no new way.
void checkNoDiagonalGap(const Dungeon& map, const Rows& rows);
void checkContents(const Dungeon& map, const Rows& rows);
void checkLinks(const Dungeon& map, const Rows& rows);
void checkBoard(const Dungeon& map, const Board& board, const Rows& rows);

}  // namespace wrn::oracle
