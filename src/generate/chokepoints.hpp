#pragma once

#include <vector>

#include "core/dungeon.hpp"

namespace wrn {

/// The links that each cut the map's start off from its goal: those on the tree's path between the two that
/// no loop link spans.
///
///     S --- 1 --- 2 --- 3 --- G      The rooms of the path have the positions 0 to 4, and a room off it has
///           |           |            that of its branch. The loop link from a to b spans positions 1 to 3,
///           a . . . . . b            which leaves the first and the last link as chokepoints.
class Chokepoints {
public:
    /// Which of them count.
    enum class Kind : uint8_t {
        Any,
        /// Worth a lock: since the one before, there is a fair share of the rooms, and a side room for a key.
        Spread,
    };

    /// Counts go no higher than the recipe's `chokepoints`.
    explicit Chokepoints(const Dungeon& map) : Chokepoints(map, map.settings.chokepoints) {}
    Chokepoints(const Dungeon& map, int wanted);

    int count(Kind kind) const { return countWithLoop(kind, 0, 0); }
    /// The count that a loop link between two rooms would leave.
    int countWithLoop(Kind kind, RoomId a, RoomId b) const;
    void addLoop(RoomId a, RoomId b);

    /// All of them, as indexes into the map's links: first those worth a lock, then the rest from the goal
    /// back.
    std::vector<int> bestFirst(const Dungeon& map) const;

private:
    std::vector<int>::const_iterator firstFrom(int link) const;

    int wanted_;
    std::vector<int> position_;  ///< Of each room.
    std::vector<int>
        unspanned_;  ///< The chokepoints, in order. Link i of the path joins positions i and i + 1.
    std::vector<int> spreadEnd_;  ///< For each position, the first link from there on that is worth a lock.
};

}  // namespace wrn
