#ifdef WARREN_CAIRO

#include "pictures/cairo_painter.hpp"

#include <numbers>

#include "core/text.hpp"
#include "pictures/text_layout.hpp"

namespace wrn {
namespace {

/// Cairo keeps a pixel as one word, with the colour already multiplied by the alpha.
CairoSurface surfaceOf(const Image& image) {
    CairoSurface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image.width(), image.height()));
    requireSuccess(cairo_surface_status(surface.get()));
    auto* word = reinterpret_cast<uint32_t*>(cairo_image_surface_get_data(surface.get()));
    for (const Color color : image.cells()) {
        const auto shown = [&](uint32_t channel) { return (channel * color.a + 127) / 255; };
        *word++ = uint32_t{color.a} << 24U | shown(color.r) << 16U | shown(color.g) << 8U | shown(color.b);
    }
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

/// Draws each kind of primitive.
class CairoPainter {
public:
    CairoPainter(cairo_t* cairo, Cancel cancel) : cairo_(cairo), cancel_(cancel) {}

    void operator()(const Path& path) const {
        if (path.fill.a > 0) {
            trace(path);
            finishShape(path.fill, {});
        }
        if (path.pen.color.a == 0) return;
        // Cairo's time grows faster than the number of lines in one stroke, and a stroke cannot be cancelled.
        // Lines of a translucent pen stay in one, or they would darken where they cross.
        constexpr int kContoursPerStroke = 256;
        int contours = 0;
        path.forEachContour([&](std::span<const Vec> points) {
            trace(points, path.closed);
            if (++contours % kContoursPerStroke != 0 || path.pen.color.a < 255) return;
            finishShape(kNoColor, path.pen);
            cancel_.check();
        });
        finishShape(kNoColor, path.pen);
    }

    void operator()(const Disc& disc) const {
        cairo_arc(cairo_, disc.center.x, disc.center.y, disc.radius, 0, 2 * std::numbers::pi);
        finishShape(disc.fill, disc.pen);
    }

    void operator()(const Plate& plate) const {
        const float radius = std::min({plate.rounding, plate.bounds.width() / 2, plate.bounds.height() / 2});
        if (radius > 0) {
            const Bounds centers = plate.bounds.inset(radius);
            constexpr double kQuarterTurn = std::numbers::pi / 2;
            double angle = 0;
            for (const Vec center : {centers.max, centers.point(0, 1), centers.min, centers.point(1, 0)}) {
                cairo_arc(cairo_, center.x, center.y, radius, angle, angle + kQuarterTurn);
                angle += kQuarterTurn;
            }
            cairo_close_path(cairo_);
        } else {
            trace(plate.bounds);
        }
        finishShape(plate.fill, plate.pen);
    }

    void operator()(const Label& label) const {
        if (label.text.empty() || label.size <= 0) return;
        const TextLayout text(label.text, label.bold);
        const float size = fittedSize(label, text.width());
        const float scale = size / TextLayout::kEm;
        cairo_save(cairo_);
        cairo_translate(cairo_, label.at.x - text.width() * size * label.align, baselineOf(label, size));
        cairo_scale(cairo_, scale, scale);
        if (label.halo.color.a > 0) {
            cairo_move_to(cairo_, 0, 0);
            text.trace(cairo_);
            finishShape(kNoColor, {label.halo.color, label.halo.width / scale});
        }
        use(label.color);
        cairo_move_to(cairo_, 0, 0);
        // Cairo moves each glyph to a whole pixel, which spaces small text unevenly. Outlines stay in place.
        constexpr float kLeastPixelsForGlyphs = 24;
        if (hasFewerPixelsThan(kLeastPixelsForGlyphs / TextLayout::kEm)) {
            text.trace(cairo_);
            cairo_fill(cairo_);
        } else {
            text.show(cairo_);
        }
        cairo_new_path(cairo_);
        cairo_restore(cairo_);
    }

    void operator()(const Picture& picture) const {
        const Image& image = *picture.image;
        if (image.bounds().empty()) return;
        const CairoSurface surface = surfaceOf(image);
        cairo_save(cairo_);
        cairo_translate(cairo_, picture.bounds.min.x, picture.bounds.min.y);
        cairo_scale(cairo_, double{picture.bounds.width()} / image.width(),
                    double{picture.bounds.height()} / image.height());
        cairo_set_source_surface(cairo_, surface.get(), 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cairo_),
                                 hasFewerPixelsThan(1) ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
        cairo_pattern_set_extend(cairo_get_source(cairo_), CAIRO_EXTEND_PAD);
        cairo_rectangle(cairo_, 0, 0, image.width(), image.height());
        cairo_fill(cairo_);
        cairo_restore(cairo_);
    }

    void operator()(const BeginClip& clip) const {
        cairo_save(cairo_);
        trace(clip.path);
        cairo_clip(cairo_);
    }

    void operator()(EndClip /*end*/) const { cairo_restore(cairo_); }

    void paint(const Panel& panel) const {
        cairo_save(cairo_);
        trace(panel.frame);
        cairo_clip(cairo_);
        cairo_scale(cairo_, panel.unit, panel.unit);
        for (const Primitive& primitive : panel.list) {
            cancel_.check();
            std::visit(*this, primitive);
        }
        cairo_restore(cairo_);
    }

    void use(Color color) const {
        cairo_set_source_rgba(cairo_, color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0);
    }

private:
    /// Whether a unit takes less than this many pixels. A page has no pixels.
    bool hasFewerPixelsThan(float pixels) const {
        cairo_matrix_t matrix;
        cairo_get_matrix(cairo_, &matrix);
        return cairo_surface_get_type(cairo_get_target(cairo_)) == CAIRO_SURFACE_TYPE_IMAGE &&
               matrix.xx < pixels;
    }

    void trace(std::span<const Vec> points, bool closed) const {
        cairo_new_sub_path(cairo_);
        for (const Vec point : points) cairo_line_to(cairo_, point.x, point.y);
        if (closed) cairo_close_path(cairo_);
    }
    void trace(const Path& path) const {
        path.forEachContour([&](std::span<const Vec> points) { trace(points, path.closed); });
    }
    void trace(Bounds bounds) const {
        cairo_rectangle(cairo_, bounds.min.x, bounds.min.y, bounds.width(), bounds.height());
    }

    /// Fills and strokes what has been traced, and forgets it.
    void finishShape(Color fill, Pen pen) const {
        if (fill.a > 0) {
            use(fill);
            cairo_fill_preserve(cairo_);
        }
        if (pen.color.a > 0) {
            use(pen.color);
            cairo_set_line_width(cairo_, pen.width);
            cairo_stroke_preserve(cairo_);
        }
        cairo_new_path(cairo_);
    }

    cairo_t* cairo_;
    Cancel cancel_;
};

}  // namespace

void paintWithCairo(cairo_t* cairo, const Artwork& artwork, Cancel cancel) {
    const CairoPainter painter(cairo, cancel);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    painter.use(artwork.paper);
    cairo_paint(cairo);
    for (const Panel& panel : artwork.panels) painter.paint(panel);
    requireSuccess(cairo_status(cairo));
}

void requireSuccess(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS)
        throw BadInput(cat("cannot draw the picture: ", cairo_status_to_string(status)));
}

}  // namespace wrn

#endif
