#include "app/design/map_gestures.hpp"
#include "app/render/figure_rows.hpp"
#include "app/render/pane_picture.hpp"
#include "app/render/room_marks.hpp"
#include "app/state/figures.hpp"
#include "app/state/flow_actions.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/look_controls.hpp"
#include "app/widgets/parameter_control.hpp"
#include "core/text.hpp"
#include "looks/board_cells.hpp"

namespace wrn {
namespace {

void drawMapTools(const Ui& ui, Box& header) {
    const Box play = header.cutRight(56);
    if (button("map/play", play, "Play")) ui.post([](Workbench& bench) { bench.startPlay(); });
    tooltip(play, "Walk this floor in fog of war, and go on down through the bands (P).");
    header.cutRight(6);
    if (!ui.bench.editsFlow() && generatorOf(ui.bench.settings()).traits.hasRooms && header.width() > 440) {
        const Box box = header.cutRight(96);
        if (button("map/flow", box, "Make a flow")) {
            ui.post(makeFlowFromMap);
            ui.viewer.fit();
        }
        tooltip(box,
                "Turns the rooms and links of this map into a graph to edit. Every seed is then a new layout "
                "of that graph.");
        header.cutRight(10);
    }
    if (!takesPins(ui.bench)) return;
    const std::array<Item, 3> tools{{{"Select",
                                      "Click a room to select it. Drag it or its edge, and it is pinned "
                                      "there for every seed. Drag the wall to pan."},
                                     {"Room", "Drag out a new pinned room."},
                                     {"Rock", "Drag out rock, in which nothing is dug."}}};
    if (const auto picked =
            segments("map/tool", header.cutRight(174), tools, static_cast<size_t>(ui.viewer.tool)))
        ui.viewer.tool = static_cast<MapTool>(*picked);
    header.cutRight(10);
}

/// The flow's diagram says what is wrong, so the map need only stay up.
bool awaitsFlow(const Workbench& bench) {
    const std::optional<Obstacle>& obstacle = bench.scene().panes[0].obstacle;
    return bench.editsFlow() && obstacle && obstacle->ofFlow;
}

void drawMapHeader(const Ui& ui, Box header, void (*drawNotes)(const Ui&, Box&)) {
    header = header.inset(6, 5);
    header.cutLeft(6);
    drawMapTools(ui, header);
    if (drawNotes != nullptr) drawNotes(ui, header);
    const Recipe& recipe = ui.document().recipe;
    const ShownMap* shown = ui.bench.currentMap(0);
    header.cutLeft(
        drawText(header, cat("Floor ", recipe.floor, ", seed ", recipe.seed), {.font = Font::Bold}) + 12);
    std::string note = shown != nullptr ? durationText(shown->seconds) : "stale";
    if (awaitsFlow(ui.bench)) note = ui.bench.scene().panes[0].shown ? "the last good map" : "";
    if (shown != nullptr && shown->map.recipe.seed != recipe.seed)
        note += cat("  ·  rerolled to ", shown->map.recipe.seed);
    if (header.width() > 50)
        drawText(header, note, {shown != nullptr ? ink::kFaint : ink::kWarning, Font::Small});
}

void drawMapFooter(const Ui& ui, Box footer, const MapGesture& gesture, bool inspects) {
    footer = footer.inset(12, 4);
    if (!gesture.refusal.empty()) {
        landmark("map/refusal", footer);
        drawText(footer, sentence(gesture.refusal), {ink::kError, Font::Small});
        return;
    }
    if (const std::optional<Rect>& area = gesture.dragged) {
        drawText(footer, cat(area->width, " × ", area->height, " at ", area->x, ", ", area->y),
                 {ink::kText, Font::Small});
        return;
    }
    const ShownMap* shown = ui.bench.currentMap(0);
    if (shown == nullptr) return;
    if (const auto& hover = ui.viewer.hover; inspects && hover && shown->map.tiles.walkable(hover->tile)) {
        std::vector<Fact> facts = inspect(*shown, hover->tile);
        std::ranges::reverse(facts);  // What a tile holds matters most, and the line may be cut short.
        std::vector<std::string> parts;
        parts.reserve(facts.size());
        for (const Fact& fact : facts) parts.push_back(cat(fact.name, ": ", fact.value));
        drawText(footer, join(parts, "  ·  "), {ink::kFaint, Font::Small});
        return;
    }
    const FigureRows figures(ui.bench.scene(), usualFigures(ui.bench.scene()), footer.width());
    for (const FigureRows::Slot& slot : figures.slots()) {
        if (slot.row > 0) break;
        drawText(slot.boxIn(footer), figureText(*slot.metric, *shown), {ink::kFaint, Font::Small});
        tooltip(slot.boxIn(footer), cat(slot.metric->label, ": ", slot.metric->help));
    }
}

/// What marks the selection. White would be lost on paper, and black in the ink.
struct SelectionColors {
    ImU32 mark;
    ImU32 rim;

