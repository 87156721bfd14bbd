#pragma once

#include <map>

#include "support/recipes.hpp"

namespace wrn::test {

/// A sound shape of up to `largest` tiles a side, which may have entrances, pillars and marks.
Shape randomShape(Random& random, const std::string& name, int largest);

/// A recipe with a sound design and the parameters that go with one, and then `fixed` applied. Every spawn
/// has a name of its own, by which the oracle knows its things.
Recipe randomDesign(Random& random, const Overrides& fixed = {});

/// A design with a safe entrance, a painted room before the goal, a locked dead end, a shop, a pin, rock,
/// spawns and a band of caves from floor 4, over `keep`.
Recipe cryptDesign();

/// `recipe` with `change` run on its design.
template <class Change>
Recipe edited(Recipe recipe, const Change& change) {
    recipe.design.edit(change);
    return recipe;
}

/// The recipe as JSON and the map as text, for the message of a failed test.
std::string reportOf(const Dungeon& map);

/// What came of generating and judging many random designs.
struct DesignTrials {
    int made = 0;
    int whole = 0;  ///< Maps that lack no special room.
    /// How often each rule was broken, and the report of the first map that broke it.
    std::map<std::string, std::pair<int, std::string>> faults;
    /// How often each refusal was given, and the JSON of the first recipe that got it.
    std::map<std::string, std::pair<int, std::string>> refusals;
};

DesignTrials tryRandomDesigns(uint32_t seed, int count, const Overrides& fixed);

/// What is wrong with the explorer's walk or the solving route, or empty.
std::string faultOfWalks(const Dungeon& map);

}  // namespace wrn::test
