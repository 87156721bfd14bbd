#include "app/state/room_edits.hpp"

#include <algorithm>
#include <utility>

#include "app/state/drawing_edits.hpp"
#include "app/state/flow_edits.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

constexpr std::string_view kOutlineStem = "outline";

template <class Taken>
std::string firstUnused(std::string_view stem, Taken taken) {
    constexpr size_t kNumberBytes = 4;
    std::string shortened;
    for (const std::string_view character : charactersOf(stem)) {
        if (shortened.size() + character.size() > kMaxNameBytes - kNumberBytes) break;
        shortened += character;
    }
    std::string name = shortened;
    for (int number = 2; taken(name); ++number) name = cat(shortened, '_', number);
    return name;
}

/// Drops a shape that pinning saved, once nothing names it.
void dropOutline(Design& design, const std::string& name) {
    const auto lists = [&](const std::vector<std::string>& names) {
        return std::ranges::count(names, name) > 0;
    };
    if (!name.starts_with(kOutlineStem) || lists(design.drawnShapes) ||
        std::ranges::count(design.pins, name, &Pin::shape) > 0 ||
        std::ranges::any_of(design.specialRooms, lists, &SpecialRoom::shapes) ||
        std::ranges::any_of(design.flow.rooms, lists, &FlowRoom::shapes))
        return;
    std::erase_if(design.shapes, [&](const Shape& shape) { return shape.name() == name; });
}

}  // namespace

Selection Selection::of(const Room& room) {
    if (room.flowRoom >= 0) return ofFlowRoom(room.flowRoom);
    if (room.pin >= 0) return {Kind::Pin, static_cast<size_t>(room.pin)};
    if (room.special >= 0) return {Kind::Special, static_cast<size_t>(room.special)};
    return {Kind::MapRoom, 0, room.bounds()};
}

bool Selection::holds(const Room& room) const {
    return kind == Kind::Special ? std::cmp_equal(room.special, index) : of(room) == *this;
}

const SpecialRoom* Selection::specialIn(const Design& design) const {
    return kind == Kind::Special && index < design.specialRooms.size() ? &design.specialRooms[index]
                                                                       : nullptr;
}

const Pin* Selection::pinIn(const Design& design) const {
    return kind == Kind::Pin && index < design.pins.size() ? &design.pins[index] : nullptr;
}

const FlowRoom* Selection::flowRoomIn(const Design& design) const {
    const std::vector<FlowRoom>& rooms = design.flowInForce().rooms;
    return kind == Kind::FlowRoom && index < rooms.size() ? &rooms[index] : nullptr;
}

const FlowLink* Selection::flowLinkIn(const Design& design) const {
    const std::vector<FlowLink>& links = design.flowInForce().links;
    return kind == Kind::FlowLink && index < links.size() ? &links[index] : nullptr;
}

std::span<const RoomTemplate> roomTemplates() {
    static const std::vector<RoomTemplate> table{
        {"Safe entrance",
         "The room that holds the start, with nothing random in it.",
         {"entrance", {RoomPlace::Start, DoorKind::Plain, false}}},
        {"Shop",
         "A room of 7 × 5 tiles anywhere, with nothing random in it.",
         {"shop", {RoomPlace::Anywhere, DoorKind::Plain, false}, {}, {}, Interval{7, 7}, Interval{5, 5}}},
        {"Locked treasure",
         "A dead end behind a lock, whose key lies elsewhere.",
         {"treasure", {RoomPlace::DeadEnd, DoorKind::Locked}}},
        {"Secret room",
         "A dead end behind a door that looks like wall.",
         {"secret", {RoomPlace::DeadEnd, DoorKind::Secret}}},
        {"Boss room",
         "A room of 9 × 7 tiles. Every way to the goal leads through it.",
         {"boss", {RoomPlace::BeforeGoal}, {}, {}, Interval{9, 9}, Interval{7, 7}}},
        {"Stairs", "The room that holds the goal.", {"stairs", {RoomPlace::Goal}}},
        {"Any other room", "A room that every map has, anywhere.", {"room"}},
    };
    return table;
}

size_t addSpecialRoom(Design& design, SpecialRoom room) {
    room.tag =
        firstUnused(room.tag, [&](const std::string& tag) { return design.findSpecialRoom(tag) >= 0; });
    design.specialRooms.push_back(std::move(room));
    return design.specialRooms.size() - 1;
}

