#include "pictures/artwork_svg.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "image/png.hpp"
#include "looks/projection.hpp"
#include "pictures/encoding.hpp"
#include "pictures/svg.hpp"
#include "pictures/xml.hpp"

namespace wrn {
namespace {

/// To a hundredth of a pixel.
std::string svgNumber(float value) {
    return fmt::format("{}", std::round(double{value} * 100) / 100);
}

void addContour(std::string& data, std::span<const Vec> points, bool closed) {
    char before = 'M';
    for (const Vec point : points) {
        data += cat(before, svgNumber(point.x), ' ', svgNumber(point.y));
        before = ' ';
    }
    if (closed && !points.empty()) data += 'z';
}

std::string pathData(const Path& path) {
    std::string data;
    path.forEachContour([&](std::span<const Vec> points) { addContour(data, points, path.closed); });
    return data;
}

/// `role` is `fill` or `stroke`.
void setPaint(pugi::xml_node element, const std::string& role, Color color) {
    if (color.a == 0) return;
    element.append_attribute(role.c_str()) = hexOf(color).c_str();
    if (color.a < 255)
        element.append_attribute((role + "-opacity").c_str()) = svgNumber(real(color.a) / 255).c_str();
}

void setStyle(pugi::xml_node element, Color fill, Pen pen) {
    setPaint(element, "fill", fill);
    setPaint(element, "stroke", pen.color);
    if (pen.color.a > 0) element.append_attribute("stroke-width") = svgNumber(pen.width).c_str();
}

Json placeOf(Bounds bounds) {
    return {{"x", svgNumber(bounds.min.x)},
            {"y", svgNumber(bounds.min.y)},
            {"width", svgNumber(bounds.width())},
            {"height", svgNumber(bounds.height())}};
}

/// A part of an image as a PNG with its alpha, in a URL.
std::string dataUrlOf(const Image& image, Rect part) {
    Image pixels(part.width, part.height);
    forEachTile(pixels.bounds(), [&](Point pixel) { pixels[pixel] = image[part.corner() + pixel]; });
    return "data:image/png;base64," + base64(encodePngWithAlpha(pixels));
}

/// Adds the elements for each kind of primitive.
class SvgPainter {
public:
    SvgPainter(pugi::xml_node svg, Cancel cancel) : parent_(svg), cancel_(cancel) {}

    void operator()(const Path& path) const {
        if (path.points.empty()) return;
        // A fill must be one path, because its contours make holes in each other.
        if (path.fill.a > 0)
            return setStyle(addElement(parent_, "path", {{"d", pathData(path)}}), path.fill, path.pen);
        std::string data;
        const auto flush = [&] {
            if (!data.empty()) setStyle(addElement(parent_, "path", {{"d", data}}), kNoColor, path.pen);
            data.clear();
            cancel_.check();
        };
        path.forEachContour([&](std::span<const Vec> points) {
            addContour(data, points, path.closed);
            if (data.size() >= kBytesPerSvgPath) flush();
        });
        flush();
    }

    void operator()(const Disc& disc) const {
        const Json place{{"cx", svgNumber(disc.center.x)},
                         {"cy", svgNumber(disc.center.y)},
                         {"r", svgNumber(disc.radius)}};
        setStyle(addElement(parent_, "circle", place), disc.fill, disc.pen);
    }

    void operator()(const Plate& plate) const {
        Json place = placeOf(plate.bounds);
        if (plate.rounding > 0) place["rx"] = svgNumber(plate.rounding);
        setStyle(addElement(parent_, "rect", place), plate.fill, plate.pen);
    }

