#include "tileset/tileset.hpp"

#include "tileset/autotiler.hpp"

namespace wrn {

int tileSideOf(const Tileset& tileset) {
    return tileset.atlas().side();
}

std::vector<std::string> tilesetWarnings(const Tileset& tileset, const Tiles& tiles) {
    return tileset.warnings(tiles);
}

Image paintTerrain(const Tileset& tileset, const Tiles& tiles, Rect area, int side) {
    if (area.empty()) return {};
    Image picture(area.width * side, area.height * side, kRockColor);
    const std::shared_ptr<const Stamps> stamps = tileset.atlas().stamps(side);
    const int extra = tileset.onCorners() ? 1 : 0;
    const int offset = extra * side / 2;
    const Grid<TileIndex> ground =
        tileset.ground(tiles, {area.x, area.y, area.width + extra, area.height + extra});
    const TileIndex blank = tileset.blankTile();
    forEachTile(ground.bounds(), [&](Point p) {
        if (ground[p] != blank)
            stamps->draw(picture, ground[p], {p.x * side - offset, p.y * side - offset, side, side});
    });
    for (const auto& [at, tile] : tileset.decoration(tiles, area))
        stamps->draw(picture, tile, {(at.x - area.x) * side, (at.y - area.y) * side, side, side});
    return picture;
}

Json collisionJson(std::span<const Rect> rectangles) {
    Json objects = Json::array();
    for (const Rect& r : rectangles) {
        objects.push_back({{"id", objects.size() + 1},
                           {"name", ""},
                           {"type", ""},
                           {"x", r.x},
                           {"y", r.y},
                           {"width", r.width},
                           {"height", r.height},
                           {"rotation", 0},
                           {"visible", true}});
    }
    return {{"id", 1}, {"name", ""},   {"type", "objectgroup"}, {"draworder", "index"}, {"x", 0},
            {"y", 0},  {"opacity", 1}, {"visible", true},       {"objects", objects}};
}

}  // namespace wrn
