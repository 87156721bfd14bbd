#include "app/design/map_gestures.hpp"
#include "app/widgets/parameter_control.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// `role` is as it is in force, and `own` as the entry has it. They differ for a pin whose tag has a role.
void drawRoleRows(const Ui& ui, RoomRole role, RoomRole own) {
    const std::array<Item, 5> places{
        {{"Anywhere", "Wherever there is room."},
         {"At the start", "It holds the start."},
         {"At the goal", "It holds the goal."},
         {"Before the goal", "Every way to the goal leads through it, and the goal's room comes next."},
         {"Dead end", "It has one opening, and holds neither end. Its door can be locked or secret."}}};
    const std::array<Item, 3> doors{{{"Plain", "Like any other opening."},
                                     {"Locked", "Its key lies in another room. The goal does not need it."},
                                     {"Secret", "It looks like wall until the player walks into it."}}};
    RoomRole changed = own;
    if (const auto picked = dropdown("room/place", propertyRow("Place", "Where it lies in the dungeon."),
                                     places, {static_cast<size_t>(role.place)}))
        changed.place = static_cast<RoomPlace>(*picked);
    if (role.place == RoomPlace::DeadEnd) {
        if (const auto picked = dropdown("room/door", propertyRow("Door", "What shuts its one opening."),
                                         doors, {static_cast<size_t>(role.door)}))
            changed = {role.place, static_cast<DoorKind>(*picked), own.randomContents};
    }
    const Box contents =
        propertyRow("Random things", "Off, it holds only its marks and the spawns that name its tag.");
    changed.randomContents =
        offOnSwitch("room/contents", contents, role.randomContents).value_or(own.randomContents);
    if (changed == own) return;
    postDesignChange(ui, [selection = ui.bench.designer.selection, changed](Design& design) {
        setRole(design, selection, changed);
    });
}

void drawRoomButtons(const Ui& ui, Box row, const char* removal) {
    const bool pinnable = ui.bench.designer.selection.kind != Selection::Kind::Pin && takesPins(ui.bench);
    const Room* room = selectedRoom(ui.bench);
    if (pinnable && room != nullptr && room->pin < 0) {
        if (button("room/pin", row.cell(0, 2, 1, 6), "Pin it here")) ui.post(pinSelection);
        tooltip(row.cell(0, 2, 1, 6), "Keeps this room where it stands, for every seed.");
    }
    if (removal != nullptr && button("room/remove", row.cell(1, 2, 1, 6), removal)) ui.post(removeSelection);
}

void drawSpecialRows(const Ui& ui, size_t index, const SpecialRoom& stored) {
    if (const auto tag = nameBox("room/tag", propertyRow("Tag", "What your game knows the room by."),
                                 {"a tag", stored.tag}))
        postEdit(ui, [index, to = *tag](Document& document) { return retagRoom(document, index, to); });
    showRefusal("room/tag");
    drawRoleRows(ui, stored.role, stored.role);

    SpecialRoom room = stored;
    const bool holdsEnd = room.role.place == RoomPlace::Start || room.role.place == RoomPlace::Goal;
    room.count =
        intervalSlider("room/count", propertyRow("Count", "How many each map has. From 0, it may have none."),
                       {"the count", room.count, {0, kMaxSpecialRoomCount}, holdsEnd ? 1 : 6})
            .value_or(room.count);
    showRefusal("room/count");
    drawShapeRows(ui);
    const auto side = [](const char* id, const char* label, const char* what,
                         std::optional<Interval>& length) {
        const IntervalSlider slider{
            what, length.value_or(Interval{0, 0}), {0, kMaxMapSide - 2}, 20, "as others"};
        if (const auto set = intervalSlider(
                id, propertyRow(label, "In tiles, without the wall. At 0, it is that of ordinary rooms."),
                slider))
            length = set->max == 0 ? std::nullopt : set;
        showRefusal(id);
    };
    if (room.shapes.empty()) {
        side("room/width", "Width", "the width", room.width);
        side("room/height", "Height", "the height", room.height);
    }
    if (room == stored) return;
    postDesignChange(ui, [index, room](Design& design) {
        if (index < design.specialRooms.size()) design.specialRooms[index] = room;
    });
}

void drawPinRows(const Ui& ui, size_t index, const Pin& stored) {
    const Design& design = ui.bench.design();
    Pin pin = stored;
    if (pin.rock) {
        paragraph("Nothing is dug in this rock, whatever the seed.");
    } else {
        const Box box = propertyRow("Tag",
                                    "With the tag of a special room, the pin is one of those rooms, and "
                                    "takes its place, door and contents.");
        pin.tag = nameBox("room/tag", box, {"a tag", pin.tag}).value_or(pin.tag);
        showRefusal("room/tag");
        drawRoleRows(ui, design.roleOf(stored), stored.role);
    }
    const auto pair = [](Box box, const std::array<const char*, 2>& names, const std::array<int*, 2>& values,
                         int least) {
        for (size_t i = 0; i < names.size(); ++i) {
            const std::string id = cat("room/", names[i]);
            *values[i] = stepper(id, box.cell(i, 2, 1, 3), {names[i], *values[i], {least, kMaxMapSide}})
                             .value_or(*values[i]);
            showRefusal(id);
        }
    };
    pair(propertyRow("Corner", "The column and the row of its top left tile."), {"x", "y"},
         {&pin.area.x, &pin.area.y}, 0);
    if (pin.rock || pin.shape.empty())
        pair(propertyRow("Size", "Its width and height in tiles."), {"width", "height"},
             {&pin.area.width, &pin.area.height}, 1);
    if (!pin.rock) drawShapeRows(ui);
    if (!pin.rock && !pin.shape.empty()) {
        const std::array<Item, kOrientations> ways{{{"As drawn"},
                                                    {"Turned 90°"},
                                                    {"Turned 180°"},
                                                    {"Turned 270°"},
                                                    {"Mirrored"},
                                                    {"Mirrored, 90°"},
                                                    {"Mirrored, 180°"},
                                                    {"Mirrored, 270°"}}};
        if (const auto picked = dropdown("room/orientation", propertyRow("Lies", "Turns are clockwise."),
                                         ways, {static_cast<size_t>(pin.orientation)}))
            pin.orientation = static_cast<int>(*picked);
    }
    if (pin == stored) return;
    postDesignChange(ui, [index, pin](Design& changed) {
        if (index >= changed.pins.size()) return;
        changed.pins[index] = pin;
        changed.pins[index].area = changed.boundsOf(pin);
    });
}

