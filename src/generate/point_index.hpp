#pragma once

#include <span>
#include <vector>

#include "core/grid.hpp"

namespace wrn {

/// Points in square buckets of about one point each, to find neighbours without comparing all pairs.
class PointIndex {
public:
    /// `points` must lie in a map of this size, and outlive the index.
    PointIndex(std::span<const Point> points, int width, int height);

    /// About the distance between neighbours.
    int spacing() const { return side_; }

    void remove(int index);

    /// Calls `visit(index, distance)` for each point at most `radius` steps from `center`, in no set order.
    template <class Visit>
    void within(Point center, int radius, Visit&& visit) const {
        const Point low{std::max(0, center.x - radius) / side_, std::max(0, center.y - radius) / side_};
        const Point high{(center.x + radius) / side_, (center.y + radius) / side_};
        forEachTile(Rect::spanning(low, high).clipped(buckets_.bounds()), [&](Point bucket) {
            const auto [first, count] = buckets_[bucket];
            for (const Entry& entry : std::span(entries_).subspan(first, count)) {
                const int distance = manhattan(center, entry.point);
                if (distance <= radius) visit(entry.index, distance);
            }
        });
    }

    /// Up to `count` points, nearest first and by index on a tie. Valid until the next call.
    std::span<const int> nearest(Point center, size_t count);

private:
    struct Bucket {
        int first = 0;
        int count = 0;
    };
    struct Entry {
        Point point;
        int index = 0;
    };

    Bucket& bucketOf(Point p) { return buckets_[{p.x / side_, p.y / side_}]; }

    std::span<const Point> points_;
    int side_ = 1;
    size_t left_;
    Grid<Bucket> buckets_;
    std::vector<Entry> entries_;
    std::vector<std::pair<int, int>> found_;
    std::vector<int> nearest_;
};

}  // namespace wrn
