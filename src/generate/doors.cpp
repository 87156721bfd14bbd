#include "core/packed_key.hpp"
#include "generate/stages.hpp"

namespace wrn {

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
        // Each place has its own roll, so that a change elsewhere moves no door.
        const int roll =
            Random::scale(deriveSeed(build.seed, Stream::Doors, PackedPoint(tile).number()), 100);
        if (roll < build.recipe.doorPercent && !tiles.doors.any(Rect::of(tile).grown(1)))
            build.carve(Rect::of(tile), Tile::Door);
    });
}

}  // namespace wrn
