#pragma once

#include <vector>

#include "core/grid.hpp"
#include "core/room.hpp"

namespace wrn {

/// Rectangles that each belong to a room, listed in the square buckets that they overlap.
class AreaIndex {
public:
    explicit AreaIndex(Rect map) : buckets_(map.width / kSide + 1, map.height / kSide + 1) {}

    void add(Rect area, RoomId room) {
        forEachTile(bucketsOver(area), [&](Point bucket) { buckets_[bucket].push_back({area, room}); });
    }

    /// Whether a rectangle that overlaps `area` belongs to a room that passes the test.
    template <class Test>
    bool any(Rect area, const Test& passes) const {
        const Rect buckets = bucketsOver(area);
        for (int y = buckets.y; y <= buckets.bottom(); ++y) {
            for (int x = buckets.x; x <= buckets.right(); ++x) {
                for (const Entry& entry : buckets_[{x, y}]) {
                    if (entry.area.overlaps(area) && passes(entry.room)) return true;
                }
            }
        }
        return false;
    }

private:
    static constexpr int kSide = 16;

    struct Entry {
        Rect area;
        RoomId room;
    };

    Rect bucketsOver(Rect area) const {
        return Rect::spanning({area.x / kSide, area.y / kSide}, {area.right() / kSide, area.bottom() / kSide})
            .clipped(buckets_.bounds());
    }

    Grid<std::vector<Entry>> buckets_;
};

}  // namespace wrn
