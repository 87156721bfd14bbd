#pragma once

#ifdef WARREN_CAIRO

#include <cairo.h>

#include <memory>

#include "pictures/backend.hpp"

namespace wrn {

template <class Object, auto release>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(release), release>>;
using CairoSurface = Owned<cairo_surface_t, cairo_surface_destroy>;
using CairoContext = Owned<cairo_t, cairo_destroy>;

/// Draws the paper and the panels. Throws Cancelled, and BadInput if Cairo fails.
void paintWithCairo(cairo_t* cairo, const Artwork& artwork, Cancel cancel);

/// Throws BadInput with Cairo's words, unless all went well.
void requireSuccess(cairo_status_t status);

}  // namespace wrn

#endif
