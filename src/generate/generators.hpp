#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/problem.hpp"
#include "core/recipe.hpp"

namespace wrn {

struct Build;

/// What a generator's maps are like. Code that depends on the generator asks for one of these.
struct Traits {
    bool sized = false;          ///< The recipe's width and height are the map's.
    bool hasRooms = false;       ///< Its floor is rooms, of the recipe's sizes.
    bool paired = false;         ///< Its rooms are paired, and joined by the recipe's kind of corridor.
    bool countable = false;      ///< The recipe sets the number of rooms, which can grow with the floor.
    bool scattered = false;      ///< Its rooms come from random attempts.
    bool partitioned = false;    ///< Its rooms lie in the cells of `Dungeon::splits`.
    bool cellular = false;       ///< Its floor is grown by a cellular automaton.
    bool takesFixtures = false;  ///< It builds round special rooms and aligned stairs.
    bool board = false;          ///< Its tiles are derived from `Dungeon::board`.
    bool flow = false;           ///< Its rooms, links, keys and locks are those of the design's flow.
};

/// One row of the table that holds all that differs between generators.
struct GeneratorInfo {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Traits traits;

    /// Finds settings that cannot work together, whatever the seed.
    std::optional<Problem> (*conflict)(const Recipe& recipe);
    /// The map's width and height, or an estimate of them where they follow from the layout.
    Point (*mapSize)(const Recipe& grown);
    /// The width and height to which growth may take a room.
    Point (*largestRoom)(const Recipe& grown);
    /// The pipeline's work, in the units of `workEstimate`.
    long long (*cost)(const Recipe& grown, long long tiles);
    /// Digs a map out of solid wall and chooses its start and goal, or returns why this try failed.
    std::optional<Problem> (*pipeline)(const Build& build);
    /// What to change when there are too few places for the locks. Null if `locks` does not apply.
    Advice (*lockAdvice)(const Recipe& grown);
};

/// A `Generator` is an index into this.
std::span<const GeneratorInfo> generators();

const GeneratorInfo& generatorOf(const Recipe& recipe);

/// Throws BadInput, with the choices, for an unknown name.
Generator generatorNamed(std::string_view name);

}  // namespace wrn
