#include "generate/doors.hpp"

#include "generate/stages.hpp"

namespace wrn {

bool leavesDoorsApart(const Dungeon& map, Point tile) {
    constexpr int kTidySteps = 3;
    const Tiles& tiles = map.tiles;
    if (!map.settings.tidy) return !tiles.doors.any(Rect::of(tile).grown(1));
    for (int across = 0; across <= kTidySteps; ++across) {
        const Point reach{across, kTidySteps - across};
        if (tiles.doors.any(Rect::spanning(tile - reach, tile + reach).clipped(tiles.bounds()))) return false;
    }
    return std::none_of(kSteps.begin(), kSteps.end(), [&](Point step) {
        int openRound = 0;
        forEachTile(Rect::of(tile + step).grown(1),
                    [&](Point near) { openRound += int{tiles.walkable(near)}; });
        return !tiles.open[tile + step] && openRound == 8;
    });
}

void hangDoors(const Build& build) {
    if (build.recipe.doorPercent == 0) return;
    build.stage("Hang doors");
    const Tiles& tiles = build.map.tiles;
    BitGrid& corridors = build.work.marks;
    corridors = tiles.open;
    for (size_t i = 0; i < corridors.words().size(); ++i) corridors.words()[i] &= ~tiles.floor.words()[i];

    corridors.forEach([&](Point tile) {
        const auto isDoorway = [&](Point along, Point flank) {
            return (tiles.floor[tile + along] || tiles.floor[tile - along]) && !tiles.open[tile + flank] &&
                   !tiles.open[tile - flank];
        };
        if (!isDoorway({1, 0}, {0, 1}) && !isDoorway({0, 1}, {1, 0})) return;
        if (rollsDoor(build, tile) && leavesDoorsApart(build.map, tile))
            build.carve(Rect::of(tile), Tile::Door);
    });
}

}  // namespace wrn
