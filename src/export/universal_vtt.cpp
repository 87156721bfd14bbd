#include "export/universal_vtt.hpp"

#include <fmt/format.h>

#include <numbers>

#include "core/text.hpp"
#include "image/png.hpp"
#include "pictures/encoding.hpp"
#include "pictures/picture.hpp"

// The file holds only numbers and base64, and may have millions of points. So it is written as text, without
// a tree of JSON values.
namespace wrn {
namespace {

/// Corner x, y of the grid is the top left corner of tile x, y. A step from it along each of kSteps has the
/// tile at this offset on its right hand, and the one before that in this list on its left.
constexpr std::array<Point, 4> kTileOnRight{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};

bool followsWall(const Tiles& tiles, Point corner, int side) {
    return tiles.walkable(corner + kTileOnRight[side]) &&
           !tiles.walkable(corner + kTileOnRight[(side + 3) % 4]);
}

std::string vttPoint(double x, double y) {
    return fmt::format(R"({{"x":{},"y":{}}})", x, y);
}

/// Follows a wall from its first corner all the way round, with the open tiles on the right, and lists its
/// turns. Marks the tiles whose top edges it takes.
std::string wallLoop(const Tiles& tiles, Point first, BitGrid& traced) {
    std::string points = vttPoint(first.x, first.y);
    Point corner = first;
    int side = 0;
    do {
        if (side == 0) traced.set(corner);
        corner = corner + kSteps[side];
        // Turning right first keeps apart two open tiles that touch only at a corner.
        int next = (side + 1) % 4;
        while (!followsWall(tiles, corner, next)) next = (next + 3) % 4;
        if (next != side) points += ',' + vttPoint(corner.x, corner.y);
        side = next;
    } while (corner != first || side != 0);
    return cat('[', points, ']');
}

std::string linesOfSight(const Tiles& tiles, Cancel cancel) {
    // Every loop has a top edge, and in reading order the first of them begins at a turn.
    BitGrid traced(tiles.width(), tiles.height());
    std::vector<std::string> loops;
    tiles.open.forEach([&](Point tile) {
        if (traced[tile] || !followsWall(tiles, tile, 0)) return;
        cancel.check();
        loops.push_back(wallLoop(tiles, tile, traced));
    });
    return join(loops, ",\n");
}

/// A door spans its tile from one wall to the other, through the middle.
std::string portalAt(const Tiles& tiles, Point door) {
    const bool upright = !tiles.walkable(door + Point{0, -1}) && !tiles.walkable(door + Point{0, 1});
    const double x = door.x + 0.5;
    const double y = door.y + 0.5;
    const double across = upright ? 0 : 0.5;
    const double down = upright ? 0.5 : 0;
    return fmt::format(
        R"({{"position":{},"bounds":[{},{}],"rotation":{:.6f},"closed":true,"freestanding":false}})",
        vttPoint(x, y), vttPoint(x - across, y - down), vttPoint(x + across, y + down),
        upright ? std::numbers::pi / 2 : 0.0);
}

}  // namespace

std::string universalVtt(const Export& job) {
    const AudienceView view(job, Medium::Tabletop);
    const Tiles& tiles = view.forPlayers() ? view.map().tiles : job.map.tiles;
    std::vector<std::string> portals;
    tiles.doors.forEach([&](Point tile) {
        if (tiles[tile] == Tile::Door) portals.push_back(portalAt(tiles, tile));
    });
    const std::string png = encodePng(pictureImage(view), "", job.cancel);
    return fmt::format(R"({{"format":0.3,
"resolution":{{"map_origin":{},"map_size":{},"pixels_per_grid":{}}},
"line_of_sight":[{}],
"objects_line_of_sight":[],
"portals":[{}],
"environment":{{"baked_lighting":true,"ambient_light":"ffffffff"}},
"lights":[],
"image":"{}"}}
)",
                       vttPoint(0, 0), vttPoint(tiles.width(), tiles.height()), job.tileSize,
                       linesOfSight(tiles, job.cancel), join(portals, ",\n"), base64(png));
}

}  // namespace wrn
