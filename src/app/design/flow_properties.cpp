#include "app/design/design.hpp"
#include "app/state/design_text.hpp"
#include "app/state/flow_actions.hpp"
#include "app/state/flow_edits.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void postFlowChange(const Ui& ui, std::function<void(Flow&)> change) {
    ui.post([change = std::move(change)](Workbench& bench) { changeFlow(bench, change); });
}

void postFlowRoom(const Ui& ui, int index, const FlowRoom& room) {
    if (room == ui.bench.diagram().flow().rooms[index]) return;
    postFlowChange(ui, [index, room](Flow& flow) {
        if (std::cmp_less(index, flow.rooms.size()) && flow.rooms[index].id == room.id)
            flow.rooms[index] = room;
    });
}

std::vector<Item> keyItems(const Flow& flow) {
    std::vector<Item> items;
    for (int key = 0; key < kFlowKeys; ++key) {
        const int holder = holderOfKey(flow, key);
        items.push_back(
            {"Key " + lockLetter(key),
             cat(holder < 0 ? "No room holds it" : cat("It lies in ", inQuotes(flow.rooms[holder].id)),
                 ", and it opens ", counted(locksOfKey(flow, key), "lock"), '.')});
    }
    return items;
}

/// The rows that say what a room is to the flow. `prefix` begins the ids of their controls.
void drawFlowRoomRole(const Ui& ui, const std::string& prefix, int index) {
    const Flow& flow = ui.bench.diagram().flow();
    FlowRoom room = flow.rooms[index];
    const std::string name = prefix + "/name";
    const Box nameRow = propertyRow("Name", "Its id in the flow. Each room on the map carries it.");
    if (!typeInto(name, nameRow, [&](const std::string& text) { postFlowName(ui, index, text); })) {
        if (button(name, nameRow, room.id)) startTyping(name, room.id);
        tooltip(nameRow, "Click to type.");
    }
    showRefusal(name);

    std::vector<Item> keys = keyItems(flow);
    keys.insert(keys.begin(), {"No key"});
    const Box keyRow = propertyRow("Holds", "A key lies in one room, and opens every lock with its letter.");
    if (const auto picked = dropdown(prefix + "/key", keyRow, keys, {static_cast<size_t>(room.key + 1)}))
        postFlowChange(ui, [index, key = static_cast<int>(*picked) - 1](Flow& changed) {
            placeKey(changed, index, key);
        });

    const Box countRow =
        propertyRow("Rooms in a row",
                    "Above 1 it is a chain. Links to it and the start are at its first room; "
                    "links from it, its key and the goal are at its last.");
    room.count = intervalSlider(prefix + "/count", countRow, {"the count", room.count, {1, kMaxFlowRooms}, 6})
                     .value_or(room.count);
    showRefusal(prefix + "/count");
    postFlowRoom(ui, index, room);
}

void drawFlowRoomLook(const Ui& ui, int index) {
    FlowRoom room = ui.bench.diagram().flow().rooms[index];
    drawShapeRows(ui);
    if (room.shapes.empty()) {
        const Box row =
            propertyRow("Width, height", "In tiles, without the wall. At 0, it is the usual size.");
        const auto side = [](const char* id, Box box, const char* what, std::optional<Interval>& length) {
            const IntervalSlider slider{
                what, length.value_or(Interval{0, 0}), {0, kMaxMapSide - 2}, 20, "usual"};
            if (const auto set = intervalSlider(id, box, slider)) length = set->max == 0 ? std::nullopt : set;
            showRefusal(id);
        };
        side("room/width", row.cell(0, 2, 1, 3), "the width", room.width);
        side("room/height", row.cell(1, 2, 1, 3), "the height", room.height);
    }
    const Box contents = propertyRow(
        "Random things", "Off, it holds only its key, its marks and the spawns that name its tag.");
    room.randomContents =
        offOnSwitch("room/contents", contents, room.randomContents).value_or(room.randomContents);
    const Box tag = propertyRow("Tag", "What spawns and your game know it by. Rooms may share one.");
    room.tag = nameBox("room/tag", tag, {"a tag", room.tag, "as its name"}).value_or(room.tag);
    showRefusal("room/tag");
    postFlowRoom(ui, index, room);
}

