#include "looks/ink.hpp"

#include "looks/ink_hatching.hpp"
#include "looks/ink_outline.hpp"

namespace wrn {
namespace {

// Each detail comes in once a tile has this many pixels.
constexpr float kPixelsForCoarseHatching = 6;
constexpr float kPixelsForShadow = 6;
constexpr float kPixelsForInkGrid = 7;
constexpr float kPixelsForFineHatching = 15;
constexpr float kPixelsPerCurvePiece = 7;

constexpr Color kRockShadeColor = rgb(0xE2DCCA);
constexpr float kWashStrength = 0.74F;

float pixelsPerTile(const Projection& projection) {
    return projection.scale * projection.pixelsPerPoint;
}

/// A path in tiles, moved onto the page.
Path projected(Path path, const Projection& projection, Vec shift = {}) {
    for (Vec& point : path.points) point = projection.at(point + shift);
    return path;
}

Path stroked(Path path, Pen pen) {
    path.pen = pen;
    return path;
}

void drawRock(DisplayList& list, const MapView& view, const Path& outline, const Projection& projection) {
    const float pixels = pixelsPerTile(projection);
    if (!view.styling.whitePaper || pixels < kPixelsForCoarseHatching)
        list.emplace_back(stroked(outline, {kRockShadeColor, 1.1F * projection.scale}));
    if (pixels < kPixelsForCoarseHatching) return;
    const bool fine = pixels >= kPixelsForFineHatching;
    const Path strokes =
        inkHatching(view.tiles(), projection.visible(), fine ? HatchGrain::Fine : HatchGrain::Coarse);
    list.emplace_back(
        stroked(projected(strokes, projection), {kInkColor, (fine ? 0.045F : 0.07F) * projection.scale}));
}

/// The colouring, as thin paint with a pixel for each tile. If it `spreads`, doors and walls take the colour
/// of a neighbour, since a curved floor reaches into them.
Picture washOf(const MapView& view, Rect area, const Projection& projection, bool spreads) {
    constexpr std::array<Point, 8> kNeighbours{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    Image wash(area.width, area.height, kNoColor);
    std::vector<Point> tinted;
    forEachTile(wash.bounds(), [&](Point place) {
        const std::optional<Color> tint = tintOf(view.texels[place + area.corner()], view.coloring);
        if (!tint) return;
        wash[place] = mixed(kInkFloorColor, *tint, view.coloring.changes ? 0.85F : kWashStrength);
        if (spreads) tinted.push_back(place);
    });
    for (const Point step : kNeighbours) {
        for (const Point place : tinted) {
            const Point next = place + step;
            if (!wash.bounds().contains(next) || wash[next].a > 0) continue;
            const Tile kind = kindOfTexel(view.texels[next + area.corner()]);
            if (kind == Tile::Wall || kind == Tile::Door) wash[next] = wash[place];
        }
    }
    return {projection.boundsOf(area), std::make_shared<const Image>(std::move(wash))};
}

/// The borders between tiles, wherever there is floor near enough to be crossed by them.
Path gridLines(const Tiles& tiles, Rect area) {
    Path lines;
    for (const Point along : {Point{1, 0}, Point{0, 1}}) {
        const Point across{along.y, along.x};
        const int length = along.x * area.width + along.y * area.height;
        for (int line = 0; line < across.x * area.width + across.y * area.height; ++line) {
            const Point first = area.corner() + across * line;
            for (int i = 0, run = 0; i <= length; ++i) {
                const Point tile = first + along * i;
                const bool goesOn = i < length && tiles.walkable(tile) && tiles.walkable(tile - across);
                if (!goesOn && run > 0)
                    lines.addLine(vecOf(tile - along * run) - vecOf(along) * 0.45F,
                                  vecOf(tile) + vecOf(along) * 0.45F);
                run = goesOn ? run + 1 : 0;
            }
        }
    }
    return lines;
}

}  // namespace

void drawInkGround(DisplayList& list, const MapView& view, const Projection& projection) {
    constexpr Vec kShadowShift{0.12F, 0.12F};  // In tiles. The light comes from the top left.
    const Rect area = projection.visible().clipped(view.tiles().bounds());
    if (area.empty()) return;
    const float pixels = pixelsPerTile(projection);
    const int pieces = std::clamp(static_cast<int>(pixels / kPixelsPerCurvePiece), 1, 6);
    const Path inTiles = inkOutline(view.map, view.tiles(), area, pieces);
    const Path outline = projected(inTiles, projection);

    drawRock(list, view, outline, projection);
    Path floor = outline;
    floor.fill = view.styling.whitePaper ? kSignWhite : kInkFloorColor;
    list.emplace_back(std::move(floor));
    // A difference also colours the walls that another map has open.
    if (view.coloring.changes) list.emplace_back(washOf(view, area, projection, false));

    list.emplace_back(BeginClip{outline});
    if (view.coloring.tints() && !view.coloring.changes)
        list.emplace_back(washOf(view, area, projection, true));
    if (pixels >= kPixelsForShadow) {
        list.emplace_back(stroked(projected(inTiles, projection, kShadowShift),
                                  {withOpacity(rgb(0x5C4820), 0.2F), 0.3F * projection.scale}));
    }
    if (view.styling.layers.shows(Layer::Grid) && pixels >= kPixelsForInkGrid) {
        const float width = std::max(0.03F * projection.scale, 0.8F / projection.pixelsPerPoint);
        list.emplace_back(stroked(projected(gridLines(view.tiles(), area), projection),
                                  {withOpacity(rgb(0x4A3C22), 0.26F), width}));
    }
    list.emplace_back(EndClip{});
    list.emplace_back(stroked(outline, {kInkColor, inkWallWidth(projection)}));
}

}  // namespace wrn
