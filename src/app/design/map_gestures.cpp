#include "app/design/map_gestures.hpp"

#include "app/state/flow_actions.hpp"
#include "app/state/pin_drag.hpp"

namespace wrn {
namespace {

/// The drag that goes on. Without one, a drag pans.
struct DragMemory {
    std::optional<PinDrag> drag;
    std::optional<Point> tile;  ///< The last one that the drag was applied at.
    std::string refusal;
};

/// A room or a pin on the map.
struct MapTarget {
    Selection selection;
    Rect area;
    RoomId room = -1;  ///< Only if it is not pinned.
};

/// The map may be of an earlier version of the flow, if that is unfinished.
Selection flowPartOnMap(const Workbench& bench, Point tile) {
    const ShownMap* shown = bench.scene().panes[0].shown.get();
    if (shown == nullptr || !bench.editsFlow()) return {};
    return selectionIn(bench.diagram().flow(), shown->map.settings.design->flowInForce(),
                       flowPartAt(shown->map, tile));
}

std::optional<MapTarget> targetAt(const Workbench& bench, Point tile) {
    if (const Selection part = flowPartOnMap(bench, tile); part.isOfFlow()) {
        const std::vector<Room>& rooms = bench.scene().panes[0].shown->map.rooms;
        const auto room =
            std::ranges::find_if(rooms, [tile](const Room& other) { return other.contains(tile); });
        return MapTarget{part, room != rooms.end() ? room->bounds() : Rect::of(tile)};
    }
    const Design& design = bench.design();
    for (size_t i = design.pins.size(); takesPins(bench) && i-- > 0;) {
        const Rect area = design.boundsOf(design.pins[i]);
        if (area.contains(tile)) return MapTarget{{Selection::Kind::Pin, i}, area};
    }
    const ShownMap* shown = bench.currentMap(0);
    for (size_t i = 0; shown != nullptr && i < shown->map.rooms.size(); ++i) {
        const Room& room = shown->map.rooms[i];
        if (room.contains(tile)) return MapTarget{Selection::of(room), room.bounds(), static_cast<RoomId>(i)};
    }
    return std::nullopt;
}

/// The edges of `box` that the cursor is on, as `PinDrag::edges` has them.
Point edgesUnderCursor(Box box) {
    constexpr float kOutside = 6;
    const ImVec2 mouse = ImGui::GetMousePos();
    if (!box.inset(-kOutside).contains(mouse)) return {};
    const float inside = std::min(3.F, std::min(box.width(), box.height()) / 4);
    const auto edge = [inside](float at, float low, float high) {
        return at < low + inside ? -1 : int{at > high - inside};
    };
    return {edge(mouse.x, box.min.x, box.max.x), edge(mouse.y, box.min.y, box.max.y)};
}

ImGuiMouseCursor resizeCursor(Point edges) {
    if (edges.x == 0) return ImGuiMouseCursor_ResizeNS;
    if (edges.y == 0) return ImGuiMouseCursor_ResizeEW;
    return edges.x == edges.y ? ImGuiMouseCursor_ResizeNWSE : ImGuiMouseCursor_ResizeNESW;
}

std::optional<PinDrag> beginDrag(const Ui& ui, Point tile, const std::optional<MapTarget>& target,
                                 Point edges) {
    if (!takesPins(ui.bench)) return std::nullopt;
    PinDrag drag{PinDrag::Kind::Move, ui.document().recipe, tile};
    if (ui.viewer.tool != MapTool::Select) {
        drag.kind = ui.viewer.tool == MapTool::Rock ? PinDrag::Kind::NewRock : PinDrag::Kind::NewRoom;
        return drag;
    }
    if (!target) return std::nullopt;
    if (edges != Point{}) drag.kind = PinDrag::Kind::Resize;
    drag.selection = target->selection;
    drag.area = target->area;
    drag.edges = edges;
    drag.room = target->room;
    if (target->room >= 0) drag.map = ui.bench.scene().panes[0].shown;
    return drag;
}

void followDrag(const Ui& ui, DragMemory& memory, const PinDrag& drag, Point tile) {
    memory.tile = tile;
    try {
        ui.post([outcome = drag.outcomeAt(tile)](Workbench& bench) {
            editAndReport(bench, [&](Document& document) {
                document.recipe = outcome.recipe;
                return outcome.news;
            });
            selectRooms(bench, outcome.selection);
        });
        memory.refusal.clear();
    } catch (const BadInput& error) {
        memory.refusal = error.what();
    }
}

/// A drag that ends where its pin cannot lie is taken back whole.
void endDrag(const Ui& ui, const DragMemory& memory, const PinDrag& drag) {
    if (memory.refusal.empty()) {
        ui.viewer.tool = MapTool::Select;
        return;
    }
    ui.post([recipe = drag.before, selection = drag.selection, refusal = memory.refusal](Workbench& bench) {
        bench.edit([recipe](Document& document) { document.recipe = recipe; });
        selectRooms(bench, selection);
        bench.notice = {refusal, true};
    });
}

}  // namespace

Selection flowPartUnderCursor(const Ui& ui) {
    return ui.viewer.hover ? flowPartOnMap(ui.bench, ui.viewer.hover->tile) : Selection{};
}

bool takesPins(const Workbench& bench) {
    return generatorOf(bench.settings()).traits.scattered;
}

std::optional<Rect> resizableArea(const Workbench& bench) {
    if (!takesPins(bench)) return std::nullopt;
    const Design& design = bench.design();
    if (const Pin* pin = bench.designer.selection.pinIn(design)) {
        const int shape = pin->rock ? -1 : design.findShape(pin->shape);
        return isResizable(shape < 0 ? nullptr : &design.shapes[shape]) ? std::optional(design.boundsOf(*pin))
                                                                        : std::nullopt;
    }
    const Room* room = selectedRoom(bench);
    if (room == nullptr || !isResizable(bench.currentMap(0)->map.shapeOf(*room))) return std::nullopt;
    return room->bounds();
}

MapGesture handleMapMouse(const Ui& ui, const Viewport& view) {
    const Workbench& bench = ui.bench;
    const ImGuiIO& io = ImGui::GetIO();
    const Interaction state = interact("pane0", view.box);
    auto& memory = Gui::current().memory<DragMemory>();
    const Point tile = view.tileAt(io.MousePos);
    const bool selecting = ui.viewer.tool == MapTool::Select || !takesPins(bench);
    MapGesture gesture;

    ui.viewer.hover.reset();
    std::optional<MapTarget> target;
    Point edges;
    if (state.hovered) {
        const ImVec2 offset = io.MousePos - view.box.center();
        if (io.MouseWheel != 0) ui.viewer.camera.zoom(std::pow(1.25F, io.MouseWheel), {offset.x, offset.y});
        if (bench.scene().bounds().contains(tile)) ui.viewer.hover = Hover{0, tile};
    }
    if (state.hovered && selecting && !state.dragged) {
        const std::optional<Rect> handled = resizableArea(bench);
        if (handled) edges = edgesUnderCursor(view.boxOf(*handled));
        target = targetAt(bench, handled && edges != Point{} ? handled->corner() : tile);
        if (target) gesture.pointed = target->area;
        if (edges != Point{}) ImGui::SetMouseCursor(resizeCursor(edges));
    }

    if (state.pressed) {
        memory = {beginDrag(ui, tile, target, edges), std::nullopt, ""};
        if (target) postSelection(ui, target->selection);
    }
    if (state.clicked && !state.dragged && selecting && !target) postSelection(ui, {});

    const bool pansByOtherButton = state.hovered && !state.held && (io.MouseDown[1] || io.MouseDown[2]);
    if (pansByOtherButton || (state.dragged && !state.pressed && !memory.drag))
        ui.viewer.camera.pan({io.MouseDelta.x, io.MouseDelta.y});
    if (!memory.drag || !state.dragged) return gesture;

    const PinDrag drag = *memory.drag;
    if (ImGui::IsMousePosValid() && memory.tile != tile) followDrag(ui, memory, drag, tile);
    if (drag.kind == PinDrag::Kind::Resize) ImGui::SetMouseCursor(resizeCursor(drag.edges));
    gesture.dragged = drag.areaAt(memory.tile.value_or(drag.grabbed));
    gesture.refusal = memory.refusal;
    if (state.released) {
        endDrag(ui, memory, drag);
        memory = {};
    }
    return gesture;
}

}  // namespace wrn