void drawFlowLinkRows(const Ui& ui, const std::string& prefix, int index) {
    const Flow& flow = ui.bench.diagram().flow();
    const FlowLink& link = flow.links[index];
    drawText(nextRow(), flowLinkTitle(flow, link), {.font = Font::Bold});
    const std::array<Item, 4> gates{{{"Open", "Nothing bars the way."},
                                     {"Locked", "It opens for the key with its letter."},
                                     {"Secret", "It looks like wall until the player walks into it."},
                                     {"One way", "It is passed only in the direction of its arrow."}}};
    const Box grid = nextRow(2 * kRowHeight + 3, 6);
    for (size_t i = 0; i < gates.size(); ++i) {
        const Box cell = grid.cell(i, 2, 2, 3);
        const auto gate = static_cast<Gate>(i);
        if (button(cat(prefix, '/', gates[i].label), cell, gates[i].label, gate == link.gate))
            postFlowChange(ui, [index, gate](Flow& changed) { setGate(changed, index, gate); });
        tooltip(cell, gates[i].help);
    }
    // The row is taken even while it is empty, so that the buttons below it stay under the cursor.
    if (link.gate != Gate::Lock) {
        nextRow(kRowHeight, 3);
        return;
    }
    const Box row = propertyRow("Opened by", "One key may open several locks.");
    if (const auto picked = dropdown(prefix + "/lock", row, keyItems(flow), {static_cast<size_t>(link.key)}))
        postFlowChange(ui, [index, key = static_cast<int>(*picked)](Flow& changed) {
            lockFlowLink(changed, index, key);
        });
}

/// Returns whether the selected part is being removed.
bool drawFlowButtons(const Ui& ui, const std::string& prefix, Box row) {
    const Flow& flow = ui.bench.diagram().flow();
    const Selection selection = ui.bench.designer.selection;
    if (const int room = selection.flowRoom(); room >= 0) {
        const auto end = [&](size_t cell, const char* label, int Flow::* member, const char* help) {
            const Box box = row.cell(cell, 3, 1, 4);
            if (button(cat(prefix, '/', label), box, label, flow.*member == room)) {
                postFlowChange(ui, [member, room](Flow& changed) {
                    if (std::cmp_less(room, changed.rooms.size())) changed.*member = room;
                });
            }
            tooltip(box, help);
        };
        end(0, "Start", &Flow::start, "Makes this the room in which the player starts.");
        end(1, "Goal", &Flow::goal, "Makes this the room that holds the goal.");
    } else {
        const Box box = row.cell(0, 2, 1, 3);
        if (button(prefix + "/reverse", box, "Reverse"))
            postFlowChange(ui,
                           [link = selection.flowLink()](Flow& changed) { reverseFlowLink(changed, link); });
        tooltip(box, "Swaps its ends. That turns a one-way door round, and joins a chain at its other end.");
    }
    const Box last = selection.flowRoom() >= 0 ? row.cell(2, 3, 1, 4) : row.cell(1, 2, 1, 3);
    const bool removed = button(prefix + "/remove", last, "Remove");
    if (removed) ui.post(removeFromFlow);
    return removed;
}

}  // namespace

void postFlowName(const Ui& ui, int room, const std::string& text) {
    Flow trial = ui.bench.diagram().flow();
    renameFlowRoom(trial, room, text);
    ui.post([room, text](Workbench& bench) { renameInFlow(bench, room, text); });
}

void drawFlowProperties(const Ui& ui, Box box) {
    const Selection selection = ui.bench.designer.selection;
    drawFlowButtons(ui, selection.flowRoom() >= 0 ? "room" : "link", box.cutBottom(kRowHeight));
    box.cutBottom(4);
    const Column column("room properties", box);
    if (selection.flowLink() >= 0) return drawFlowLinkRows(ui, "link", selection.flowLink());
    drawFlowRoomRole(ui, "room", selection.flowRoom());
    drawFlowRoomLook(ui, selection.flowRoom());
}

void drawFlowPopup(const Ui& ui) {
    const std::string prefix = "flow/popup";
    const Selection selection = ui.bench.designer.selection;
    if (!selection.isOfFlow()) return paragraph("Nothing is selected.");
    selection.flowRoom() >= 0 ? drawFlowRoomRole(ui, prefix, selection.flowRoom())
                              : drawFlowLinkRows(ui, prefix, selection.flowLink());
    if (drawFlowButtons(ui, prefix, nextRow(kRowHeight + 4, 0).cutBottom(kRowHeight)))
        ImGui::CloseCurrentPopup();
}

}  // namespace wrn
