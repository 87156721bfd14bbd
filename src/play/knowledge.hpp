#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/grid.hpp"

namespace wrn {

/// All that someone in the dungeon has learnt of it. It holds no pointer to the map.
class Knowledge {
public:
    Knowledge(Rect bounds, Point start);

    bool seen(Point tile) const { return seen_[tile]; }
    /// There is a way to it from the start over seen tiles, with the keys in hand.
    bool reachable(Point tile) const { return reachable_[tile]; }
    /// Some tile beside it has not been seen.
    bool atEdge(Point tile) const;

    void see(Point tile) { seen_.set(tile); }
    /// A seen tile can be walked on: it is floor, or a lock whose key is in hand.
    void admit(Point tile);

    std::optional<Point> goal;
    std::vector<Point> keys;  ///< Seen and not yet picked up.

    /// A shortest walk over reachable tiles to the nearest that is `wanted`, without `from` and last step
    /// first. Empty if there is none.
    template <class Wanted>
    std::vector<Point> wayTo(Point from, Wanted wanted) const {
        std::vector<Point> way;
        search_.assign(1, {from, -1});
        queued_.set(from);
        for (int i = 0; i < static_cast<int>(search_.size()) && way.empty(); ++i) {
            const Point at = search_[i].tile;
            for (int back = i > 0 && wanted(at) ? i : 0; back > 0; back = search_[back].before)
                way.push_back(search_[back].tile);
            for (const Point step : kSteps) {
                if (!reachable_[at + step] || queued_[at + step]) continue;
                queued_.set(at + step);
                search_.push_back({at + step, i});
            }
        }
        for (const Visit& visit : search_) queued_.clear(visit.tile);
        return way;
    }

private:
    struct Visit {
        Point tile;
        int before;
    };

    BitGrid seen_;
    BitGrid passable_;
    BitGrid reachable_;

    // Scratch memory, kept so that a short search costs little on a large map.
    mutable BitGrid queued_;
    mutable std::vector<Visit> search_;
};

}  // namespace wrn
