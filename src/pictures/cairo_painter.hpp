#pragma once

#ifdef WARREN_CAIRO

#include <pango/pangocairo.h>

#include <memory>
#include <mutex>

#include "pictures/backend.hpp"

namespace wrn {

template <class Object, auto release>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(release), release>>;
using CairoSurface = Owned<cairo_surface_t, cairo_surface_destroy>;
using CairoContext = Owned<cairo_t, cairo_destroy>;

/// One line or paragraph in Inter, with other fonts for what that lacks. Pango's fonts are loaded once and
/// cannot be shared by threads, so each of these waits for the one before it to end.
class TextLayout {
public:
    /// Text is set at this size in Pango's pixels and then scaled, so its width is in step with its size.
    static constexpr float kEm = 64;

    TextLayout(std::string_view text, bool bold);

    PangoLayout* get() const { return layout_.get(); }
    /// In ems.
    float width() const;

private:
    std::unique_lock<std::mutex> lock_;
    Owned<PangoLayout, g_object_unref> layout_;
};

/// Draws the paper and the panels. Throws Cancelled, and BadInput if Cairo fails.
void paintWithCairo(cairo_t* cairo, const Artwork& artwork, Cancel cancel);

/// Throws BadInput with Cairo's words, unless all went well.
void requireSuccess(cairo_status_t status);

}  // namespace wrn

#endif
