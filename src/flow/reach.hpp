#pragma once

#include <climits>
#include <vector>

#include "core/flow.hpp"
#include "flow/graph.hpp"

namespace wrn {

/// What a player can pass, besides one-way doors in their own direction and locks with their keys.
struct Liberties {
    std::vector<int> shut{};  ///< The links that stay shut. All other secret doors are found.
    bool allLocks = false;
};

/// The links that have a secret door.
std::vector<int> secretLinksOf(const Flow& flow);

/// Where a player can get in a flow, found by a breadth-first search over rooms and the keys in hand. A
/// player may walk past a key. A chain counts as one room, since nothing inside it is shut. A lock whose key
/// lies nowhere counts as open, so that it hides no other fault.
class Reach {
public:
    /// The flow must have a start and a goal, and outlive this.
    Reach(const Flow& flow, const Liberties& liberties);

    bool reaches(int room) const { return arrivalAt_[room] < kNever; }
    /// A number that is lower for a room that can be reached sooner.
    int arrivalAt(int room) const { return arrivalAt_[room]; }

    /// The links of a shortest way to the goal that fetches the keys it needs. Empty if there is none.
    std::vector<int> route() const;

    /// A one-way door after which the goal is out of reach, though it was not before.
    struct Trap {
        int link = 0;
        int missingKey = -1;  ///< A key with which the player would not be stuck, or -1.
    };
    /// `afterward` is of the same flow, and says which secret doors help once the player is through.
    std::vector<Trap> traps(const Reach& afterward) const;

private:
    static constexpr int kNever = INT_MAX;

    /// A set of keys has a bit for each key that some lock needs.
    int stateOf(int room, unsigned keys) const { return room * keySets_ + static_cast<int>(keys); }
    unsigned bitOf(int key) const { return key < 0 ? 0 : bitOfKey_[key]; }
    bool passes(int dart, unsigned keys) const;
    void searchFromStart();
    /// For each state, whether the goal can be reached from it.
    std::vector<bool> winningStates() const;

    struct Arrival {
        int from = -1;  ///< The state before, or -1 if this one is never reached.
        int link = -1;  ///< Or -1 for picking up a key.
    };

    const Flow& flow_;
    std::vector<bool> shut_;
    Graph graph_;
    Adjacency adjacency_;
    std::vector<unsigned> bitOfKey_;
    int keySets_ = 1;
    std::vector<Arrival> arrivals_;
    std::vector<int> arrivalAt_;
    int firstAtGoal_ = -1;
};

/// The keys of a sound flow that a player could leave lying, each on its own, and still reach the goal with
/// no secret door.
std::vector<int> optionalKeysOf(const Flow& flow);

/// For each room of a sound flow, a number that is lower if a player gets there sooner. Rooms that need a
/// secret door come after all others.
std::vector<int> orderOfArrival(const Flow& flow);

}  // namespace wrn
