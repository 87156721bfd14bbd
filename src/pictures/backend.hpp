#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "looks/display_list.hpp"

/// Display lists as pixels and as PDF, and the measures of their text. `cairo_backend.cpp` does this with
/// Cairo. In a build without it `plain_backend.cpp` does what it can, and throws BadInput for the
/// rest. Any thread may call these.
namespace wrn {

inline constexpr std::string_view kLacksCairo =
    "this build of Warren has no Cairo, which PDF and the text in pictures need";

bool hasCairo();

/// A list, of which only what lies in the frame is drawn.
struct Panel {
    Bounds frame;
    DisplayList list;
    float unit = 1;  ///< The artwork's points for each point of the list. The frame is in the artwork's.
};

/// A page or a picture. Its panels are drawn in order, over the paper.
struct Artwork {
    Vec size;
    Color paper;
    std::vector<Panel> panels{};
};

/// Fills an area of `image`, of at most 32,767 pixels a side, with that part of the artwork. The artwork's
/// top left corner is the image's. Throws Cancelled.
void paintArtwork(const Artwork& artwork, Image& image, Rect area, float pixelsPerPoint, Cancel cancel = {});

/// The size at which a label whose text is this many ems wide keeps to its greatest width.
inline float fittedSize(const Label& label, float ems) {
    return label.maxWidth > 0 && ems * label.size > label.maxWidth ? label.maxWidth / ems : label.size;
}

/// The height of Inter's capital letters, in ems.
inline constexpr float kCapitalEms = 0.727F;

inline float baselineOf(const Label& label, float size) {
    return label.at.y + size * kCapitalEms / 2;
}

/// The width of a `Label` with this text, in ems.
float measuredTextWidth(std::string_view text, bool bold);

/// Breaks regular text into lines of at most this width in ems, by the rules of its script.
std::vector<std::string> wrappedLines(std::string_view text, float width);

/// A PDF in the making. A point of an artwork is a point of the page, and text stays text.
class PdfWriter {
public:
    virtual ~PdfWriter() = default;

    virtual void addPage(const Artwork& page) = 0;
    /// The file's contents. No page may follow.
    virtual std::string finish() = 0;
};

/// `title` is for the reader's window, and may be empty.
std::unique_ptr<PdfWriter> openPdf(const std::string& title);

}  // namespace wrn
