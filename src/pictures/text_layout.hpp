#pragma once

#ifdef WARREN_CAIRO

#include <mutex>

#include "pictures/cairo_painter.hpp"

namespace wrn {

/// A text in Inter, with other fonts for what that lacks. `text_pango.cpp` sets it where there is Pango, and
/// `text_freetype.cpp` elsewhere. The fonts are loaded once and cannot be shared by threads, so each of these
/// waits for the one before it to end.
class TextLayout {
public:
    /// Text is set at this size and then scaled, so its width is in step with its size.
    static constexpr float kEm = 64;

    TextLayout(std::string_view text, bool bold);
    TextLayout(const TextLayout&) = delete;
    TextLayout& operator=(const TextLayout&) = delete;
    ~TextLayout();

    /// In ems.
    float width() const;
    /// Breaks the text into lines of at most this width in ems.
    std::vector<std::string> linesWithin(float ems) &&;

    // Both start at the current point, on the baseline.
    /// Adds the outlines to the path.
    void trace(cairo_t* cairo) const;
    /// Paints the glyphs, which stay text in a PDF.
    void show(cairo_t* cairo) const;

private:
    struct State;
    static inline std::mutex fontsInUse;

    std::unique_lock<std::mutex> lock_{fontsInUse};
    std::unique_ptr<State> state_;
};

/// Nothing is fitted to pixels, so text measures the same on every surface.
inline Owned<cairo_font_options_t, cairo_font_options_destroy> unhintedFontOptions() {
    Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    return options;
}

}  // namespace wrn

#endif
