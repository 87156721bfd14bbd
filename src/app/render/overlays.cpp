#include "app/render/overlays.hpp"

#include "app/render/board_view.hpp"
#include "app/render/icons.hpp"
#include "app/render/room_marks.hpp"
#include "parameters/conditions.hpp"

namespace wrn {
namespace {

/// Below this many points for a tile, marks for each room would only hide the map.
constexpr float kDetailScale = 2;
/// A pane draws no more links, nor signs, than this: more cannot be told apart, and would slow the frame.
constexpr int kMaxMarks = 4000;

float lineWidth(const Viewport& view) {
    return std::clamp(view.scale * 0.18F, 1.3F, 4.F);
}

void drawCenters(const Dungeon& map, const Viewport& view) {
    const Rect visible = view.visible();
    const float radius = std::clamp(view.scale * 0.24F, 1.F, 6.F);
    for (const Room& room : map.rooms) {
        if (!visible.contains(room.anchor)) continue;
        canvas().AddCircleFilled(view.centerOf(room.anchor), radius + 0.8F, faded(ink::kBlack, 0.45F));
        canvas().AddCircleFilled(view.centerOf(room.anchor), radius, ink::kWhite);
    }
}

void drawLinks(const Dungeon& map, const Viewport& view) {
    const Rect visible = view.visible();
    int budget = kMaxMarks;
    for (const Link& link : map.links) {
        const Point from = map.rooms[link.from].anchor;
        const Point to = map.rooms[link.to].anchor;
        if ((visible.contains(from) || visible.contains(to) || map.links.size() < kMaxMarks) &&
            budget-- > 0) {
            drawLink(view, from, to, link.kind);
        }
    }
}

void drawOrigin(const Viewport& view, Point origin) {
    const float radius = std::clamp(view.scale * 0.6F, 5.F, 16.F);
    canvas().AddCircle(view.centerOf(origin), radius, ink::kBlack, 0, 4);
    canvas().AddCircle(view.centerOf(origin), radius, ink::kWhite, 0, 2);
}

/// A cell holds its room and the gap after it, so the cut is drawn half a gap back: down the middle of the
/// wall.
void drawSplit(const Viewport& view, Rect line, int depth, int gap) {
    if (line.grown(1).clipped(view.visible()).empty() || real(line.width + line.height) * view.scale < 24)
        return;
    const ImVec2 back = ImVec2(real(gap), real(gap)) * (view.scale / 2);
    const Box box = view.boxOf(line);
    fillBox(Box{box.min - back, box.max - back}.inset(depth < 2 ? -1.F : -0.5F),
            faded(ink::kAccent, std::max(0.4F, 1 - 0.15F * real(depth))));
}

void drawFindingMarks(const std::vector<Finding>& findings, const Viewport& view) {
    for (const Finding& finding : findings) {
        for (const Rect place : finding.places) {
            if (!place.clipped(view.visible()).empty()) drawFindingMark(finding.kind, view.boxOf(place));
        }
    }
}

void drawReplay(const Dungeon& map, const ReplayFrame& frame, const Viewport& view) {
    for (const Event& event : frame.standing) {
        if (event.kind == Event::Kind::Split) drawSplit(view, event.area, event.a, map.settings.gap);
        const bool isLink = event.kind == Event::Kind::Link || event.kind == Event::Kind::LoopLink;
        if (isLink && frame.wave < 0 && view.scale >= kDetailScale && !map.board) {
            drawLink(view, map.rooms[event.a].anchor, map.rooms[event.b].anchor,
                     event.kind == Event::Kind::Link ? LinkKind::Tree : LinkKind::Loop);
        }
    }
    if (!frame.last) return;
    const Event& last = *frame.last;
    if (last.kind == Event::Kind::Room || last.kind == Event::Kind::Carve)
        frameBox(view.boxOf(last.area).inset(-1), ink::kWhite, 0, 2);
    if (last.kind != Event::Kind::Rejected) return;
    fillBox(view.boxOf(last.area), faded(ink::kError, 0.4F));
    frameBox(view.boxOf(last.area), ink::kError, 0, 2);
    if (const auto other = obstacleTo(map, last.area))
        frameBox(view.boxOf(map.rooms[*other].grown(map.settings.gap)), ink::kWarning);
}

void drawContents(const Dungeon& map, const Viewport& view) {
    const Rect visible = view.visible();
    int budget = view.scale >= kDetailScale ? kMaxMarks : 0;
    for (const Entity& entity : map.entities) {
        if (entity.lock < 0 && visible.contains(entity.at) && budget-- > 0) drawEntity(entity, view);
    }
    for (const Entity& entity : map.entities) {
        if (entity.lock >= 0) drawEntity(entity, view);
    }
}

void drawWalks(const ShownMap& shown, const Viewport& view) {
    drawWalk(view, shown.path, ink::kWhite);
    drawWalk(view, shown.solution, ink::kWhite);
    drawWalk(view, shown.trail, packed(kTrailColor));
}

void drawOverlays(const ShownMap& shown, const Layers& layers, const Viewport& view) {
    const Dungeon& map = shown.map;
    const bool detailed = view.scale >= kDetailScale;
    if (layers.shows(Layer::Partition)) {
        for (const Split& split : map.splits) drawSplit(view, split.line, split.depth, map.settings.gap);
    }
    if (layers.shows(Layer::Links) && detailed) drawLinks(map, view);
    drawWalks(shown, view);
    if (layers.shows(Layer::Centers) && detailed) drawCenters(map, view);
    if (detailed) drawTags(map, view);
    if (layers.shows(Layer::Contents)) drawContents(map, view);
    if (layers.shows(Layer::Ends)) {
        drawBadge(view, map.start, "S");
        drawBadge(view, map.goal, "G");
    }
    if (layers.shows(Layer::Heatmap) && shown.origin != map.start) drawOrigin(view, shown.origin);
}

}  // namespace

void drawFindingMark(FindingKind kind, Box box) {
    // Each kind has a shape of its own as well as a colour.
    if (kind == FindingKind::Breaches) {
        fillBox(box, packed(rgb(0xFF5A4D)));
        frameBox(box, ink::kWhite);
    } else if (kind == FindingKind::Loops) {
        frameBox(box, packed(kLoopColor), 8, 2);
    } else if (kind == FindingKind::Crossings) {
        const Box cross = Box::around(box.center(), std::max(3.F, box.width() * 0.4F));
        for (const float y : {0.F, 1.F})
            canvas().AddLine(cross.point(0, y), cross.point(1, 1 - y), ink::kWhite, 1.8F);
    } else {
        const Box inner = box.inset(std::min(box.width(), box.height()) * 0.25F);
        fillBox(inner, ink::kBlack);
        frameBox(inner, ink::kWarning);
    }
}

void drawBadge(const Viewport& view, Point tile, std::string_view letter) {
    const float radius = std::clamp(view.scale * 0.9F, 6 * view.signZoom, 11 * view.signZoom);
    const ImVec2 center = view.centerOf(tile);
    canvas().AddCircleFilled(center, radius + 1, ink::kBlack);
    canvas().AddCircleFilled(center, radius, ink::kWhite);
    drawText(Box::around(center, 20), letter,
             {ink::kBlack, Font::SmallBold, kMiddle, std::min(1.F, radius / 7)});
}

void drawLink(const Viewport& view, Point from, Point to, LinkKind kind) {
    const ImVec2 a = view.centerOf(from);
    const ImVec2 b = view.centerOf(to);
    const float width = lineWidth(view);
    canvas().AddLine(a, b, faded(ink::kBlack, 0.6F), width + 2);
    if (kind == LinkKind::Loop) {
        drawDashes(a, b, packed(kLoopColor), width + 0.5F, 5);
    } else {
        canvas().AddLine(a, b, ink::kWhite, width);
    }
}

void drawWalk(const Viewport& view, std::span<const Point> walk, ImU32 color) {
    const Rect visible = view.visible();
    const float half = lineWidth(view) / 2;
    // Straight runs are boxes: they meet cleanly at corners, and where the walk turns back on itself.
    for (const auto& [shade, radius] : {std::pair(ink::kBlack, half + 0.8F), std::pair(color, half)}) {
        size_t from = 0;
        for (size_t i = 1; i < walk.size(); ++i) {
            if (i + 1 < walk.size() && walk[i + 1] - walk[i] == walk[i] - walk[i - 1]) continue;
            const Rect run = Rect::spanning(walk[from], walk[i]);
            if (!run.clipped(visible).empty()) fillBox(view.boxOf(run).inset(view.scale / 2 - radius), shade);
            from = i;
        }
    }
}

void drawMap(MapRenderer& renderer, size_t slot, const Scene& scene, size_t pane, const Viewport& view,
             const Palette& palette) {
    const ShownMap& shown = *scene.panes[pane].shown;
    const Layers& layers = scene.layers;
    const Clip clip(view.box);
    Coloring coloring{&palette, layers.coloring(), scene.heatRange(),
                      layers.shows(Layer::Difference) && pane > 0};
    if (shown.replay) {
        coloring.changes = false;
        if (shown.replay->wave >= 0) coloring.mode = Layer::Heatmap;
        if (shown.replay->wave < 0 && coloring.mode == Layer::Heatmap) coloring.mode = Layer::Tiles;
    }
    if (scene.showsCells(pane)) {
        drawBoard(shown, coloring, view);
        if (shown.replay) return;
        drawWalks(shown, view);
        if (layers.shows(Layer::Contents) && when::kFurnished.holds(shown.map.settings))
            drawContents(shown.map, view);
        return;
    }
    renderer.draw(slot, shown.texels, coloring, view, layers.shows(Layer::Grid));
    frameBox(view.boxOf(shown.map.tiles.bounds()), packed(palette.outline, 0.3F));
    if (shown.replay) return drawReplay(shown.map, *shown.replay, view);
    if (layers.shows(Layer::Findings) && scene.panes[pane].findings)
        drawFindingMarks(*scene.panes[pane].findings, view);
    drawOverlays(shown, layers, view);
}

}  // namespace wrn
