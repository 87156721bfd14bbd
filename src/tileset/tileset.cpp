#include "tileset/tileset.hpp"

#include "generate/generators.hpp"
#include "tileset/autotiler.hpp"

namespace wrn {

StoneKind stoneKindOf(const Dungeon& map) {
    return generatorOf(map.settings).traits.cellular ? StoneKind::Cave : StoneKind::Masonry;
}

const Tileset& tilesetFor(const Dungeon& map, const std::shared_ptr<const Tileset>& usersOwn) {
    return usersOwn ? *usersOwn : stoneTileset(stoneKindOf(map));
}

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

}  // namespace wrn
