#include "analysis/rooms.hpp"

namespace wrn {
namespace {

/// Empty unless the map's rooms were found in its tiles.
std::span<const OutsideFacts::RoomPart> foundPartsOf(const Dungeon& map) {
    if (!map.outside) return {};
    return map.outside->roomParts;
}

}  // namespace

RoomId roomAt(const Dungeon& map, Point tile) {
    if (!map.tiles.walkable(tile) || !map.tiles.floor[tile]) return kNoRoom;
    if (!foundPartsOf(map).empty()) {
        for (const auto& [area, room] : foundPartsOf(map)) {
            if (area.contains(tile)) return room;
        }
        return kNoRoom;
    }
    for (RoomId id = 0; id < static_cast<int>(map.rooms.size()); ++id) {
        if (map.rooms[id].contains(tile)) return id;
    }
    return kNoRoom;
}

Grid<RoomId> roomsByTile(const Dungeon& map) {
    Grid<RoomId> rooms(map.tiles.width(), map.tiles.height(), kNoRoom);
    const auto claim = [&](Rect area, RoomId id) {
        forEachTile(area, [&](Point tile) {
            if (map.tiles.floor[tile] && rooms[tile] == kNoRoom) rooms[tile] = id;
        });
    };
    if (!foundPartsOf(map).empty()) {
        for (const auto& [area, room] : foundPartsOf(map)) claim(area, room);
    } else {
        for (RoomId id = 0; id < static_cast<int>(map.rooms.size()); ++id) claim(map.rooms[id], id);
    }
    return rooms;
}

std::vector<Doorway> openingsOf(const Tiles& tiles, Rect room) {
    std::vector<Doorway> openings;
    for (int side = 0; side < 4; ++side) {
        bool inGap = false;
        forEachTile(edgeOf(room, side), [&](Point inside) {
            const Point outside = inside + kSteps[side];
            const bool open = tiles.walkable(outside) && tiles.open[inside];
            if (open && !inGap) openings.push_back({outside, side, 0});
            if (open) ++openings.back().width;
            inGap = open;
        });
    }
    return openings;
}

bool isDeadEnd(const Dungeon& map, Rect room) {
    return !room.contains(map.start) && !room.contains(map.goal) && openingsOf(map.tiles, room).size() == 1;
}

}  // namespace wrn
