#include "app/design/flow_gestures.hpp"
#include "app/render/flow_picture.hpp"
#include "app/state/flow_actions.hpp"
#include "app/state/flow_edits.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "parameters/bundled_flows.hpp"

namespace wrn {
namespace {

constexpr const char* kFlowNameField = "flow/name";
constexpr const char* kFlowPopup = "flow/popup";

struct FlowPaneMemory {
    size_t fault = 0;     ///< The one whose sentence is on show.
    int renaming = -1;    ///< The room whose name is being typed.
    int comingRoom = -1;  ///< The room that the last frame added, to be named.
    ImVec2 popupAt;
    Rect bounds;  ///< Of the diagram in the last frame.
    ImVec2 size;  ///< Of the pane in the last frame.
    bool wholeInView = true;
    Selection selection;  ///< That of the last frame.
};

void drawFlowStarters(const Ui& ui, Box box) {
    std::vector<Item> items;
    for (const BundledFlow& flow : bundledFlows()) items.push_back({cat(flow.label), cat(flow.help)});
    items.push_back({"Two rooms", "Only a start and a goal, to draw your own."});
    items.push_back(
        {"This map", "A room of the flow for each room on the map, with chains and side rooms spelt out."});
    tooltip(box, "Puts another flow in the place of this one. Undo brings this one back.");
    const std::optional<size_t> picked = dropdown("flow/starters", box, items, {.text = "Start from"});
    if (!picked) return;
    if (*picked > bundledFlows().size()) {
        ui.post(makeFlowFromMap);
    } else {
        const Flow flow = *picked < bundledFlows().size() ? bundledFlows()[*picked].flow : blankFlow();
        ui.post([flow](Workbench& bench) { startFromFlow(bench, flow); });
    }
    ui.viewer.fit();
}

void drawFlowHeader(const Ui& ui, Box header) {
    header = header.inset(6, 5);
    header.cutLeft(6);
    header.cutLeft(drawText(header, "Flow", {.font = Font::Bold}) + 8);
    drawFlowStarters(ui, header.cutRight(104));
    header.cutRight(6);
    if (header.width() < 70) return;
    const Box arrange = header.cutRight(70);
    if (button("flow/arrange", arrange, "Arrange")) {
        ui.post(arrangeFlow);
        ui.viewer.diagramCamera.fit();
    }
    tooltip(arrange, "Lays the diagram out afresh. Where a room stands here changes no map.");
    header.cutRight(10);
    // The owner's menu takes a share of its row, and here it may have all that is left.
    if (header.width() > 60) drawListOwner(ui, "flow/owner", header.inset(0, 3), DesignList::Flow, 1);
}

std::string_view flowHint(const FlowGesture& gesture) {
    if (gesture.pending) return "Let go on a room to link it, or on empty space for a new room.";
    if (gesture.onRim) return "Drag to another room to link them.";
    if (gesture.pointed.flowRoom() >= 0)
        return "Drag to move it. Double-click to rename. Right-click for more.";
    if (gesture.pointed.flowLink() >= 0) return "Right-click to make it locked, secret or one-way.";
    return "Double-click adds a room. Drag from its edge to link.";
}

/// The verdict on the flow. Its height is fixed, so that nothing moves as faults come and go.
void drawFlowFooter(const Ui& ui, Box footer, const FlowGesture& gesture, size_t& shown) {
    const std::vector<FlowFault>& faults = ui.bench.diagram().faults();
    const std::optional<Obstacle>& obstacle = ui.bench.scene().panes[0].obstacle;
    std::string text = faults.empty() ? "" : faults[shown].text;
    if (faults.empty() && obstacle && obstacle->ofFlow) text = sentence(obstacle->text) + '.';
    if (lastRefusal().id == kFlowNameField) text = sentence(lastRefusal().message) + '.';
    footer = footer.inset(12, 4);
    if (text.empty()) {
        landmark("flow/sound", footer);
        drawText(footer.cutBottom(18), flowHint(gesture), {ink::kFaint, Font::Small});
        drawText(footer.cutBottom(18), ui.bench.diagram().verdict(), {ink::kGood, Font::Small});
        return;
    }
    if (faults.size() > 1) {
        const Box more = footer.cutRight(58).cutBottom(22);
        if (button("flow/next", more, cat(shown + 1, " of ", faults.size())))
            shown = (shown + 1) % faults.size();
        tooltip(more, "Shows the next fault.");
        footer.cutRight(8);
    }
    landmark("flow/fault/" + text, footer);
    const float height = wrappedHeight(text, footer.width());
    // A long sentence grows upward over the diagram.
    const Box lines = Box(footer).cutBottom(height + 2);
    if (height > footer.height()) fillBox(lines.inset(-8, -3), faded(ink::kBlack, 0.92F), 4);
    drawWrapped(lines, text, ink::kError);
}

/// Fits the diagram again if it has outgrown a view that showed all of it, or has left the view altogether.
/// What is selected elsewhere is brought into view.
Viewport followDiagram(const Ui& ui, Box area, FlowPaneMemory& memory) {
    const std::vector<Point>& places = ui.bench.diagram().places();
    const Rect bounds = boundsOfPlaces(places);
    Camera& camera = ui.viewer.diagramCamera;
    const auto inView = [&] {
        const Viewport view = Viewport::of(area, camera.center(), camera.scale());
        return static_cast<size_t>(std::ranges::count_if(
            places, [&](Point place) { return area.contains(boxOfFlowRoom(view, place).center()); }));
    };
    const bool changed =
        bounds != memory.bounds || area.width() != memory.size.x || area.height() != memory.size.y;
    if (changed && inView() < (memory.wholeInView ? places.size() : 1)) camera.fit();
    const Selection selection = ui.bench.designer.selection;
    if (std::exchange(memory.selection, selection) != selection && selection.isOfFlow() &&
        !memory.wholeInView && !ImGui::IsMouseHoveringRect(area.min, area.max)) {
        const int room = selection.flowRoom();
        const Vec middle = room >= 0 ? Vec{real(places[room].x), real(places[room].y)}
                                     : ui.bench.diagram().curves()[selection.index].at(0.5F);
        if (!changed &&
            !area.contains(screenPointOf(Viewport::of(area, camera.center(), camera.scale()), middle)))
            camera.place(middle, camera.scale());
    }
    camera.update(bounds, {area.width() - 16, area.height() - 8});
    memory.bounds = bounds;
    memory.size = area.size();
    memory.wholeInView = inView() == places.size();
    return Viewport::of(area, camera.center(), camera.scale());
}

Box nameFieldOf(const Viewport& view, Point place) {
    const Box room = boxOfFlowRoom(view, place);
    const ImVec2 size{std::max(120.F, room.width() - 8), kRowHeight};
    return Box::at(room.center() - size * 0.5F, size);
}

/// Returns whether the name is still being typed.
bool typeFlowName(const Ui& ui, const Viewport& view, int room) {
    const Diagram& diagram = ui.bench.diagram();
    return typeInto(kFlowNameField, nameFieldOf(view, diagram.places()[room]),
                    [&](const std::string& text) { postFlowName(ui, room, text); });
}

void drawFlowTooltip(const Diagram& diagram, const Viewport& view, Selection pointed) {
    const int room = pointed.flowRoom();
    if (room < 0) return;
    const Box box = boxOfFlowRoom(view, diagram.places()[room]);
    const std::string& id = diagram.flow().rooms[room].id;
    if (textWidth(id, Font::SmallBold) > box.width() - 6) tooltip(box, id);
}

}  // namespace

void drawFlowPane(const Ui& ui, Box box) {
    constexpr float kPopupWidth = 260;
    const Region region("flow", box, ink::kBackdrop);
    const Diagram& diagram = ui.bench.diagram();
    auto& memory = Gui::current().memory<FlowPaneMemory>();
    if (memory.fault >= diagram.faults().size()) memory.fault = 0;
    if (std::cmp_greater_equal(memory.renaming, diagram.places().size())) memory.renaming = -1;

    Box area{box.min + ImVec2(8, 8), box.max};
    fillBox(area, packed(kDarkPalette[Tile::Wall]), 6);
    frameBox(area, ink::kBorder, 6);
    const Box header = area.cutTop(34);
    const Box footer = area.cutBottom(44);
    area = area.inset(1, 0);

    const Viewport before = followDiagram(ui, area, memory);
    const FlowGesture gesture = handleFlowMouse(
        ui, before, memory.renaming < 0 ? Box() : nameFieldOf(before, diagram.places()[memory.renaming]));
    const Viewport view =
        Viewport::of(area, ui.viewer.diagramCamera.center(), ui.viewer.diagramCamera.scale());
    const int rooms = static_cast<int>(diagram.places().size());
    const int added = std::exchange(memory.comingRoom, gesture.addsRoom ? rooms : -1);
    const int toName = gesture.asksToRename ? gesture.pointed.flowRoom() : added;
    if (toName >= 0 && toName < rooms) {
        memory.renaming = toName;
        lastRefusal() = {};
        startTyping(kFlowNameField, diagram.flow().rooms[memory.renaming].id);
    }
    {
        const Clip clip(area);
        const Selection pointed = gesture.pointed.isOfFlow() ? gesture.pointed : flowPartUnderCursor(ui);
        const FlowFault* fault = diagram.faults().empty() ? nullptr : &diagram.faults()[memory.fault];
        drawDiagram(diagram, view, {ui.bench.designer.selection, pointed, fault});
        if (const int room = gesture.pointed.flowRoom(); room >= 0)
            drawLinkHandles(boxOfFlowRoom(view, diagram.places()[room]), gesture.onRim);
        if (const auto& link = gesture.pending) drawPendingLink(view, link->from, link->to, link->toNewRoom);
        if (memory.renaming >= 0 && !typeFlowName(ui, view, memory.renaming)) memory.renaming = -1;
        drawFlowTooltip(diagram, view, gesture.pointed);
    }
    if (memory.renaming < 0 && lastRefusal().id == kFlowNameField)
        ui.notify({std::exchange(lastRefusal(), {}).message, true});
    drawFlowFooter(ui, footer, gesture, memory.fault);
    drawFlowHeader(ui, header);

    if (gesture.asksForMenu) {
        memory.popupAt = ImGui::GetMousePos() + ImVec2(6, 6);
        ImGui::OpenPopup(kFlowPopup);
    }
    if (!beginPopup(kFlowPopup, memory.popupAt, {0, 0}, kPopupWidth)) return;
    drawFlowPopup(ui);
    ImGui::EndPopup();
}

}  // namespace wrn
