#pragma once

#include <vector>

#include "core/recipe.hpp"
#include "core/room.hpp"

namespace wrn {

/// The map without its outer wall, for a generator that takes the recipe's size.
constexpr Rect insideOf(const Recipe& settings) {
    return {1, 1, settings.width - 2, settings.height - 2};
}

/// The space between two rooms in which a corridor can run along both.
constexpr int laneWidth(const Recipe& settings) {
    return widestCorridor(settings) + 2 * settings.wallThickness;
}

/// For each entrance of a drawn room, the porch: the space before it that a corridor needs to come out and
/// turn. Entrances that face the map's edge too closely have none.
std::vector<Rect> porchesOf(const Recipe& settings, const Room& room);

/// Whether enough of a room's entrances have a porch for corridors to use it as its place demands.
bool hasEnoughPorches(const Recipe& settings, const Room& room, size_t porches);

/// What is taken on a map that is being laid out round a design. Whether two rooms can both stand does not
/// depend on which came first, and that is what lets a room be pinned without moving the others.
class Site {
public:
    /// `settings` must outlive it.
    explicit Site(const Recipe& settings);

    /// Whether a rectangle is on the map, keeps the gap to all rooms, and is off their porches and off rock.
    bool isClear(Rect area) const;
    /// The same for a room, whose own porches must be clear too.
    bool admits(const Room& room) const;

    void add(const Room& room);
    void addRock(Rect area);

private:
    const Recipe* settings_;
    int gap_;
    BitGrid solid_;  ///< Rooms and rock.
    BitGrid near_;   ///< Those, the gaps and the porches.
};

}  // namespace wrn
