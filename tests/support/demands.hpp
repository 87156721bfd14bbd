#pragma once

#include <algorithm>
#include <climits>
#include <utility>

#include "core/text.hpp"
#include "generate/generators.hpp"
#include "support/survey.hpp"
#include "wording/wording.hpp"

/// What the files behind `brokenRule` share. The maps that their checks take have `askedOnFloor` as their
/// recipe.
namespace wrn::oracle {

struct Broken {
    std::string rule;
};

inline void demand(bool kept, std::string_view rule) {
    if (!kept) throw Broken{std::string(rule)};
}

inline void demand(bool kept, std::string_view rule, Point at) {
    if (!kept) throw Broken{cat(rule, " [at ", at.x, ',', at.y, ']')};
}

template <class List, class Item>
bool holds(const List& list, const Item& item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

/// By name, so that a wrong trait in the generator table cannot switch a rule off.
inline bool isMadeBy(const Recipe& settings, std::string_view generator) {
    return generatorOf(settings).name == generator;
}

inline bool isMadeBy(const Dungeon& map, std::string_view generator) {
    return isMadeBy(map.recipe, generator);
}

/// Whether the design or the stairs say where some room or end is, or where nothing may be dug.
inline bool hasFixtures(const Dungeon& map) {
    const Design& design = *map.recipe.design;
    return !isMadeBy(map, "board") && !isMadeBy(map, "flow") &&
           (map.recipe.alignStairs || !design.specialRooms.empty() ||
            (isMadeBy(map, "rooms") && !design.pins.empty()));
}

inline int floorsGrown(const Dungeon& map) {
    return map.recipe.floor - map.recipe.firstFloor;
}

inline int lowestLevelOn(const Dungeon& map) {
    return map.recipe.floor + floorsGrown(map) * map.recipe.levelGrowth;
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
    for (int floor = 0; floor < floorsGrown(map) && first < limit; ++floor)
        amount.hundredths = std::min(amount.hundredths + 1LL * first * percent, 100LL * limit);
    return amount;
}

/// The map's warning with this code, for this entry of a list or else for a parameter, or null.
inline const Warning* warningOf(const Dungeon& map, std::string_view code, int entry = -1) {
    const auto found = std::find_if(map.warnings.begin(), map.warnings.end(), [&](const Warning& warning) {
        return codeOf(warning) == code && warning.entry == entry;
    });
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
/// Plays the map: with every lock and secret door walled up, fetches the route's key in reach and opens its
/// lock, until none is left, and then walks to the goal. A flow's map is searched instead. Throws Broken if
/// the goal cannot be reached.
int stepsToSolve(const Dungeon& map, Rows rows);

/// Outside drawn rooms no two open tiles touch at a corner only, so moving diagonally opens no new way.
void checkNoDiagonalGap(const Dungeon& map, const Rows& rows);
void checkContents(const Dungeon& map, const Rows& rows);
void checkDesignedRooms(const Dungeon& map, const Rows& rows);
void checkDesignedDoors(const Dungeon& map, const Rows& rows);
void checkDesignedContents(const Dungeon& map, const Rows& rows);
void checkWidths(const Dungeon& map, const Rows& rows);
void checkEnds(const Dungeon& map, const Rows& rows);
void checkLinks(const Dungeon& map, const Rows& rows);
/// Corridors breach no room, are no wider than asked, and make only this many loops.
void checkCleanCorridors(const Dungeon& map, const Rows& rows, int loops);
/// The graph that the tiles show is exactly the flow's.
void checkFlow(const Dungeon& map, const Rows& rows);
void checkBoard(const Dungeon& map, const Board& board, const Rows& rows);

}  // namespace wrn::oracle
