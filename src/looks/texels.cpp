#include "looks/texels.hpp"

#include "analysis/rooms.hpp"

namespace wrn {

Texels texelsOf(const Tiles& tiles) {
    Texels texels(tiles.width(), tiles.height());
    tiles.open.forEach([&](Point p) { texels[p] = static_cast<uint32_t>(tiles[p]); });
    return texels;
}

void addRooms(Texels& texels, const Dungeon& map) {
    if (map.outside) {  // Its rooms may overlap.
        const Grid<RoomId> byTile = roomsByTile(map);
        for (int i = 0; i < texels.bounds().area(); ++i)
            texels[i] |= static_cast<uint32_t>(byTile[i] + 1) << kValueShift;
        return;
    }
    const std::vector<Room>& rooms = map.rooms;
    for (uint32_t id = 0; id < rooms.size(); ++id) {
        forEachTile(rooms[id], [&](Point p) {
            if (static_cast<Tile>(texels[p] & 3U) == Tile::Floor) texels[p] |= (id + 1) << kValueShift;
        });
    }
}

void addZones(Texels& texels, const Grid<uint8_t>& zones) {
    for (int i = 0; i < texels.bounds().area(); ++i) texels[i] |= (zones[i] + 1U) << kValueShift;
}

void addDistances(Texels& texels, const Distances& distances, int limit) {
    for (int i = 0; i < texels.bounds().area(); ++i) {
        if (distances[i] <= limit) texels[i] |= static_cast<uint32_t>(distances[i] + 1) << kValueShift;
    }
}

void addChanges(Texels& texels, const Tiles& first) {
    forEachTile(texels.bounds(), [&](Point p) {
        const bool open = (texels[p] & 3U) != 0;
        if (open != first.walkable(p))
            texels[p] |= static_cast<uint32_t>(open ? Change::Gained : Change::Lost) << kChangeShift;
    });
}

}  // namespace wrn
