#include "core/flow.hpp"

#include <algorithm>

namespace wrn {

bool Flow::hasGates() const {
    return std::any_of(links.begin(), links.end(),
                       [](const FlowLink& link) { return link.gate != Gate::None; });
}

int Flow::findRoom(std::string_view id) const {
    for (size_t i = 0; i < rooms.size(); ++i) {
        if (rooms[i].id == id) return static_cast<int>(i);
    }
    return -1;
}

int holderOfKey(const Flow& flow, int key) {
    const auto found = std::find_if(flow.rooms.begin(), flow.rooms.end(),
                                    [key](const FlowRoom& room) { return room.key == key; });
    return found == flow.rooms.end() ? -1 : static_cast<int>(found - flow.rooms.begin());
}

const Flow& defaultFlow() {
    static const Flow kDefault{
        .rooms = {{"entrance"}, {"hall"}, {"gallery"}, {"study"}, {"store"}, {"stairs"}},
        .links = {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {1, 4}, {2, 5}},
        .start = 0,
        .goal = 5};
    return kDefault;
}

}  // namespace wrn
