#include "generate/point_index.hpp"

#include <algorithm>

namespace wrn {

PointIndex::PointIndex(std::span<const Point> points, int width, int height)
    : points_(points), left_(points.size()), entries_(points.size()) {
    const int areaEach = width * height / std::max(1, static_cast<int>(points.size()));
    while (side_ * side_ < areaEach) ++side_;
    buckets_.reset(width / side_ + 1, height / side_ + 1);

    for (const Point point : points) ++bucketOf(point).count;
    int first = 0;
    forEachTile(buckets_.bounds(), [&](Point at) {
        const int count = buckets_[at].count;
        buckets_[at] = {first, 0};
        first += count;
    });
    for (size_t i = 0; i < points.size(); ++i) {
        Bucket& bucket = bucketOf(points[i]);
        entries_[bucket.first + bucket.count++] = {points[i], static_cast<int>(i)};
    }
}

void PointIndex::remove(int index) {
    Bucket& bucket = bucketOf(points_[index]);
    int at = bucket.first;
    while (entries_[at].index != index) ++at;
    entries_[at] = entries_[bucket.first + --bucket.count];
    --left_;
}

std::span<const int> PointIndex::nearest(Point center, size_t count) {
    count = std::min(count, left_);
    found_.clear();
    for (int radius = count > 1 ? 2 * side_ : side_; found_.size() < count; radius += radius / 2 + 1) {
        found_.clear();
        within(center, radius, [&](int index, int distance) { found_.emplace_back(distance, index); });
    }
    std::partial_sort(found_.data(), found_.data() + count, found_.data() + found_.size());
    nearest_.resize(count);
    for (size_t i = 0; i < count; ++i) nearest_[i] = found_[i].second;
    return nearest_;
}

}  // namespace wrn
