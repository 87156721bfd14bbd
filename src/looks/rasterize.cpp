#include "looks/rasterize.hpp"

#include <numbers>
#include <utility>

namespace wrn {
namespace {

/// How much of a pixel is covered, from 0 to `kFull`.
using Coverage = uint8_t;
constexpr int kFull = 255;

Coverage coverageOf(float share) {
    return static_cast<Coverage>(std::clamp(share, 0.F, 1.F) * kFull + 0.5F);
}

/// The pixel that holds a coordinate, kept within `low` to `high`.
int pixelWithin(float coordinate, int low, int high) {
    return static_cast<int>(std::clamp(coordinate, real(low), real(high)));
}

/// Appends a quarter of a circle that begins at this many quarter turns.
void addQuarter(Path& path, Vec center, float radius, int quarter) {
    const int steps = std::clamp(static_cast<int>(radius), 3, 16);
    for (int step = 0; step <= (radius > 0 ? steps : 0); ++step) {
        const float angle = (real(quarter) + real(step) / real(steps)) * std::numbers::pi_v<float> / 2;
        path.points.push_back(center + Vec{std::cos(angle), std::sin(angle)} * radius);
    }
}

Path pathOfPlate(const Plate& plate) {
    const float radius = std::min({plate.rounding, plate.bounds.width() / 2, plate.bounds.height() / 2});
    const Bounds centers = plate.bounds.inset(radius);
    Path path{.closed = true, .fill = plate.fill, .pen = plate.pen};
    addQuarter(path, centers.max, radius, 0);
    addQuarter(path, centers.point(0, 1), radius, 1);
    addQuarter(path, centers.min, radius, 2);
    addQuarter(path, centers.point(1, 0), radius, 3);
    path.endContour();
    return path;
}

class Rasterizer {
public:
    Rasterizer(Image& image, Vec corner, float pixelsPerPoint)
        : image_(image), corner_(corner), zoom_(pixelsPerPoint), stroke_(image.width(), image.height()) {}

    void operator()(const Path& path) {
        if (path.fill.a > 0)
            scan(path, [&](int pixel, Coverage covered) { blend(pixel, path.fill, covered); });
        if (path.pen.color.a > 0) stroke(path);
    }
    void operator()(const Disc& disc) {
        (*this)(Plate{Bounds::around(disc.center, disc.radius), disc.fill, disc.pen, disc.radius});
    }
    void operator()(const Plate& plate) {
        const Bounds whole{{}, vecOf({image_.width(), image_.height()})};
        const Bounds pixels = Bounds{toPixels(plate.bounds.min), toPixels(plate.bounds.max)}.inset(-0.01F);
        const bool isBackground = pixels.contains(whole.min) && pixels.contains(whole.max) && !clipped_ &&
                                  plate.fill.a == kFull && plate.rounding == 0 && plate.pen.color.a == 0;
        if (!isBackground) return (*this)(pathOfPlate(plate));
        image_.reset(image_.width(), image_.height(), plate.fill);
    }
    void operator()(const Label& /*needs a font*/) {}

    void operator()(const Picture& picture) {
        const Image& source = *picture.image;
        const Bounds to{toPixels(picture.bounds.min), toPixels(picture.bounds.max)};
        const auto sourceOf = [](int pixel, float from, float length, int count) {
            return pixelWithin((real(pixel) + 0.5F - from) * real(count) / length, 0, count - 1);
        };
        const int left = pixelWithin(to.min.x + 0.5F, 0, image_.width());
        std::vector<int> columns(std::max(0, pixelWithin(to.max.x + 0.5F, 0, image_.width()) - left));
        for (int i = 0; i < std::ssize(columns); ++i)
            columns[i] = sourceOf(left + i, to.min.x, to.width(), source.width());
        const int bottom = pixelWithin(to.max.y + 0.5F, 0, image_.height());
        for (int y = pixelWithin(to.min.y + 0.5F, 0, image_.height()); y < bottom; ++y) {
            const Color* row = &source[Point{0, sourceOf(y, to.min.y, to.height(), source.height())}];
            int pixel = image_.indexOf({left, y});
            for (const int column : columns) blend(pixel++, row[column], kFull);
        }
    }

    void operator()(const BeginClip& clip) {
        clip_.reset(image_.width(), image_.height());
        scan(clip.path, [&](int pixel, Coverage covered) { clip_[pixel] = covered; });
        clipped_ = true;
    }
    void operator()(const EndClip& /*end*/) { clipped_ = false; }

private:
    Vec toPixels(Vec point) const { return (point - corner_) * zoom_; }

    void blend(int pixel, Color color, int covered) {
        if (clipped_) covered = covered * clip_[pixel] / kFull;
        const int share = covered * color.a / kFull;
        if (share == 0) return;
        Color& under = image_[pixel];
        const auto mix = [share](int below, int above) {
            return static_cast<uint8_t>((below * (kFull - share) + above * share + kFull / 2) / kFull);
        };
        under = share == kFull ? color
                               : Color{mix(under.r, color.r), mix(under.g, color.g), mix(under.b, color.b)};
    }

    /// Calls `visit` with the ends of each straight piece, in pixels.
    template <class Visit>
    void forEachSegment(const Path& path, bool closed, Visit visit) const {
        path.forEachContour([&](std::span<const Vec> points) {
            for (size_t i = 1; i < points.size(); ++i) visit(toPixels(points[i - 1]), toPixels(points[i]));
            if (closed && points.size() > 2) visit(toPixels(points.back()), toPixels(points.front()));
        });
    }

