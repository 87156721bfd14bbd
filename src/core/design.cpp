#include "core/design.hpp"

namespace wrn {

int Design::findShape(std::string_view name) const {
    for (size_t i = 0; i < shapes.size(); ++i) {
        if (shapes[i].name() == name) return static_cast<int>(i);
    }
    return -1;
}

void Design::mergeShape(const Shape& shape) {
    if (const int index = findShape(shape.name()); index >= 0) {
        shapes[index] = shape;
    } else {
        shapes.push_back(shape);
    }
}

int Design::findSpecialRoom(std::string_view tag) const {
    for (size_t i = 0; i < specialRooms.size() && !tag.empty(); ++i) {
        if (specialRooms[i].tag == tag) return static_cast<int>(i);
    }
    return -1;
}

Rect Design::boundsOf(const Pin& pin) const {
    const int shape = pin.rock || pin.shape.empty() ? -1 : findShape(pin.shape);
    if (shape < 0) return pin.area;
    const Point size = shapes[shape].size(pin.orientation);
    return {pin.area.x, pin.area.y, size.x, size.y};
}

RoomRole Design::roleOf(const Pin& pin) const {
    RoomRole role = pin.role;
    const int special = findSpecialRoom(pin.tag);
    if (special < 0) return role;
    const RoomRole usual = specialRooms[special].role;
    if (role.place == RoomPlace::Anywhere) role.place = usual.place;
    if (role.door == DoorKind::Plain && role.place == usual.place) role.door = usual.door;
    role.randomContents = role.randomContents && usual.randomContents;
    return role;
}

SharedDesign::SharedDesign(Design design) {
    if (design != nothing()) design_ = std::make_shared<const Design>(std::move(design));
}

const Design& SharedDesign::nothing() {
    static const Design kNothing;
    return kNothing;
}

}  // namespace wrn