    void operator()(const Label& label) const {
        const std::string text = printable(label.text);
        const float ems = estimatedTextWidth(text);
        const float size = fittedSize(label, ems);
        // SVG anchors text at its start, middle or end, and the estimate makes up for any other share.
        const long anchor = std::clamp(std::lround(label.align * 2), 0L, 2L);
        const float x = label.at.x + (real(anchor) / 2 - label.align) * ems * size;
        const Json attributes{{"x", svgNumber(x)},
                              {"y", svgNumber(baselineOf(label, size))},
                              {"font-size", svgNumber(size)},
                              {"font-weight", label.bold ? 600 : 400},
                              {"text-anchor", std::array{"start", "middle", "end"}[anchor]}};
        const auto addText = [&](Color fill, Pen pen) {
            const pugi::xml_node element = addElement(parent_, "text", attributes);
            setStyle(element, fill, pen);
            element.text() = text.c_str();
            return element;
        };
        if (label.halo.color.a > 0) addText(kNoColor, label.halo).append_attribute("aria-hidden") = "true";
        addText(label.color, {});
    }

    void operator()(const Picture& picture) const {
        // A large picture goes in as many small ones, for the reason that `kBytesPerSvgPath` gives. Viewers
        // may show seams between them, so a picture of the usual size stays whole.
        constexpr int kMostPixelsInOne = 1 << 23;
        constexpr int kPartSide = 256;
        const Image& image = *picture.image;
        const int side =
            image.bounds().area() <= kMostPixelsInOne ? std::max(image.width(), image.height()) : kPartSide;
        const auto at = [&](Point pixel) {
            return picture.bounds.point(real(pixel.x) / real(image.width()),
                                        real(pixel.y) / real(image.height()));
        };
        for (int y = 0; y < image.height(); y += side) {
            for (int x = 0; x < image.width(); x += side) {
                cancel_.check();
                const Rect part = Rect{x, y, side, side}.clipped(image.bounds());
                Json attributes = placeOf({at({x, y}), at({x + part.width, y + part.height})});
                attributes["preserveAspectRatio"] = "none";
                attributes["image-rendering"] = "optimizeSpeed";  // For viewers that do not know the style.
                attributes["style"] = "image-rendering:pixelated";
                attributes["xlink:href"] = dataUrlOf(image, part);
                addElement(parent_, "image", attributes);
            }
        }
    }

    void operator()(const BeginClip& clip) {
        const std::string id = cat("clip-", ++clips_);
        addElement(addElement(parent_, "clipPath", {{"id", id}}), "path", {{"d", pathData(clip.path)}});
        parent_ = addElement(parent_, "g", {{"clip-path", cat("url(#", id, ')')}});
    }

    void operator()(EndClip /*end*/) { parent_ = parent_.parent(); }

private:
    pugi::xml_node parent_;
    Cancel cancel_;
    int clips_ = 0;
};

}  // namespace

std::string artworkSvg(const Artwork& artwork, const std::string& title, const std::string& metadata,
                       Cancel cancel) {
    const std::string width = svgNumber(artwork.size.x);
    const std::string height = svgNumber(artwork.size.y);
    const pugi::xml_document document;  // Its nodes are handles, through which it is filled.
    const pugi::xml_node svg = addElement(document, "svg",
                                          {{"xmlns", "http://www.w3.org/2000/svg"},
                                           {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                                           {"width", width},
                                           {"height", height},
                                           {"viewBox", cat("0 0 ", width, ' ', height)},
                                           {"fill", "none"},
                                           {"stroke-linecap", "round"},
                                           {"stroke-linejoin", "round"},
                                           {"font-family", "Inter, sans-serif"}});
    if (!title.empty()) addElement(svg, "title").text() = printable(title).c_str();
    if (!metadata.empty()) addElement(svg, "metadata").text() = printable(metadata).c_str();
    SvgPainter painter(svg, cancel);
    painter(Plate{{{}, artwork.size}, artwork.paper});
    for (const Panel& panel : artwork.panels) {
        const Bounds frame = panel.frame;
        const bool alone = artwork.panels.size() == 1;
        if (!alone)
            painter(BeginClip{
                {.points = {frame.min, frame.point(1, 0), frame.max, frame.point(0, 1)}, .ends = {4}}});
        for (const Primitive& primitive : panel.list) {
            cancel.check();
            std::visit(painter, primitive);
        }
        if (!alone) painter(EndClip{});
    }
    return xmlText(document);
}

}  // namespace wrn
