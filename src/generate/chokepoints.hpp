#pragma once

#include <set>
#include <vector>

#include "core/dungeon.hpp"

namespace wrn {

/// The links that each cut the map's start off from its goal: those on the tree's path between the two that
/// no loop link spans.
class Chokepoints {
public:
    /// Which of them count.
    enum class Kind : uint8_t {
        Any,
        /// Worth a lock: since the one before, there is a fair share of the rooms, and a side room for a key.
        Spread,
    };

    /// Counts go no higher than the recipe's `chokepoints`.
    explicit Chokepoints(const Dungeon& map);

    int count(Kind kind) const { return countWithLoop(kind, 0, 0); }
    /// The count that a loop link between two rooms would leave.
    int countWithLoop(Kind kind, RoomId a, RoomId b) const;
    void addLoop(RoomId a, RoomId b);

private:
    int wanted_;
    std::vector<int> place_;      ///< By room: how far from the start its branch leaves the path.
    std::set<int> left_;          ///< Link i of the path joins places i and i + 1.
    std::vector<int> spreadEnd_;  ///< By place: the first link that can end a stretch that begins there.
};

}  // namespace wrn
