#pragma once

#include <span>

#include "core/dungeon.hpp"

/// Edits of the rooms of the design in force on a floor, for `editDesign` to run. One that names something
/// which is no longer there does nothing.
namespace wrn {

/// What the Design workspace has selected.
struct Selection {
    enum class Kind : uint8_t {
        Ordinary,  ///< The ordinary rooms as a whole, which is what is selected when nothing else is.
        Special,   ///< The special room at `index`.
        Pin,       ///< The pin at `index`.
        MapRoom,   ///< The ordinary room at `area` on the map on show.
        FlowRoom,  ///< The room or chain at `index` in the flow.
        FlowLink,  ///< The link at `index` in the flow.
    };

    Kind kind = Kind::Ordinary;
    size_t index = 0;
    Rect area{};

    /// What a click on this room selects.
    static Selection of(const Room& room);
    static Selection ofFlowRoom(int room) { return {Kind::FlowRoom, static_cast<size_t>(room)}; }
    static Selection ofFlowLink(int link) { return {Kind::FlowLink, static_cast<size_t>(link)}; }
    bool holds(const Room& room) const;

    bool isOfFlow() const { return kind == Kind::FlowRoom || kind == Kind::FlowLink; }
    /// The index, or -1 unless it is of that kind.
    int flowRoom() const { return kind == Kind::FlowRoom ? static_cast<int>(index) : -1; }
    int flowLink() const { return kind == Kind::FlowLink ? static_cast<int>(index) : -1; }

    /// Null unless it is of that kind, and the design has the entry.
    const SpecialRoom* specialIn(const Design& design) const;
    const Pin* pinIn(const Design& design) const;
    const FlowRoom* flowRoomIn(const Design& design) const;
    const FlowLink* flowLinkIn(const Design& design) const;

    bool operator==(const Selection&) const = default;
};

/// A kind of special room that games often have, to start from.
struct RoomTemplate {
    std::string_view label;
    std::string_view help;
    SpecialRoom room;
};

std::span<const RoomTemplate> roomTemplates();

/// Adds it under a tag that no other has, and returns its index.
size_t addSpecialRoom(Design& design, SpecialRoom room);
/// Removes the selected special room or pin. The outline that was saved for a pin goes with it.
void removeSelected(Design& design, Selection selection);
/// Changes the role of the selected special room or pin. Only a dead end keeps a locked or secret door.
void setRole(Design& design, Selection selection, RoomRole role);

/// Pins a room of the map where it stands, with its tag and outline, and returns the pin's index. The map
/// must be of this design. Throws BadInput if its outline is too large for a shape.
size_t pinRoom(Design& design, const Dungeon& map, const Room& room);
/// Moves a pin. If that changes its size, it becomes a rectangle.
void placePin(Design& design, size_t index, Rect area);
/// Whether resizing a room of this shape, which may be null, loses no more than an outline.
bool isResizable(const Shape* shape);

/// The names of the shapes that the selected rooms may take.
std::vector<std::string> shapesOf(const Design& design, Selection selection);
/// A pin takes the last of them. With none, the rooms are rectangles.
void setShapes(Design& design, Selection selection, const std::vector<std::string>& names);
/// Lets the selected rooms take a shape, which is copied into the design unless it has one of that name, or
/// takes it away if they had it.
void toggleShape(Design& design, Selection selection, const Shape& shape);

/// `stem`, or that with a number after it, as no shape of the design is named.
std::string unusedShapeName(const Design& design, std::string_view stem);
/// The room's floor as a drawing without entrances. Throws BadInput if it is too large for a shape.
Drawing outlineOf(const Dungeon& map, const Room& room, std::string name);

}  // namespace wrn
