#include "app/design/map_gestures.hpp"
#include "app/render/flow_picture.hpp"
#include "app/render/room_marks.hpp"
#include "app/state/design_text.hpp"
#include "app/state/flow_actions.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// The list scrolls to a selection once, when that is new.
struct ListedSelection {
    Selection last;
};

/// Draws a row of the list, and returns the place for its sign.
ImVec2 drawRoomRow(const Ui& ui, const std::string& id, Selection selection, std::string_view title,
                   std::string_view summary) {
    Box row = nextRow(kRowHeight, 1);
    const Interaction state = interact(id, row);
    const bool selected = ui.bench.designer.selection == selection;
    if (selected && std::exchange(Gui::current().memory<ListedSelection>().last, selection) != selection &&
        !ImGui::IsItemHovered() &&
        (row.min.y < canvas().GetClipRectMin().y || row.max.y > canvas().GetClipRectMax().y))
        ImGui::SetScrollHereY();
    if (selected || state.hovered) fillBox(row, selected ? ink::kFill : ink::kControl, kRounding);
    if (state.clicked) postSelection(ui, selection);
    const ImVec2 sign = row.cutLeft(22).point(0.55F, 0.5F);
    row.cutRight(8);
    row.cutLeft(drawText(row, title) + 6);
    if (row.width() > 24) drawText(row, summary, {selected ? ink::kText : ink::kFaint, Font::Small, kRight});
    return sign;
}

void drawListHeading(const Ui& ui, const char* title, const std::string& id, DesignList list) {
    const Box row = nextRow(18, 3);
    drawText(row, title, {ink::kFaint, Font::SmallBold});
    drawListOwner(ui, id, row, list);
}

void drawAddRoom(const Ui& ui, Box box) {
    std::vector<Item> items;
    for (const RoomTemplate& kind : roomTemplates()) items.push_back({cat(kind.label), cat(kind.help)});
    tooltip(box, "A special room is one that every map has, wherever its seed puts it.");
    if (const auto picked = dropdown("rooms/add", box, items, {.text = "+ Add room", .color = ink::kAccent}))
        ui.post([room = roomTemplates()[*picked].room](Workbench& bench) { addAndSelectRoom(bench, room); });
}

void drawOrdinaryRow(const Ui& ui) {
    nextRow(2, 0);
    const auto shapes = static_cast<long long>(ui.bench.design().drawnShapes.size());
    canvas().AddCircle(drawRoomRow(ui, "ordinary", {}, "Ordinary rooms", shapes > 0 ? cat(shapes) : ""), 4,
                       ink::kFaint, 0, 1.3F);
}

void drawFlowRoomList(const Ui& ui, Box box) {
    const Box add = box.cutBottom(kRowHeight);
    tooltip(add, "Adds a room to the flow, linked to the selected one.");
    if (linkButton("flow/add", add.inset(6, 0), "+ Add room")) ui.post(addFlowRoomBeside);
    box.cutBottom(4);
    const Column column("room list", box);
    const Flow& flow = ui.bench.diagram().flow();
    for (int i = 0; std::cmp_less(i, flow.rooms.size()); ++i) {
        const ImVec2 sign = drawRoomRow(ui, cat("flow/listed", i), Selection::ofFlowRoom(i), flow.rooms[i].id,
                                        flowRoomSummary(flow, i));
        canvas().AddCircleFilled(sign, 4.5F, flowRoomColor(flow, i));
    }
    drawOrdinaryRow(ui);
}

