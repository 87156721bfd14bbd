#include "looks/overlays.hpp"

#include "looks/ink.hpp"
#include "looks/ink_signs.hpp"
#include "looks/room_labels.hpp"
#include "looks/signs.hpp"
#include "looks/stone.hpp"

namespace wrn {
namespace {

/// Below this many points for a tile, marks for each room would only hide the map.
constexpr float kScaleForRoomMarks = 2;

float overlayWidth(const Projection& projection) {
    return std::clamp(projection.scale * 0.18F, 1.3F, 4 * std::max(1.F, projection.signZoom));
}

Path lineOf(Vec from, Vec to, Pen pen) {
    return {.points = {from, to}, .ends = {2}, .pen = pen};
}

Path dashesOf(Vec from, Vec to, Pen pen, float dash) {
    constexpr int kMostPieces = 400;
    const int pieces = std::clamp(static_cast<int>(lengthOf(to - from) / dash), 1, kMostPieces) | 1;
    const Vec piece = (to - from) * (1 / real(pieces));
    Path path{.pen = pen};
    for (int i = 0; i < pieces; i += 2) path.addLine(from + piece * real(i), from + piece * real(i + 1));
    return path;
}

void drawLink(DisplayList& list, Look look, const Projection& projection, Point from, Point to,
              LinkKind kind) {
    const Vec a = projection.centerOf(from);
    const Vec b = projection.centerOf(to);
    const float width = overlayWidth(projection);
    list.emplace_back(lineOf(a, b, {withOpacity(kSignBlack, 0.6F), width + 2}));
    list.emplace_back(kind == LinkKind::Loop
                          ? dashesOf(a, b, {kLoopColor, width + 0.5F}, std::max(5.F, 2.2F * width))
                          : lineOf(a, b, {routeColorIn(look), width}));
}

void drawLinks(DisplayList& list, const MapView& view, const Projection& projection) {
    const Dungeon& map = view.map;
    const Rect visible = projection.visible();
    int budget = projection.mostMarks;
    for (const Link& link : map.links) {
        const Point from = map.rooms[link.from].anchor;
        const Point to = map.rooms[link.to].anchor;
        const bool wanted =
            visible.contains(from) || visible.contains(to) || std::ssize(map.links) < projection.mostMarks;
        if (wanted && budget-- > 0) drawLink(list, view.styling.look, projection, from, to, link.kind);
    }
}

void drawCenters(DisplayList& list, const Dungeon& map, const Projection& projection) {
    const Rect visible = projection.visible();
    const float radius = std::clamp(projection.scale * 0.24F, 1.F, 6 * std::max(1.F, projection.signZoom));
    for (const Room& room : map.rooms) {
        if (!visible.contains(room.anchor)) continue;
        list.emplace_back(
            Disc{projection.centerOf(room.anchor), radius + 0.8F, withOpacity(kSignBlack, 0.45F)});
        list.emplace_back(Disc{projection.centerOf(room.anchor), radius, kSignWhite});
    }
}

void drawOrigin(DisplayList& list, const Projection& projection, Point origin) {
    const float radius = std::clamp(projection.scale * 0.6F, 5.F, 16.F);
    for (const Pen pen : {Pen{kSignBlack, 4}, Pen{kSignWhite, 2}})
        list.emplace_back(Disc{projection.centerOf(origin), radius, kNoColor, pen});
}

/// A cell holds its room and the gap after it, so the cut is drawn half a gap back: down the middle of the
/// wall.
void drawSplit(DisplayList& list, const Projection& projection, Rect line, int depth, int gap) {
    constexpr float kShortestPoints = 24;
    if (!line.grown(1).overlaps(projection.visible()) ||
        real(line.width + line.height) * projection.scale < kShortestPoints)
        return;
    const Vec back = vecOf({gap, gap}) * (projection.scale / 2);
    const Bounds bounds = projection.boundsOf(line);
    list.emplace_back(Plate{Bounds{bounds.min - back, bounds.max - back}.inset(depth < 2 ? -1.F : -0.5F),
                            withOpacity(kAccentColor, std::max(0.4F, 1 - 0.15F * real(depth)))});
}

void drawWalk(DisplayList& list, const Projection& projection, std::span<const Point> walk, Color color) {
    const Rect visible = projection.visible();
    const float half = overlayWidth(projection) / 2;
    // Straight runs are boxes: they meet cleanly at corners, and where the walk turns back on itself.
    for (const auto& [shade, radius] : {std::pair(kSignBlack, half + 0.8F), std::pair(color, half)}) {
        size_t from = 0;
        for (size_t i = 1; i < walk.size(); ++i) {
            if (i + 1 < walk.size() && walk[i + 1] - walk[i] == walk[i] - walk[i - 1]) continue;
            const Rect run = Rect::spanning(walk[from], walk[i]);
            if (run.overlaps(visible))
                list.emplace_back(
                    Plate{projection.boundsOf(run).inset(projection.scale / 2 - radius), shade});
            from = i;
        }
    }
}

void drawReplayMarks(DisplayList& list, const MapView& view, const Projection& projection) {
    const Dungeon& map = view.map;
    const ReplayFrame& frame = *view.replay;
    for (const Event& event : frame.standing) {
        if (event.kind == Event::Kind::Split)
            drawSplit(list, projection, event.area, event.a, map.settings.gap);
        const bool isLink = event.kind == Event::Kind::Link || event.kind == Event::Kind::LoopLink;
        if (isLink && frame.wave < 0 && projection.scale >= kScaleForRoomMarks && !map.board) {
            drawLink(list, view.styling.look, projection, map.rooms[event.a].anchor,
                     map.rooms[event.b].anchor,
                     event.kind == Event::Kind::Link ? LinkKind::Tree : LinkKind::Loop);
        }
    }
    if (!frame.last) return;
    const Event& last = *frame.last;
    const Bounds bounds = projection.boundsOf(last.area);
    if (last.kind == Event::Kind::Room || last.kind == Event::Kind::Carve)
        list.emplace_back(Plate{
            bounds.inset(-0.5F), kNoColor, {view.styling.look == Look::Ink ? kRedInkColor : kSignWhite, 2}});
    if (last.kind != Event::Kind::Rejected) return;
    list.emplace_back(Plate{bounds.inset(0.5F), withOpacity(kErrorColor, 0.4F), {kErrorColor, 2}});
    if (const auto other = obstacleTo(map, last.area)) {
        const Bounds kept = projection.boundsOf(map.rooms[*other].grown(map.settings.gap));
        list.emplace_back(Plate{kept.inset(0.5F), kNoColor, {kWarningColor}});
    }
}

void drawFindingMarks(DisplayList& list, std::span<const Finding> findings, const Projection& projection) {
    for (const Finding& finding : findings) {
        for (const Rect place : finding.tiles.empty() ? finding.places : finding.tiles) {
            if (place.overlaps(projection.visible()))
                drawFindingMark(list, finding.kind, projection.boundsOf(place));
        }
    }
}

/// Doors, contents and stairs, unless they are part of the ground.
void drawThings(DisplayList& list, const MapView& view, const Projection& projection) {
    if (view.styling.look == Look::Ink) return drawInkSigns(list, view, projection);
    if (view.styling.look == Look::Stone && showsSprites(projection)) return;
    if (view.shows(Layer::Contents)) drawContents(list, view.map, projection);
    if (view.shows(Layer::Ends)) {
        drawBadge(list, projection, view.map.start, "S");
        drawBadge(list, projection, view.map.goal, "G");
    }
}

}  // namespace

void drawFindingMark(DisplayList& list, FindingKind kind, Bounds bounds) {
    if (kind == FindingKind::Breaches) {
        list.emplace_back(Plate{bounds.inset(0.5F), rgb(0xFF5A4D), {kSignWhite}});
    } else if (kind == FindingKind::Unreachable) {
        list.emplace_back(Plate{bounds, kCutOffColor});
    } else if (kind == FindingKind::DiagonalGaps) {
        const float radius = std::max(2.F, bounds.width() * 0.3F);
        for (const Pen pen : {Pen{withOpacity(kSignBlack, 0.6F), 3}, Pen{kWarningColor, 1.4F}})
            list.emplace_back(Disc{bounds.center(), radius, kNoColor, pen});
    } else if (kind == FindingKind::Loops) {
        list.emplace_back(Plate{bounds.inset(0.5F), kNoColor, {kLoopColor, 2}, 8});
    } else if (kind == FindingKind::Crossings) {
        const Bounds cross = Bounds::around(bounds.center(), std::max(3.F, bounds.width() * 0.4F));
        for (const Pen pen : {Pen{withOpacity(kSignBlack, 0.6F), 3.6F}, Pen{kSignWhite, 1.8F}}) {
            for (const float y : {0.F, 1.F})
                list.emplace_back(lineOf(cross.point(0, y), cross.point(1, 1 - y), pen));
        }
    } else {
        const Bounds inner = bounds.inset(std::min(bounds.width(), bounds.height()) * 0.25F + 0.5F);
        list.emplace_back(Plate{inner, kSignBlack, {kWarningColor}});
    }
}

void drawWalks(DisplayList& list, const MapView& view, const Projection& projection) {
    drawWalk(list, projection, view.annotations.path, routeColorIn(view.styling.look));
    drawWalk(list, projection, view.annotations.solution, routeColorIn(view.styling.look));
    drawWalk(list, projection, view.annotations.trail, kTrailColor);
}

void drawContents(DisplayList& list, const Dungeon& map, const Projection& projection) {
    const Rect visible = projection.visible();
    int budget = projection.scale >= kScaleForRoomMarks ? projection.mostMarks : 0;
    for (const Entity& entity : map.entities) {
        if (entity.lock < 0 && visible.contains(entity.at) && budget-- > 0)
            drawSign(list, entity, projection);
    }
    for (const Entity& entity : map.entities) {
        if (entity.lock >= 0) drawSign(list, entity, projection);
    }
}

void drawMarks(DisplayList& list, const MapView& view, const Projection& projection) {
    const Dungeon& map = view.map;
    if (view.replay != nullptr) {
        drawThings(list, view, projection);
        return drawReplayMarks(list, view, projection);
    }
    const bool roomMarks = projection.scale >= kScaleForRoomMarks;
    if (view.shows(Layer::Findings)) drawFindingMarks(list, view.findings, projection);
    if (view.shows(Layer::Partition)) {
        for (const Split& split : map.splits)
            drawSplit(list, projection, split.line, split.depth, map.settings.gap);
    }
    if (view.shows(Layer::Links) && roomMarks) drawLinks(list, view, projection);
    drawWalks(list, view, projection);
    if (view.shows(Layer::Centers) && roomMarks) drawCenters(list, map, projection);
    if (view.shows(Layer::Tags) && roomMarks) drawTags(list, view, projection);
    if (view.shows(Layer::Numbers)) drawNumbers(list, view, projection);
    drawThings(list, view, projection);
    if (view.shows(Layer::Heatmap) && view.annotations.origin != map.start)
        drawOrigin(list, projection, view.annotations.origin);
}

}  // namespace wrn
