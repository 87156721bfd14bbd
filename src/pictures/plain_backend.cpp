#ifndef WARREN_CAIRO

#include "looks/projection.hpp"
#include "looks/rasterize.hpp"
#include "pictures/backend.hpp"

namespace wrn {

bool hasCairo() {
    return false;
}

void paintArtwork(const Artwork& artwork, Image& image, Rect area, float pixelsPerPoint, Cancel cancel) {
    // Without Cairo there are no pages, and the one panel of a picture covers it.
    Image part(area.width, area.height, artwork.paper);
    for (const Panel& panel : artwork.panels) {
        cancel.check();
        rasterize(panel.list, part, vecOf(area.corner()) * (1 / pixelsPerPoint), pixelsPerPoint);
    }
    forEachTile(part.bounds(), [&](Point pixel) { image[area.corner() + pixel] = part[pixel]; });
}

float measuredTextWidth(std::string_view text, bool /*bold*/) {
    return estimatedTextWidth(text);
}

std::vector<std::string> wrappedLines(std::string_view /*text*/, float /*width*/) {
    throw BadInput(std::string(kLacksCairo));
}

std::unique_ptr<PdfWriter> openPdf(const std::string& /*title*/) {
    throw BadInput(std::string(kLacksCairo));
}

}  // namespace wrn

#endif
