#include "app/render/look_signs.hpp"

#include "app/render/icons.hpp"
#include "looks/ink.hpp"
#include "looks/ink_signs.hpp"

namespace wrn {
namespace {

/// Signs and sprites have a margin within their tiles, so a tile is a third larger than the box.
Box tileRound(Box box) {
    return box.inset(-box.width() / 6);
}

/// Lays a scrap of paper, and returns where to draw on it.
std::pair<Vec, float> paperFor(Box box) {
    const Box scrap = tileRound(box);
    fillBox(scrap, packed(kInkFloorColor), scrap.width() / 8);
    return {fromImGui(scrap.center()), 0.92F * scrap.width()};
}

Tiles oneTile(Tile kind) {
    Tiles tiles;
    tiles.reset(1, 1);
    tiles.carve(tiles.bounds(), Tile::Corridor);
    tiles.carve(tiles.bounds(), kind);
    return tiles;
}

/// Each run of pixels is a rectangle, so that it needs no texture and stays sharp in a sheet of any scale.
void drawSprite(const Things& things, Box box) {
    Image sprite(kStoneTileSide, kStoneTileSide, kNoColor);
    paintThings(sprite, things, things.tiles.bounds(), kStoneTileSide);
    const Box tile = tileRound(box);
    const auto corner = [&](int x, int y) {
        return tile.point(real(x) / kStoneTileSide, real(y) / kStoneTileSide);
    };
    for (int y = 0; y < kStoneTileSide; ++y) {
        for (int x = 0, end = 0; x < kStoneTileSide; x = end) {
            const Color color = sprite[Point{x, y}];
            while (end < kStoneTileSide && sprite[Point{end, y}] == color) ++end;
            fillBox({corner(x, y), corner(end, y + 1)}, packed(color, real(color.a) / 255));
        }
    }
}

}  // namespace

void drawThingIn(Look look, const Entity& entity, Box box) {
    if (look == Look::Stone) return drawSprite({oneTile(Tile::Floor), {&entity, 1}}, box);
    if (look == Look::Ink) {
        const std::pair<Vec, float> paper = paperFor(box);
        return displayNow([&](DisplayList& list) { drawInkSign(list, entity, paper.first, paper.second); });
    }
    const float share =
        entity.kind == EntityKind::Key ? 0.34F : 0.5F;  // A key is wider than the other signs.
    drawEntity(entity, box.point(share, 0.5F), box.width() * share);
}

void drawDoorIn(Look look, Box box) {
    if (look == Look::Stone) return drawSprite({oneTile(Tile::Door)}, box);
    const std::pair<Vec, float> paper = paperFor(box);
    displayNow([&](DisplayList& list) { drawInkDoor(list, paper.first, paper.second); });
}

void drawStairsIn(Look look, bool down, Box box) {
    if (look == Look::Stone) {
        const Tiles floor = oneTile(Tile::Floor);
        Things things{floor};
        (down ? things.goal : things.start) = Point{};
        return drawSprite(things, box);
    }
    const std::pair<Vec, float> paper = paperFor(box);
    displayNow([&](DisplayList& list) { drawInkStairs(list, paper.first, paper.second, down); });
}

}  // namespace wrn
