#include "looks/ink.hpp"
#include "looks/map_view.hpp"
#include "looks/rasterize.hpp"
#include "looks/stone.hpp"

namespace wrn {
namespace {

constexpr float kPixelsForDetail = 3;
constexpr float kPixelsForFlatGrid = 4;

Color backgroundOf(const MapView& view) {
    const bool white = view.styling.look == Look::Ink && view.styling.whitePaper;
    return white ? kSignWhite : (*view.coloring.palette)[Tile::Wall];
}

void drawFlatGround(DisplayList& list, const MapView& view, Rect area, const Projection& projection) {
    Image colors(area.width, area.height, backgroundOf(view));
    forEachTile(area, [&](Point tile) {
        const Tile kind = kindOfTexel(view.texels[tile]);
        Color& color = colors[tile - area.corner()];
        color = tintOf(view.texels[tile], view.coloring)
                    .value_or(kind == Tile::Wall ? color : (*view.coloring.palette)[kind]);
    });
    list.emplace_back(Picture{projection.boundsOf(area), std::make_shared<const Image>(std::move(colors))});
}

void drawPlainGrid(DisplayList& list, Rect area, const Projection& projection, Color color) {
    if (projection.scale * projection.pixelsPerPoint < kPixelsForFlatGrid) return;
    const float width = 1 / projection.pixelsPerPoint;
    // Half a pixel in, so that each line covers whole pixels.
    const auto at = [&](int x, int y) { return projection.at(vecOf({x, y})) + Vec{width, width} * 0.5F; };
    Path lines{.pen = {withOpacity(color, 0.5F), width}};
    for (int x = area.x; x <= area.right(); ++x) lines.addLine(at(x, area.y), at(x, area.bottom() + 1));
    for (int y = area.y; y <= area.bottom(); ++y) lines.addLine(at(area.x, y), at(area.right() + 1, y));
    list.emplace_back(std::move(lines));
}

}  // namespace

bool showsDetail(Look look, const Projection& projection) {
    return look != Look::Flat && projection.scale * projection.pixelsPerPoint >= kPixelsForDetail;
}

void drawGround(DisplayList& list, const MapView& view, const Projection& projection) {
    list.emplace_back(Plate{projection.frame, backgroundOf(view)});
    const Rect area = projection.visible().clipped(view.tiles().bounds());
    if (area.empty()) return;
    if (showsDetail(view.styling.look, projection)) {
        if (view.styling.look == Look::Ink) return drawInkGround(list, view, projection);
        list.emplace_back(stonePicture(view, area, projection));
        return;
    }
    drawFlatGround(list, view, area, projection);
    if (view.styling.layers.shows(Layer::Grid))
        drawPlainGrid(list, area, projection, view.coloring.palette->outline);
}

Picture groundPicture(const MapView& view, const Projection& projection) {
    const Rect area = projection.visible().clipped(view.tiles().bounds());
    if (area.empty()) return {};
    if (view.styling.look == Look::Stone) return stonePicture(view, area, projection);

    // The picture lies on whole pixels, and has space for the hatching outside the map.
    const float zoom = projection.pixelsPerPoint;
    const Bounds inked = projection.boundsOf(area.grown(1));
    const auto pixelOf = [&](float x, float y) { return Vec{std::round(x * zoom), std::round(y * zoom)}; };
    const Bounds frame = projection.frame;
    const Vec first = pixelOf(std::max(inked.min.x, frame.min.x), std::max(inked.min.y, frame.min.y));
    const Vec last = pixelOf(std::min(inked.max.x, frame.max.x), std::min(inked.max.y, frame.max.y));
    if (last.x <= first.x || last.y <= first.y) return {};

    DisplayList list;
    drawInkGround(list, view, projection);
    Image image(static_cast<int>(last.x - first.x), static_cast<int>(last.y - first.y), backgroundOf(view));
    const Bounds bounds{first * (1 / zoom), last * (1 / zoom)};
    rasterize(list, image, bounds.min, zoom);
    return {bounds, std::make_shared<const Image>(std::move(image))};
}

}  // namespace wrn