    static SelectionColors of(const Workbench& bench) {
        if (bench.document().view.look == Look::Ink) return {packed(rgb(0x1F6FEB)), ink::kWhite};
        return {ink::kWhite, ink::kBlack};
    }
};

void frameSelected(Box box, SelectionColors colors) {
    landmark("map/selected", box);
    frameBox(box.inset(-3), colors.rim, 3, 4);
    frameBox(box.inset(-3), colors.mark, 3, 2);
}

/// The map may be of an earlier version of the flow.
void drawFlowSelection(const Workbench& bench, const Dungeon& map, const Viewport& view) {
    if (!generatorOf(map.settings).traits.flow) return;
    const SelectionColors colors = SelectionColors::of(bench);
    const Selection selection =
        selectionIn(map.settings.design->flowInForce(), bench.diagram().flow(), bench.designer.selection);
    for (const Room& room : map.rooms) {
        if (selection.holds(room)) frameSelected(view.boxOf(room), colors);
    }
    if (selection.flowLink() < 0) return;
    const std::span<const Point> corners = map.corridorOf(map.links[selection.index]);
    Rect extent = Rect::of(corners.front());
    for (const Point corner : corners) extent = extent.joined(Rect::of(corner));
    BitGrid dug(extent.width, extent.height);
    for (size_t i = 1; i < corners.size(); ++i)
        dug.fill(Rect::spanning(corners[i - 1] - extent.corner(), corners[i] - extent.corner()));
    const auto isCorridor = [&](Point tile) {
        return extent.contains(tile) && dug[tile - extent.corner()] && !map.tiles.floor[tile];
    };
    landmark("map/selected", view.boxOf(extent));
    forEachTile(extent, [&](Point tile) {
        for (const Point step : kSteps) {
            if (!isCorridor(tile) || isCorridor(tile + step)) continue;
            Box rim = view.boxOf(Rect::of(tile)).inset(-2);
            fillBox(step.x > 0   ? rim.cutRight(2)
                    : step.x < 0 ? rim.cutLeft(2)
                    : step.y > 0 ? rim.cutBottom(2)
                                 : rim.cutTop(2),
                    colors.mark);
        }
    });
}

void drawMapSelection(const Workbench& bench, const Viewport& view, const MapGesture& gesture) {
    const Selection selection = bench.designer.selection;
    const SelectionColors colors = SelectionColors::of(bench);
    if (gesture.pointed) fillBox(view.boxOf(*gesture.pointed), faded(colors.mark, 0.14F));
    if (const Pin* pin = selection.pinIn(bench.design()); pin != nullptr && takesPins(bench)) {
        frameSelected(view.boxOf(bench.design().boundsOf(*pin)), colors);
    } else if (selection.isOfFlow()) {
        if (const auto& last = bench.scene().panes[0].shown) drawFlowSelection(bench, last->map, view);
    } else if (const ShownMap* shown = bench.currentMap(0)) {
        for (const Room& room : shown->map.rooms) {
            if (selection.holds(room)) frameSelected(view.boxOf(room), colors);
        }
    }
    if (const std::optional<Rect> area = resizableArea(bench)) {
        const Box box = view.boxOf(*area).inset(-3);
        landmark("map/selection", box);
        for (const ImVec2 corner : {box.min, box.point(1, 0), box.point(0, 1), box.max}) {
            fillBox(Box::around(corner, 4.5F), colors.rim, 2);
            fillBox(Box::around(corner, 3.5F), colors.mark, 1);
        }
    }
    if (!gesture.dragged || gesture.refusal.empty()) return;
    fillBox(view.boxOf(*gesture.dragged), faded(ink::kError, 0.35F));
    frameBox(view.boxOf(*gesture.dragged), ink::kError, 0, 2);
}

}  // namespace

void drawDesignMap(const Ui& ui, Box box, void (*drawNotes)(const Ui&, Box& header)) {
    const Region region("panes", box, ink::kBackdrop);
    const Workbench& bench = ui.bench;
    const Scene& scene = bench.scene();
    Box area = box.inset(8);
    area.max.y += 8;  // The gap above the tabs is theirs, as their grip.
    const Box card = area;
    const Box header = area.cutTop(34);
    const Box footer = area.cutBottom(25);
    area = area.inset(1, 0);
    const Look look = ui.document().view.look;
    fillMapCard(card, area, look);
    frameBox(card, ink::kBorder, 6);
    drawMapHeader(ui, header, drawNotes);

    const Box usable = scene.hasBoard() ? area.inset(kBoardMargin) : area.inset(4, 0);
    Camera& camera = ui.viewer.camera;
    camera.update(scene.bounds(), {usable.width(), usable.height()});
    const MapGesture gesture = handleMapMouse(ui, Viewport::of(area, camera.center(), camera.scale()));
    drawMapFooter(ui, footer, gesture, drawNotes != nullptr);

    const Viewport view = Viewport::of(area, camera.center(), camera.scale());
    const PaneScene& pane = scene.panes[0];
    const Clip clip(area);
    if (pane.shown) {
        landmark("map0", view.boxOf(pane.shown->map.tiles.bounds()));
        drawMap(ui.viewer.maps, 0, scene, 0, view, ui.bench.styling(), paletteOf(ui.bench.styling().look));
        if (bench.currentMap(0) == nullptr)
            veilMap(area, look, pane.obstacle && !awaitsFlow(bench) ? 0.7F : 0.35F);
    }
    if (takesPins(bench)) drawPins(bench.design(), view);
    drawMapSelection(bench, view, gesture);
    if (pane.obstacle && !awaitsFlow(bench)) drawBanner(area, pane.obstacle->text, ink::kError);
    if (awaitsFlow(bench) && !pane.shown)
        drawBanner(area, "The map comes once the flow has no faults.", ink::kFaint);
    if (!pane.obstacle && !pane.shown) drawBanner(area, "Generating…", ink::kFaint);
}

}  // namespace wrn
