#ifdef WARREN_CAIRO

#include <cairo-pdf.h>

#include "core/text.hpp"
#include "pictures/cairo_painter.hpp"
#include "pictures/encoding.hpp"
#include "pictures/text_layout.hpp"

namespace wrn {
namespace {

class CairoPdf : public PdfWriter {
public:
    explicit CairoPdf(const std::string& title)
        : surface_(cairo_pdf_surface_create_for_stream(append, &bytes_, 1, 1)) {
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Warren");
        if (!title.empty())
            cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                           printable(title).c_str());
    }

    void addPage(const Artwork& page) override {
        cairo_pdf_surface_set_size(surface_.get(), page.size.x, page.size.y);
        const CairoContext cairo(cairo_create(surface_.get()));
        paintWithCairo(cairo.get(), page, {});
        cairo_show_page(cairo.get());
    }

    std::string finish() override {
        cairo_surface_finish(surface_.get());
        requireSuccess(cairo_surface_status(surface_.get()));
        return std::move(bytes_);
    }

private:
    /// No exception may pass through Cairo.
    static cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) {
        try {
            static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
            return CAIRO_STATUS_SUCCESS;
        } catch (const std::bad_alloc&) {
            return CAIRO_STATUS_NO_MEMORY;
        }
    }

    std::string bytes_;  ///< It must outlast the surface, which writes to it as it ends.
    CairoSurface surface_;
};

}  // namespace

bool hasCairo() {
    return true;
}

void paintArtwork(const Artwork& artwork, Image& image, Rect area, float pixelsPerPoint, Cancel cancel) {
    const CairoSurface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, area.width, area.height));
    const CairoContext cairo(cairo_create(surface.get()));
    cairo_translate(cairo.get(), -area.x, -area.y);
    cairo_scale(cairo.get(), pixelsPerPoint, pixelsPerPoint);
    paintWithCairo(cairo.get(), artwork, cancel);
    cairo_surface_flush(surface.get());
    // Rows of whole words need no padding.
    const auto* word = reinterpret_cast<const uint32_t*>(cairo_image_surface_get_data(surface.get()));
    forEachTile(area, [&](Point pixel) { image[pixel] = rgb(*word++); });
}

float measuredTextWidth(std::string_view text, bool bold) {
    return TextLayout(text, bold).width();
}

std::vector<std::string> wrappedLines(std::string_view text, float width) {
    return TextLayout(text, false).linesWithin(width);
}

std::unique_ptr<PdfWriter> openPdf(const std::string& title) {
    return std::make_unique<CairoPdf>(title);
}

}  // namespace wrn

#endif
