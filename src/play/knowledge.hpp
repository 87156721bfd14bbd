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

    /// False outside the map.
    bool seen(Point tile) const { return seen_.has(tile); }
    /// There is a way to it over seen tiles, with the keys in hand, and against no one-way door.
    bool reachable(Point tile) const { return reachable_[tile]; }
    /// Some tile beside it has not been seen.
    bool atEdge(Point tile) const;

    void see(Point tile) { seen_.set(tile); }
    /// Notes that a seen tile can be walked on: it is open, and if it is locked, the key is in hand.
    void admit(Point tile);
    /// The same for a one-way door, which only a step toward `side` leads onto and off.
    void admitOneWay(Point tile, int side);
    /// Works out again what is reachable, after a step that cannot be taken back.
    void restartFrom(Point tile);

    std::optional<Point> goal;
    std::vector<Point> keys;  ///< Seen and not yet picked up.

    /// A shortest walk over reachable tiles to the nearest that is `wanted`, or empty if there is none. It is
    /// listed backwards, so that the next step is at the end, and `from` is left out.
    template <class Wanted>
    std::vector<Point> wayTo(Point from, Wanted wanted) const {
        std::vector<Point> way;
        search_.assign(1, {from, -1});
        queued_.set(from);
        for (int i = 0; i < static_cast<int>(search_.size()); ++i) {
            const Point at = search_[i].tile;
            if (i > 0 && wanted(at)) {
                for (int back = i; back > 0; back = search_[back].before) way.push_back(search_[back].tile);
                break;
            }
            for (const Point step : kSteps) {
                if (!reachable_.has(at + step) || queued_[at + step] || !allows(at, step)) continue;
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
        int before;  ///< The index of the visit that led here.
    };

    /// Whether no known one-way door forbids the step.
    bool allows(Point from, Point step) const {
        const auto lets = [&](Point tile) {
            return oneWays_[tile] == kAnySide || kSteps[oneWays_[tile]] == step;
        };
        return oneWays_.width() == 0 || (lets(from) && lets(from + step));
    }
    void spreadFrom(Point tile);

    static constexpr uint8_t kAnySide = kSteps.size();

    BitGrid seen_;
    BitGrid passable_;
    BitGrid reachable_;
    Grid<uint8_t> oneWays_;  ///< The side of each one-way door, or kAnySide. It is empty until one is seen.

    // Scratch memory, kept so that a short search costs little on a large map.
    mutable BitGrid queued_;
    mutable std::vector<Visit> search_;
};

}  // namespace wrn