    /// Finds the exact area that a path covers in each pixel. Every edge adds to the pixels that it crosses
    /// the change in coverage from their left neighbours, so a running sum along a row gives the coverage.
    template <class Visit>
    void scan(const Path& path, Visit visit) {
        if (path.points.empty()) return;
        if (changes_.width() == 0) changes_.reset(image_.width() + 2, image_.height());
        Rect touched{};
        forEachSegment(path, true, [&](Vec from, Vec to) {
            if (from.y == to.y) return;
            const Rect box = addEdge(from, to);
            if (!box.empty()) touched = touched.empty() ? box : touched.joined(box);
        });
        for (int y = touched.y; y <= touched.bottom(); ++y) {
            float* const row = &changes_[Point{0, y}];
            float sum = 0;
            Coverage covered = 0;
            for (int x = touched.x; x <= touched.right(); ++x) {
                if (row[x] != 0) covered = coverageOf(std::abs(sum += std::exchange(row[x], 0.F)));
                if (covered > 0 && x < image_.width()) visit(image_.indexOf({x, y}), covered);
            }
        }
    }

    /// Returns the part of `changes_` that it wrote to. What lies beside the image counts as on its border.
    Rect addEdge(Vec from, Vec to) {
        const float sign = from.y < to.y ? 1 : -1;
        if (sign < 0) std::swap(from, to);
        const float slope = (to.x - from.x) / (to.y - from.y);
        const auto within = [&](float x) { return std::clamp(x, 0.F, real(image_.width())); };
        const int top = pixelWithin(from.y, 0, image_.height());
        const int end = pixelWithin(std::ceil(to.y), 0, image_.height());
        int leftmost = image_.width();
        int rightmost = 0;
        for (int y = top; y < end; ++y) {
            const float upper = std::max(from.y, real(y));
            const float lower = std::min(to.y, real(y + 1));
            const float entry = within(from.x + (upper - from.y) * slope);
            const float exit = within(from.x + (lower - from.y) * slope);
            const float left = std::min(entry, exit);
            const float right = std::max(entry, exit);
            const int first = static_cast<int>(left);
            const int last = static_cast<int>(right);
            for (int x = first; x <= last; ++x) {
                const float begin = std::max(left, real(x));
                const float finish = std::min(right, real(x + 1));
                const float height =
                    sign * (lower - upper) * (first == last ? 1 : (finish - begin) / (right - left));
                const float leftOfEdge = (begin + finish) / 2 - real(x);
                changes_[Point{x, y}] += height * (1 - leftOfEdge);
                changes_[Point{x + 1, y}] += height * leftOfEdge;
            }
            leftmost = std::min(leftmost, first);
            rightmost = std::max(rightmost, last + 1);
        }
        return {leftmost, top, rightmost - leftmost + 1, end - top};
    }

    /// Gathers the whole stroke before it blends, so that its overlaps are no darker.
    void stroke(const Path& path) {
        const float width = path.pen.width * zoom_;
        forEachSegment(path, path.closed, [&](Vec from, Vec to) { addSegment(from, to, width); });
        for (const int pixel : stroked_) blend(pixel, path.pen.color, std::exchange(stroke_[pixel], 0));
        stroked_.clear();
    }

    /// Coverage falls off over one pixel with the distance from the segment. A line thinner than a pixel is
    /// drawn a pixel wide, and fainter.
    void addSegment(Vec from, Vec to, float width) {
        if (from.y > to.y) std::swap(from, to);
        const float reach = std::max(width, 1.F) / 2 + 0.5F;
        const float strength = std::min(width, 1.F);
        const Vec along = to - from;
        const float perSquare = 1 / std::max(dot(along, along), 1e-6F);
        const int end = pixelWithin(to.y + reach + 0.5F, 0, image_.height());
        for (int y = pixelWithin(from.y - reach + 0.5F, 0, image_.height()); y < end; ++y) {
            const float down = real(y) + 0.5F - from.y;
            const auto xAt = [&](float depth, float ifLevel) {
                return from.x + along.x * (along.y > 0 ? std::clamp(depth / along.y, 0.F, 1.F) : ifLevel);
            };
            const float above = xAt(down - reach, 0);
            const float below = xAt(down + reach, 1);
            const int right = pixelWithin(std::max(above, below) + reach + 0.5F, 0, image_.width());
            for (int x = pixelWithin(std::min(above, below) - reach + 0.5F, 0, image_.width()); x < right;
                 ++x) {
                const Vec offset{real(x) + 0.5F - from.x, down};
                const Vec nearest = along * std::clamp(dot(offset, along) * perSquare, 0.F, 1.F);
                const Coverage covered =
                    coverageOf(std::min(1.F, reach - lengthOf(offset - nearest)) * strength);
                const int pixel = image_.indexOf({x, y});
                if (covered <= stroke_[pixel]) continue;
                if (stroke_[pixel] == 0) stroked_.push_back(pixel);
                stroke_[pixel] = covered;
            }
        }
    }

    Image& image_;
    Vec corner_;
    float zoom_;
    bool clipped_ = false;
    Grid<Coverage> clip_;
    Grid<float> changes_;       ///< All zero between fills.
    Grid<Coverage> stroke_;     ///< All zero between strokes.
    std::vector<int> stroked_;  ///< The pixels of `stroke_` that are not.
};

}  // namespace

void rasterize(const DisplayList& list, Image& image, Vec corner, float pixelsPerPoint) {
    Rasterizer rasterizer(image, corner, pixelsPerPoint);
    for (const Primitive& primitive : list) std::visit(rasterizer, primitive);
}

}  // namespace wrn
