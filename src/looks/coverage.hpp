#pragma once

#include <memory>
#include <utility>

#include "looks/display_list.hpp"

/// How much of each pixel a fill or a stroke covers. Lengths are in pixels. Both classes gather the pieces of
/// one shape, and then hand out its pixels and are empty again.
namespace wrn {

using Coverage = uint8_t;
inline constexpr int kFullCoverage = 255;

inline Coverage coverageOf(float share) {
    return static_cast<Coverage>(std::lrint(std::clamp(share, 0.F, 1.F) * kFullCoverage));
}

/// The pixel that holds a coordinate, kept within `low` to `high`.
inline int pixelWithin(float coordinate, int low, int high) {
    return static_cast<int>(std::clamp(coordinate, real(low), real(high)));
}

/// The exact area within closed contours. Each edge adds to the pixels that it crosses their change in
/// coverage from the pixel to their left, so a running sum along a row gives the coverage.
class FillCoverage {
public:
    FillCoverage(int width, int height);

    void addEdge(Vec from, Vec to);

    /// Calls `visit(first, count, coverage)` for each run of pixels in a row that are covered alike. `first`
    /// is an index into the image.
    template <class Visit>
    void drain(Visit visit) {
        Point from{0, -1};
        float sum = 0;
        changed_.forEach([&](Point pixel) {
            const Coverage covered = coverageOf(std::abs(sum));
            const int count = std::min(pixel.x, width_) - from.x;
            if (pixel.y == from.y && covered > 0 && count > 0)
                visit(from.y * width_ + from.x, count, covered);
            sum = (pixel.y == from.y ? sum : 0) + changeAt(pixel);
            from = pixel;
        });
        std::ranges::fill(changed_.words(), 0);
    }

private:
    float& changeAt(Point pixel) {
        return changes_[static_cast<size_t>(pixel.y) * changed_.width() + pixel.x];
    }
    void addChange(Point pixel, float change);

    int width_;
    BitGrid changed_;
    /// Only those that `changed_` marks have a value. Clearing the rest would take longer than most fills.
    std::unique_ptr<float[]> changes_;  // NOLINT(*-avoid-c-arrays)
};

/// A stroke with round ends and joints, whose overlaps are no darker than the rest.
class StrokeCoverage {
public:
    StrokeCoverage(int width, int height) : covered_(width, height) {}

    /// A line thinner than a pixel is drawn a pixel wide, and fainter.
    void addSegment(Vec from, Vec to, float width);

    /// Calls `visit(pixel, coverage)`, where `pixel` is an index into the image.
    template <class Visit>
    void drain(Visit visit) {
        for (const auto [first, end] : runs_) {
            for (int pixel = first; pixel < end; ++pixel) {
                if (covered_[pixel] > 0) visit(pixel, std::exchange(covered_[pixel], 0));
            }
        }
        runs_.clear();
    }

private:
    struct Run {
        int first;
        int end;
    };

    Grid<Coverage> covered_;
    std::vector<Run> runs_;  ///< They may overlap. All pixels outside them are uncovered.
};

}  // namespace wrn
