#include "app/render/display.hpp"

namespace wrn {
namespace {

/// ImGui sizes a font by the height of its line, which in Inter is this many ems.
constexpr float kEmsPerLine = 1.21F;

constexpr ImU32 packedWithAlpha(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

float lineHeightOf(Font font) {
    return kFontSizes[static_cast<size_t>(font)];
}

/// The font that has to be scaled the least, since scaling blurs it.
Font fontFor(const Label& label) {
    const float height = label.size * kEmsPerLine;
    if (!label.bold) return height <= lineHeightOf(Font::Small) + 1 ? Font::Small : Font::Regular;
    if (height <= lineHeightOf(Font::SmallBold) + 1) return Font::SmallBold;
    return height <= lineHeightOf(Font::Bold) + 2 ? Font::Bold : Font::Title;
}

struct ImGuiPainter {
    ImDrawList& to = canvas();

    /// Fills the outline that `trace` adds to the draw list's path, and then strokes it.
    template <class Trace>
    void paint(Color fill, Pen pen, bool closed, Trace trace) const {
        if (fill.a > 0) {
            trace();
            to.PathFillConvex(packedWithAlpha(fill));
        }
        if (pen.color.a > 0) {
            trace();
            to.PathStroke(packedWithAlpha(pen.color), closed ? ImDrawFlags_Closed : 0, pen.width);
        }
    }

    void operator()(const Path& path) const {
        path.forEachContour([&](std::span<const Vec> points) {
            paint(path.fill, path.pen, path.closed, [&] {
                for (const Vec point : points) to.PathLineTo(toImGui(point));
            });
        });
    }
    void operator()(const Disc& disc) const {
        const ImVec2 center = toImGui(disc.center);
        if (disc.fill.a > 0) to.AddCircleFilled(center, disc.radius, packedWithAlpha(disc.fill));
        if (disc.pen.color.a > 0)
            to.AddCircle(center, disc.radius, packedWithAlpha(disc.pen.color), 0, disc.pen.width);
    }
    void operator()(const Plate& plate) const {
        const Box box = boxOf(plate.bounds);
        // A bare rectangle has no smooth edge in ImGui, which suits those that lie along the tiles.
        const bool thin = std::min(box.width(), box.height()) < 1.5F;
        if (plate.pen.color.a == 0 && !thin) return fillBox(box, packedWithAlpha(plate.fill), plate.rounding);
        paint(plate.fill, plate.pen, true, [&] { to.PathRect(box.min, box.max, plate.rounding); });
    }
    void operator()(const Label& label) const {
        constexpr float kAnyWidth = 4096;
        const Font font = fontFor(label);
        const float zoom = label.size * kEmsPerLine / lineHeightOf(font);
        const float width = label.maxWidth > 0 ? label.maxWidth : kAnyWidth;
        const auto write = [&](ImVec2 shift, Color color) {
            const ImVec2 left = toImGui(label.at) + shift - ImVec2(width * label.align, 0);
            drawText(Box::at(left, {width, 0}), label.text,
                     {packedWithAlpha(color), font, label.align, zoom});
        };
        if (label.halo.color.a > 0) {
            const float reach = std::max(1.F, std::round(label.halo.width / 2));
            forEachTile(Rect::of({}).grown(1),
                        [&](Point step) { write(toImGui(vecOf(step) * reach), label.halo.color); });
        }
        write({}, label.color);
    }
    template <class Ground>
    void operator()(const Ground& /*passed over*/) const {}
};

}  // namespace

float boldTextWidth(std::string_view text) {
    return textWidth(text, Font::SmallBold) * kEmsPerLine / lineHeightOf(Font::SmallBold);
}

void display(const DisplayList& list) {
    const ImGuiPainter painter;
    for (const Primitive& primitive : list) std::visit(painter, primitive);
}

}  // namespace wrn
