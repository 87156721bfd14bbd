#include "looks/coverage.hpp"

namespace wrn {

// Two more columns take the changes of edges on the right border and beyond it.
FillCoverage::FillCoverage(int width, int height)
    : width_(width),
      changed_(width + 2, height),
      changes_(new float[static_cast<size_t>(width + 2) * height]) {}

void FillCoverage::addChange(Point pixel, float change) {
    changeAt(pixel) = changed_[pixel] ? changeAt(pixel) + change : change;
    changed_.set(pixel);
}

void FillCoverage::addEdge(Vec from, Vec to) {
    if (from.y == to.y) return;
    const float sign = from.y < to.y ? 1 : -1;
    if (sign < 0) std::swap(from, to);
    const float slope = (to.x - from.x) / (to.y - from.y);
    // What lies beside the image counts as lying on its border.
    const auto xAt = [&](float y) { return std::clamp(from.x + (y - from.y) * slope, 0.F, real(width_)); };
    const int end = pixelWithin(std::ceil(to.y), 0, changed_.height());
    for (int y = pixelWithin(from.y, 0, changed_.height()); y < end; ++y) {
        const float upper = std::max(from.y, real(y));
        const float lower = std::min(to.y, real(y + 1));
        const float left = std::min(xAt(upper), xAt(lower));
        const float right = std::max(xAt(upper), xAt(lower));
        const int first = static_cast<int>(left);
        const int last = static_cast<int>(right);
        for (int x = first; x <= last; ++x) {
            const float begin = std::max(left, real(x));
            const float finish = std::min(right, real(x + 1));
            const float height =
                sign * (lower - upper) * (first == last ? 1 : (finish - begin) / (right - left));
            const float leftOfEdge = (begin + finish) / 2 - real(x);
            addChange({x, y}, height * (1 - leftOfEdge));
            addChange({x + 1, y}, height * leftOfEdge);
        }
    }
}

void StrokeCoverage::addSegment(Vec from, Vec to, float width) {
    if (from.y > to.y) std::swap(from, to);
    // Coverage falls from full to nothing over the last pixel of this distance from the segment.
    const float reach = std::max(width, 1.F) / 2 + 0.5F;
    const float full = std::min(width, 1.F) * kFullCoverage;
    const float length = lengthOf(to - from);
    const Vec along = length > 0 ? (to - from) * (1 / length) : Vec{1, 0};
    // In each row, the line that the segment lies on is within reach for this far to either side.
    const bool level = along.y < 1e-4F;
    const float slope = level ? 0 : along.x / along.y;
    const float halfRun = level ? length + reach : reach / along.y;
    const float leftmost = std::max(0.F, std::min(from.x, to.x) - reach + 0.5F);
    const float rightmost = std::min(real(covered_.width()), std::max(from.x, to.x) + reach + 0.5F);
    if (leftmost >= rightmost) return;

    const int end = pixelWithin(to.y + reach + 0.5F, 0, covered_.height());
    for (int y = pixelWithin(from.y - reach + 0.5F, 0, covered_.height()); y < end; ++y) {
        const float down = real(y) + 0.5F - from.y;
        const float middle = from.x + down * slope + 0.5F;
        const int left = static_cast<int>(std::clamp(middle - halfRun, leftmost, rightmost));
        const int right = static_cast<int>(std::clamp(middle + halfRun, leftmost, rightmost));
        const int row = covered_.indexOf({0, y});
        const Vec offset{real(left) + 0.5F - from.x, down};
        float ahead = dot(offset, along);
        float aside = dot(offset, {-along.y, along.x});
        Coverage* const pixels = &covered_[row];
        for (int x = left; x < right; ++x, ahead += along.x, aside -= along.y) {
            const float pastEnd = std::max(-ahead, ahead - length);
            const float distance = pastEnd > 0 ? lengthOf({pastEnd, aside}) : std::abs(aside);
            const int covered = static_cast<int>(std::min(reach - distance, 1.F) * full);
            pixels[x] = static_cast<Coverage>(std::max<int>(pixels[x], covered));
        }
        runs_.push_back({row + left, row + right});
    }
}

}  // namespace wrn