void drawRoomList(const Ui& ui, Box box) {
    if (ui.bench.editsFlow()) return drawFlowRoomList(ui, box);
    const Design& design = ui.bench.design();
    drawAddRoom(ui, box.cutBottom(kRowHeight));
    box.cutBottom(4);
    const Column column("room list", box);

    drawListHeading(ui, "SPECIAL", "rooms/owner", DesignList::SpecialRooms);
    for (size_t i = 0; i < design.specialRooms.size(); ++i) {
        const SpecialRoom& room = design.specialRooms[i];
        const ImVec2 sign = drawRoomRow(ui, cat("special", i), {Selection::Kind::Special, i}, room.tag,
                                        roomSummary(design, room));
        canvas().AddCircleFilled(sign, 4.5F, tagColor(design, room.tag));
    }
    if (design.specialRooms.empty()) paragraph("None yet. Add a shop, a treasury or a boss room below.");

    if (!design.pins.empty() || bandOwns(ui.document().recipe, DesignList::Pins)) {
        nextRow(2, 0);
        drawListHeading(ui, "PINS", "pins/owner", DesignList::Pins);
    }
    for (size_t i = 0; i < design.pins.size(); ++i) {
        const Pin& pin = design.pins[i];
        const ImVec2 sign = drawRoomRow(ui, cat("pin", i), {Selection::Kind::Pin, i}, pinTitle(pin, i),
                                        cat(pin.area.x, ", ", pin.area.y));
        pin.rock ? drawHatched(Box::around(sign, 5), ink::kFaint)
                 : drawPinHead(sign, tagColor(design, pin.tag));
    }

    drawOrdinaryRow(ui);
}

/// Why the selected rooms do nothing on this floor, or empty.
std::string whyIdle(const Workbench& bench) {
    const GeneratorInfo& generator = generatorOf(bench.settings());
    const Selection::Kind kind = bench.designer.selection.kind;
    if (kind == Selection::Kind::Pin && !takesPins(bench))
        return cat("Pins have no effect with the ", generator.label, " generator");
    if (kind == Selection::Kind::Special && !generator.traits.sized)
        return cat("Special rooms have no effect with the ", generator.label, " generator");
    if (bench.editsFlow() && !bench.design().specialRooms.empty())
        return "A flow has only the rooms that you draw, and no special rooms";
    return "";
}

void drawRoomsHint(const Ui& ui, Box box, std::string_view hint) {
    const std::string idle = whyIdle(ui.bench);
    drawText(box, idle.empty() ? hint : idle,
             {idle.empty() ? ink::kFaint : ink::kWarning, Font::Small, kRight});
}

}  // namespace

void drawRoomsTab(const Ui& ui, Box tools, Box body) {
    constexpr float kLeastPainterWidth = 180;
    constexpr float kLeastWidthWithStatistics = 440;
    const bool wide = body.width() > 1100;
    const float gap = wide ? 24 : 16;
    const auto cutColumn = [&](float width) {
        const Box column = body.cutLeft(width);
        fillBox(Box(body).cutLeft(gap / 2).cutRight(1), ink::kBorder);
        body.cutLeft(gap);
        return column;
    };
    body = body.inset(0, 2);
    drawRoomList(ui, cutColumn(std::min(wide ? 200.F : 178.F, std::floor(body.width() * 0.45F))));
    const float propertiesWidth = wide ? 256 : 236;
    if (body.width() - propertiesWidth - gap < kLeastPainterWidth) {
        drawRoomProperties(ui, body);
        return drawRoomsHint(ui, tools, "Widen the window to paint shapes.");
    }
    drawRoomProperties(ui, cutColumn(propertiesWidth));

    const DrawingFault* fault = ui.bench.designer.fault();
    if (body.width() > kLeastWidthWithStatistics) {
        drawRoomStatistics(ui, body.cutRight(std::floor(std::clamp(body.width() - 370, 160.F, 280.F))));
        fillBox(body.cutRight(gap).cutLeft(gap / 2).cutRight(1), ink::kBorder);
    } else if (fault != nullptr) {
        // The column that would say what is wrong with the draft has no room.
        drawText(tools, sentence(fault->message), {ink::kError, Font::Small, kRight});
        tooltip(tools, sentence(fault->message));
        return drawShapePainter(ui, body);
    }
    drawRoomsHint(ui, tools,
                  takesPins(ui.bench) ? "Drag a room on the map to pin it. Space rerolls the rest." : "");
    drawShapePainter(ui, body);
}

}  // namespace wrn
