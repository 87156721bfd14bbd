#include "app/design/flow_gestures.hpp"

#include "app/render/flow_picture.hpp"
#include "app/state/flow_actions.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

constexpr float kRimReach = 7;    // Points outside a room, or beside a link, that still count as on it.
constexpr float kClickSlack = 4;  // Points. A hand that clicks moves less than this.

/// The press that goes on, or else the last one.
struct FlowPress {
    Selection target;
    bool onRim = false;
    ImVec2 at;
    Vec grip;  ///< From the cursor to the middle of the room that it holds.
    bool moved = false;
    bool isSecondClick = false;
};

float pointsBetween(ImVec2 a, ImVec2 b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

Vec placeUnder(const Viewport& view, ImVec2 point) {
    return {(point.x - view.origin.x) / view.scale, (point.y - view.origin.y) / view.scale};
}

Point nearestStep(Vec place) {
    return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
}

/// Rooms lie over links, and later rooms over earlier ones.
Selection partUnder(const Diagram& diagram, const Viewport& view, ImVec2 point) {
    for (const float reach : {0.F, std::min(kRimReach, 0.6F * view.scale)}) {
        for (auto room = static_cast<int>(diagram.places().size()); room-- > 0;) {
            if (boxOfFlowRoom(view, diagram.places()[room]).inset(-reach).contains(point))
                return Selection::ofFlowRoom(room);
        }
    }
    Selection found;
    float nearest = kRimReach;
    for (size_t link = 0; link < diagram.curves().size(); ++link) {
        const float distance = diagram.curves()[link].distanceTo(placeUnder(view, point)) * view.scale;
        if (distance > nearest) continue;
        nearest = distance;
        found = Selection::ofFlowLink(static_cast<int>(link));
    }
    return found;
}

bool isOnRim(Box room, ImVec2 point) {
    return !room.inset(std::min(5.F, room.height() / 6)).contains(point);
}

void markFlowParts(const Diagram& diagram, const Viewport& view, Selection selection) {
    if (!Gui::current().landmarks) return;
    const Clip clip(view.box);
    if (selection.isOfFlow())
        landmark(cat("flow/selected/", selection.flowRoom() >= 0 ? "room" : "link", selection.index),
                 view.box);
    const auto mark = [&](const std::string& name, Box box) {
        landmark(name, box, view.box.contains(box.center()));
    };
    for (size_t i = 0; i < diagram.places().size(); ++i)
        mark(cat("flow/room", i), boxOfFlowRoom(view, diagram.places()[i]));
    for (size_t i = 0; i < diagram.curves().size(); ++i)
        mark(cat("flow/link", i),
             Box::around(screenPointOf(view, diagram.curves()[i].at(0.5F)), kClickSlack));
}

/// A link is drawn to the room under the cursor, or to a new one where there is space for it.
void dragLink(const Ui& ui, int from, Vec cursor, bool released, FlowGesture& gesture) {
    const std::vector<Point>& places = ui.bench.diagram().places();
    const int to = gesture.pointed.flowRoom();
    if (to == from) return;
    const Point place = to >= 0 ? places[to] : freePlaceNear(nearestStep(cursor), places);
    gesture.pointed = {};
    gesture.pending = {places[from], place, to < 0};
    if (!released) return;
    ui.post([from, to, place](Workbench& bench) {
        to >= 0 ? linkAndSelect(bench, from, to) : addFlowRoomAt(bench, place, from);
    });
}

FlowPress beginPress(const FlowPress& last, const FlowGesture& gesture, const Diagram& diagram, Vec cursor) {
    const ImVec2 mouse = ImGui::GetMousePos();
    FlowPress press{gesture.pointed, gesture.onRim, mouse, {}};
    press.isSecondClick = Gui::current().repeatedClick && !last.moved && !last.isSecondClick &&
                          pointsBetween(last.at, mouse) <= 2 * kClickSlack;
    if (const int room = press.target.flowRoom(); room >= 0)
        press.grip = {real(diagram.places()[room].x) - cursor.x, real(diagram.places()[room].y) - cursor.y};
    return press;
}

}  // namespace

FlowGesture handleFlowMouse(const Ui& ui, const Viewport& view, Box covered) {
    const Diagram& diagram = ui.bench.diagram();
    const ImGuiIO& io = ImGui::GetIO();
    Camera& camera = ui.viewer.diagramCamera;
    markFlowParts(diagram, view, ui.bench.designer.selection);
    const Interaction state =
        covered.contains(io.MousePos) ? Interaction() : interact("flow/canvas", view.box);
    ui.viewer.pointsAtDiagram = state.hovered;
    FlowGesture gesture;
    if (!ImGui::IsMousePosValid() || (!state.hovered && !state.held && !state.released)) return gesture;

    const bool inside = view.box.contains(io.MousePos);
    const Vec cursor = placeUnder(view, {std::clamp(io.MousePos.x, view.box.min.x, view.box.max.x),
                                         std::clamp(io.MousePos.y, view.box.min.y, view.box.max.y)});
    if (inside) gesture.pointed = partUnder(diagram, view, io.MousePos);
    if (const int room = gesture.pointed.flowRoom(); room >= 0)
        gesture.onRim = isOnRim(boxOfFlowRoom(view, diagram.places()[room]), io.MousePos);
    if (!state.held && !state.released) {
        const ImVec2 offset = io.MousePos - view.box.center();
        if (io.MouseWheel != 0) camera.zoom(std::pow(1.25F, io.MouseWheel), {offset.x, offset.y});
        const auto held = [&](int button) { return io.MouseDown[button] && !ImGui::IsMouseClicked(button); };
        if (held(1) || held(2)) camera.pan({io.MouseDelta.x, io.MouseDelta.y});
        if (gesture.onRim) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        gesture.asksForMenu = gesture.pointed.isOfFlow() && ImGui::IsMouseReleased(1) &&
                              io.MouseDragMaxDistanceSqr[1] <= kClickSlack * kClickSlack;
        if (gesture.asksForMenu) postSelection(ui, gesture.pointed);
        return gesture;
    }

    auto& press = Gui::current().memory<FlowPress>();
    if (state.pressed) {
        press = beginPress(press, gesture, diagram, cursor);
        if (press.target.isOfFlow()) postSelection(ui, press.target);
        return gesture;
    }
    press.moved = press.moved || pointsBetween(press.at, io.MousePos) > kClickSlack;
    const int room = press.target.flowRoomIn(ui.bench.design()) != nullptr ? press.target.flowRoom() : -1;
    if (!press.moved) {
        gesture.asksToRename = state.released && press.isSecondClick && room >= 0;
        gesture.asksForMenu = state.released && press.isSecondClick && press.target.flowLink() >= 0;
        if (!state.released || press.target.isOfFlow()) return gesture;
        if (!press.isSecondClick) {
            postSelection(ui, {});
            return gesture;
        }
        ui.post([place = nearestStep(cursor)](Workbench& bench) { addFlowRoomAt(bench, place); });
        gesture.addsRoom = true;
    } else if (room < 0) {
        camera.pan({io.MouseDelta.x, io.MouseDelta.y});
        gesture.pointed = {};
    } else if (press.onRim) {
        if (inside) dragLink(ui, room, cursor, state.released, gesture);
    } else {
        gesture.pointed = {};
        const Point place = nearestStep({cursor.x + press.grip.x, cursor.y + press.grip.y});
        ui.post([room, place](Workbench& bench) { moveFlowRoom(bench, room, place); });
    }
    camera.hold();
    gesture.onRim = false;
    return gesture;
}

}  // namespace wrn