void drawOrdinaryRows(const Ui& ui) {
    const Box title = nextRow(18, 3);
    drawText(title, "ORDINARY", {ink::kFaint, Font::SmallBold});
    drawListOwner(ui, "shapes/owner", title, DesignList::DrawnShapes);
    drawShapeRows(ui);
    const Parameter& share = parameterNamed("drawn_percent");
    if (!generatorOf(ui.bench.settings()).traits.paired && !ui.bench.editsFlow())
        return paragraph(cat("The ", generatorOf(ui.bench.settings()).label,
                             " generator gives ordinary rooms no drawn shapes."));
    if (ui.bench.design().drawnShapes.empty())
        return paragraph(ui.bench.editsFlow()
                             ? "Choose shapes, and a share of the rooms that have no shape or size of their "
                               "own will take them."
                             : "Choose shapes, and a share of the ordinary rooms will take them.");
    if (!share.applies.holds(ui.bench.settings()))
        return paragraph("They are used only with routed corridors.", ink::kWarning);

    const Overrides change =
        parameterControl("room/share", propertyRow(share.label, share.help), share, ui.bench.settings());
    showRefusal("room/share");
    if (change.empty()) return;
    const Scope scope =
        bandOwns(ui.document().recipe, DesignList::DrawnShapes) ? Scope::Band : Scope::Dungeon;
    postEdit(ui, [floor = ui.bench.floor(), scope, change](Document& document) {
        return setInScope(document, floor, scope, change);
    });
}

void drawMapRoomRows(const Ui& ui) {
    const Room* room = selectedRoom(ui.bench);
    if (room == nullptr) return paragraph("The room that you selected is not on this map. Click another.");
    drawText(nextRow(), cat("Ordinary room, ", room->width, " × ", room->height), {.font = Font::Bold});
    if (ui.bench.editsFlow())
        return paragraph(
            "It is a side room of this seed alone. Draw a room in the flow, and every seed has it.");
    paragraph(takesPins(ui.bench) ? "It belongs to this seed alone. Pin it, and every seed has it; you can "
                                    "then give it a tag and a place."
                                  : "It belongs to this seed alone. Only the Rooms generator keeps pins.");
}

}  // namespace

void drawShapeRows(const Ui& ui) {
    const Designer& designer = ui.bench.designer;
    const std::vector<std::string> names = shapesOf(ui.bench.design(), designer.selection);
    const bool ordinary = designer.selection.kind == Selection::Kind::Ordinary;
    const std::string label = names.empty()       ? (ordinary ? "None" : "Rectangle")
                              : names.size() == 1 ? names[0]
                                                  : cat(names.size(), " shapes");
    const Box box = propertyRow(ordinary ? "Shapes" : "Shape", "With several, each room draws one of them.");
    if (button("room/shape", box, label)) openShapeLibrary(ui);
    tooltip(box, "Click to choose among your shapes and the bundled ones.");

    if (names.size() > 1) {
        std::vector<Item> items;
        items.reserve(names.size());
        for (const std::string& name : names) items.push_back({name});
        const size_t current = std::ranges::find(names, designer.shape) - names.begin();
        if (const auto picked = dropdown(
                "room/painting", propertyRow("On the grid", "The shape that you paint."), items, {current}))
            ui.post([name = names[*picked]](Workbench& bench) { bench.designer.shape = name; });
    }
    const Drawing* drawing = designer.drawingIn(ui.bench.design());
    if (drawing == nullptr || designer.selection.kind == Selection::Kind::Pin) return;
    if (const auto turn = offOnSwitch(
            "room/turn", propertyRow("Turn and mirror", "On, the shape may lie in any of eight ways."),
            drawing->turn))
        ui.post(
            [on = *turn](Workbench& bench) { redraw(bench, [on](Drawing& changed) { changed.turn = on; }); });
}

void drawRoomProperties(const Ui& ui, Box box) {
    const Selection selection = ui.bench.designer.selection;
    if (selection.isOfFlow()) return drawFlowProperties(ui, box);
    const SpecialRoom* special = selection.specialIn(ui.bench.design());
    const Pin* pin = selection.pinIn(ui.bench.design());
    const char* removal = special != nullptr ? "Remove" : nullptr;
    if (pin != nullptr) removal = pin->rock ? "Remove" : "Unpin";
    drawRoomButtons(ui, box.cutBottom(kRowHeight), removal);
    box.cutBottom(4);

    const Column column("room properties", box);
    if (special != nullptr) return drawSpecialRows(ui, selection.index, *special);
    if (pin != nullptr) return drawPinRows(ui, selection.index, *pin);
    selection.kind == Selection::Kind::MapRoom ? drawMapRoomRows(ui) : drawOrdinaryRows(ui);
}

}  // namespace wrn
