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
    // A doorway is a corridor tile with floor before or behind it, and wall on both flanks. The rows are read
    // as one long string of bits, which is safe because what crosses from row to row is outer wall.
    BitGrid& doorways = build.work.marks;
    doorways.reset(tiles.width(), tiles.height());
    const std::span<const uint64_t> open = tiles.open.words();
    const std::span<const uint64_t> floor = tiles.floor.words();
    const size_t row = doorways.stride();
    for (size_t i = row; i + row < open.size(); ++i) {
        const auto across = [i](std::span<const uint64_t> words) {
            return words[i] << 1 | words[i - 1] >> 63 | words[i] >> 1 | words[i + 1] << 63;
        };
        const auto down = [i, row](std::span<const uint64_t> words) {
            return words[i - row] | words[i + row];
        };
        doorways.words()[i] =
            open[i] & ~floor[i] & ((across(floor) & ~down(open)) | (down(floor) & ~across(open)));
    }
    doorways.forEach([&](Point tile) {
        if (rollsDoor(build, tile) && leavesDoorsApart(build.map, tile))
            build.carve(Rect::of(tile), Tile::Door);
    });
}

}  // namespace wrn
