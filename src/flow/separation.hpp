#pragma once

#include <utility>
#include <vector>

namespace wrn {

/// A linear programme over places on a line: some must stay a distance ahead of others, and some pull
/// together. It finds whole places at which the sum of the pulls times their lengths is least.
///
/// The dual problem is a minimum-cost flow, and it is solved by successive shortest paths. The places serve
/// as that method's potentials, so they meet every constraint at every step.
class SeparationProblem {
public:
    /// Forgets all places and constraints, but keeps the memory.
    void clear();

    /// Returns the number of the new place.
    int add(int position);
    int operator[](int place) const { return places_[place].position; }

    /// Demands `ahead - behind >= distance`, which must hold already. The distance may be negative.
    void separate(int behind, int ahead, int distance);
    /// Adds `weight * (ahead - behind)` to the sum. The constraints must keep that from falling without end.
    void pull(int behind, int ahead, int weight);

    void solve();

    /// Moves a place to the middle of what its constraints leave it, if that changes no sum. It must be held
    /// from both sides. Only after solving.
    void center(int place);

private:
    struct Place {
        int position = 0;
        int pull = 0;    ///< Toward higher positions.
        int excess = 0;  ///< The part of that which no constraint bears yet.
        int firstArc = -1;
        int search = -1;  ///< The last that reached it, and set the next two members.
        int distance = 0;
        int arrivedBy = -1;
    };

    /// A constraint has two: an even one from behind to ahead, and after it the way back.
    struct Arc {
        int to = 0;
        int next = -1;     ///< The next that leaves the same place.
        int distance = 0;  ///< That the constraint demands.
        int flow = 0;      ///< In the way back, the force that the constraint bears.
    };

    /// Moves `source` ahead, with all that it runs into, until it bears on a place that pulls back. Returns
    /// that.
    int pushUntilResisted(int source);
    void transfer(int source, int sink);

    std::vector<Place> places_;
    std::vector<Arc> arcs_;
    int searches_ = 0;
    std::vector<int> settled_;                ///< The places whose distance is final, the nearest first.
    std::vector<std::pair<int, int>> ahead_;  ///< A heap of the distances and places reached beyond those.
};

}  // namespace wrn
