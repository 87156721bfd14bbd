#include "looks/rasterize.hpp"

#include <numbers>

#include "looks/coverage.hpp"

namespace wrn {
namespace {

/// `share` is from 0 to `kFullCoverage`. Two channels fit in one multiplication, with a byte of space
/// between.
Color blended(Color under, Color over, unsigned share) {
    constexpr uint32_t kEveryOtherByte = 0x00FF00FF;
    const unsigned weight = share + (share >> 7);  // From 0 to 256.
    const auto mix = [weight](uint32_t below, uint32_t above) {
        return ((below & kEveryOtherByte) * (256 - weight) + (above & kEveryOtherByte) * weight +
                0x00800080) >>
                   8 &
               kEveryOtherByte;
    };
    over.a = under.a;
    const auto below = std::bit_cast<uint32_t>(under);
    const auto above = std::bit_cast<uint32_t>(over);
    return std::bit_cast<Color>(mix(below, above) | mix(below >> 8, above >> 8) << 8);
}

unsigned product(unsigned a, unsigned b) {
    return (a * b + kFullCoverage) >> 8;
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
        : image_(image),
          corner_(corner),
          zoom_(pixelsPerPoint),
          fill_(image.width(), image.height()),
          stroke_(image.width(), image.height()) {}

    void operator()(const Path& path) {
        if (path.fill.a > 0) {
            addEdges(path);
            fill_.drain([this, color = path.fill](int first, int count, Coverage covered) {
                if (product(covered, color.a) == kFullCoverage && !clipped_) {
                    std::fill_n(&image_[first], count, color);
                } else {
                    for (int pixel = first; pixel < first + count; ++pixel) blend(pixel, color, covered);
                }
            });
        }
        if (path.pen.color.a > 0) {
            forEachSegment(path, path.closed,
                           [&](Vec from, Vec to) { stroke_.addSegment(from, to, path.pen.width * zoom_); });
            stroke_.drain([this, color = path.pen.color](int pixel, Coverage covered) {
                blend(pixel, color, covered);
            });
        }
    }
    void operator()(const Disc& disc) {
        (*this)(Plate{Bounds::around(disc.center, disc.radius), disc.fill, disc.pen, disc.radius});
    }
    void operator()(const Plate& plate) { (*this)(pathOfPlate(plate)); }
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
            for (const int column : columns) {
                if (row[column].a > 0) blend(pixel, row[column], kFullCoverage);
                ++pixel;
            }
        }
    }

    void operator()(const BeginClip& clip) {
        clip_.reset(image_.width(), image_.height());
        addEdges(clip.path);
        fill_.drain(
            [&](int first, int count, Coverage covered) { std::fill_n(&clip_[first], count, covered); });
        clipped_ = true;
    }
    void operator()(const EndClip& /*end*/) { clipped_ = false; }

private:
    Vec toPixels(Vec point) const { return (point - corner_) * zoom_; }

    void blend(int pixel, Color color, unsigned covered) {
        const unsigned share = product(clipped_ ? product(covered, clip_[pixel]) : covered, color.a);
        image_[pixel] = blended(image_[pixel], color, share);
    }

    /// Calls `visit` with the ends of each straight piece, in pixels.
    template <class Visit>
    void forEachSegment(const Path& path, bool closed, Visit visit) const {
        path.forEachContour([&](std::span<const Vec> points) {
            for (size_t i = 1; i < points.size(); ++i) visit(toPixels(points[i - 1]), toPixels(points[i]));
            if (closed && points.size() > 2) visit(toPixels(points.back()), toPixels(points.front()));
        });
    }

    void addEdges(const Path& path) {
        forEachSegment(path, true, [&](Vec from, Vec to) { fill_.addEdge(from, to); });
    }

    Image& image_;
    Vec corner_;
    float zoom_;
    bool clipped_ = false;
    Grid<Coverage> clip_;
    FillCoverage fill_;
    StrokeCoverage stroke_;
};

}  // namespace

void rasterize(const DisplayList& list, Image& image, Vec corner, float pixelsPerPoint) {
    Rasterizer rasterizer(image, corner, pixelsPerPoint);
    for (const Primitive& primitive : list) std::visit(rasterizer, primitive);
}

}  // namespace wrn