void removeSelected(Design& design, Selection selection) {
    const auto offset = static_cast<std::ptrdiff_t>(selection.index);
    if (selection.specialIn(design) != nullptr)
        design.specialRooms.erase(design.specialRooms.begin() + offset);
    if (selection.pinIn(design) == nullptr) return;
    const std::string shape = design.pins[selection.index].shape;
    design.pins.erase(design.pins.begin() + offset);
    dropOutline(design, shape);
}

void setRole(Design& design, Selection selection, RoomRole role) {
    if (role.place != RoomPlace::DeadEnd) role.door = DoorKind::Plain;
    if (selection.pinIn(design) != nullptr) design.pins[selection.index].role = role;
    if (selection.specialIn(design) == nullptr) return;
    SpecialRoom& room = design.specialRooms[selection.index];
    room.role = role;
    if (role.place == RoomPlace::Start || role.place == RoomPlace::Goal)
        room.count = {std::min(room.count.min, 1), std::min(room.count.max, 1)};
}

size_t pinRoom(Design& design, const Dungeon& map, const Room& room) {
    if (room.pin >= 0) return static_cast<size_t>(room.pin);
    Pin pin{room.bounds(), false, std::string(map.tagOf(room))};
    bool whole = true;
    forEachTile(room, [&](Point tile) { whole = whole && map.tiles.floor[tile]; });
    if (const Shape* shape = map.shapeOf(room)) {
        pin.shape = shape->name();
        pin.orientation = room.orientation;
    } else if (!whole) {
        pin.shape = unusedShapeName(design, kOutlineStem);
        design.shapes.emplace_back(outlineOf(map, room, pin.shape));
    }
    design.pins.push_back(std::move(pin));
    return design.pins.size() - 1;
}

void placePin(Design& design, size_t index, Rect area) {
    if (index >= design.pins.size()) return;
    Pin& pin = design.pins[index];
    const Rect before = design.boundsOf(pin);
    pin.area = area;
    if (before.width == area.width && before.height == area.height) return;
    pin.orientation = 0;
    dropOutline(design, std::exchange(pin.shape, {}));
}

bool isResizable(const Shape* shape) {
    return shape == nullptr || shape->name().starts_with(kOutlineStem);
}

std::vector<std::string> shapesOf(const Design& design, Selection selection) {
    if (const SpecialRoom* room = selection.specialIn(design)) return room->shapes;
    if (const FlowRoom* room = selection.flowRoomIn(design)) return room->shapes;
    if (const Pin* pin = selection.pinIn(design); pin != nullptr && !pin->rock && !pin->shape.empty())
        return {pin->shape};
    return selection.kind == Selection::Kind::Ordinary ? design.drawnShapes : std::vector<std::string>();
}

void setShapes(Design& design, Selection selection, const std::vector<std::string>& names) {
    if (selection.kind == Selection::Kind::Ordinary) design.drawnShapes = names;
    const auto give = [&](auto& room) {
        room.shapes = names;
        if (!names.empty()) room.width = room.height = std::nullopt;
    };
    if (selection.specialIn(design) != nullptr) give(design.specialRooms[selection.index]);
    if (selection.flowRoomIn(design) != nullptr) give(ownFlow(design).rooms[selection.index]);
    if (selection.pinIn(design) == nullptr) return;
    Pin& pin = design.pins[selection.index];
    pin.area = design.boundsOf(pin);
    pin.orientation = 0;
    const std::string old = std::exchange(pin.shape, names.empty() ? "" : names.back());
    pin.area = design.boundsOf(pin);
    dropOutline(design, old);
}

void toggleShape(Design& design, Selection selection, const Shape& shape) {
    std::vector<std::string> names = shapesOf(design, selection);
    if (std::erase(names, shape.name()) == 0) {
        if (design.findShape(shape.name()) < 0) design.shapes.push_back(shape);
        names.push_back(shape.name());
    }
    setShapes(design, selection, names);
}

std::string unusedShapeName(const Design& design, std::string_view stem) {
    return firstUnused(stem, [&](const std::string& name) { return design.findShape(name) >= 0; });
}

Drawing outlineOf(const Dungeon& map, const Room& room, std::string name) {
    if (std::max(room.width, room.height) > kMaxShapeSide) {
        throw BadInput(cat("this room is ", room.width, " × ", room.height,
                           " tiles, and a shape is limited to ", kMaxShapeSide, " × ", kMaxShapeSide,
                           "; choose a smaller room"));
    }
    Drawing drawing{std::move(name), std::vector<std::string>(room.height)};
    forEachTile(room, [&](Point tile) {
        drawing.rows[tile.y - room.y] += map.tiles.floor[tile] ? kFloorSymbol : kWallSymbol;
    });
    return drawing;
}

}  // namespace wrn
