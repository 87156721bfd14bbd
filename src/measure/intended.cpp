#include "measure/intended.hpp"

#include "analysis/counts.hpp"
#include "analysis/rooms.hpp"
#include "parameters/conditions.hpp"

namespace wrn {

int countPillars(const Dungeon& map) {
    if (map.settings.design.empty()) return 0;
    int pillars = 0;
    for (const Room& room : map.rooms) {
        if (const Shape* shape = map.shapeOf(room)) pillars += shape->pillars();
    }
    return pillars;
}

std::vector<Rect> withoutPillars(const Dungeon& map, std::vector<Rect> islands) {
    if (countPillars(map) == 0) return islands;
    Grid<RoomId> drawnRooms(map.tiles.width(), map.tiles.height(), kNoRoom);
    for (RoomId id = 0; id < static_cast<int>(map.rooms.size()); ++id) {
        if (map.rooms[id].drawn()) forEachTile(map.rooms[id], [&](Point tile) { drawnRooms[tile] = id; });
    }
    std::erase_if(islands, [&](Rect island) {
        const RoomId id = drawnRooms[island.corner()];
        return id != kNoRoom && map.rooms[id].contains(island.grown(1));
    });
    return islands;
}

bool hasWideDoorways(const Dungeon& map) {
    return widestCorridor(map.settings) > 1 && (isFlowMap(map) || when::kRouted.holds(map.settings));
}

std::vector<Rect> findUnintendedBreaches(const Dungeon& map) {
    std::vector<Rect> runs = findBreaches(map.tiles.open, map.rooms);
    if (!hasWideDoorways(map)) return runs;
    std::erase_if(runs, [&](Rect run) {
        return run.area() == map.settings.corridorWidth || run.area() == map.settings.sideCorridorWidth;
    });
    return runs;
}

}  // namespace wrn
