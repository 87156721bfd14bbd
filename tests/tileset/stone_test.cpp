#include <future>

#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/recipes.hpp"
#include "support/tilesets.hpp"
#include "tileset/autotiler.hpp"

namespace wrn::test {
namespace {

Image stonePicture(const Dungeon& map, Rect area, int side) {
    Image picture = paintTerrain(tilesetFor(map), map.tiles, area, side);
    paintThings(picture, thingsOn(map), area, side);
    return picture;
}

/// One entity in the middle of a small room.
Image pictureOfEntity(Entity entity) {
    Dungeon map = mapFromPicture({"S..", "...", "..G"});
    entity.at = {1, 1};
    map.entities = {entity};
    return stonePicture(map, Rect::of(entity.at), kStoneTileSide);
}

int pixelsOfColor(const Image& picture, Color color) {
    return static_cast<int>(std::ranges::count(picture.cells(), color));
}

}  // namespace

TEST_CASE("the stone picture of an area is that part of the whole, also past the map's edge", "[tileset]") {
    const Dungeon map = mapOf("seed=3", GENERATE("fortress", "caves"));
    const Rect all = map.tiles.bounds().grown(5);
    Random random(1);
    for (const int side : {1, 2, 5, 16, 21}) {
        const Image whole = stonePicture(map, all, side);
        CHECK(std::ranges::all_of(whole.cells(), [](Color color) { return color.a == 255; }));
        CHECK(whole[Point{0, 0}] == kRockColor);
        for (int trial = 0; trial < 40; ++trial) {
            const Rect area = Rect{random.between(all.x, all.right()), random.between(all.y, all.bottom()),
                                   random.between(1, 12), random.between(1, 12)}
                                  .clipped(all);
            CAPTURE(side, area.x, area.y, area.width, area.height);
            const Rect pixels{(area.x - all.x) * side, (area.y - all.y) * side, area.width * side,
                              area.height * side};
            CHECK(differingPixels(stonePicture(map, area, side), partOf(whole, pixels)) == 0);
        }
    }
    CHECK(pixelsOfColor(stonePicture(map, {-9'000'000, 9'000'000, 2, 2}, 3), kRockColor) == 36);
}

TEST_CASE("caves have the cave art, other maps have masonry, and the user's tileset wins", "[tileset]") {
    const Dungeon cave = mapOf("", "caves");
    CHECK(&tilesetFor(cave) == &stoneTileset(StoneKind::Cave));
    CHECK(&tilesetFor(mapOf("", "keep")) == &stoneTileset(StoneKind::Masonry));
    const Sandbox box;
    cornerSample().write(box);
    const auto own = readTileset(box / "art.tsx", "Sand", "Brick");
    CHECK(&tilesetFor(cave, own) == own.get());
}

TEST_CASE("in the cave art the middle of every wall is rock, and its deep rock is blank", "[tileset]") {
    const Tiles tiles = mapOfEveryPattern().tiles;
    const Tileset& cave = stoneTileset(StoneKind::Cave);
    const Grid<TileIndex> ground = cave.ground(tiles, tiles.bounds());
    const Image sheet = cave.atlas().sheet(1, kStoneTileSide);
    int earthInWalls = 0;
    forEachTile(tiles.bounds(), [&](Point tile) {
        // Rock is a cold grey, moss is green, and only earth is brown.
        const Color color = sheet[Point{8, ground[tile] * kStoneTileSide + 8}];
        earthInWalls += int{!tiles.open[tile] && color.r > color.g && color.g > color.b};
    });
    CHECK(earthInWalls == 0);
    const Image blank = partOf(sheet, {0, cave.blankTile() * kStoneTileSide, kStoneTileSide, kStoneTileSide});
    CHECK(pixelsOfColor(blank, kRockColor) == blank.bounds().area());
}

TEST_CASE("stone tiles are averaged below their own side, and have square pixels above it", "[tileset]") {
    const Dungeon map = mapFromPicture({"####", "#S,#", "#mG#"});
    const Rect area = map.tiles.bounds();
    const Image exact = stonePicture(map, area, kStoneTileSide);
    for (const int side : {17, 48, 256}) {
        Image enlarged(area.width * side, area.height * side);
        forEachTile(enlarged.bounds(), [&](Point p) {
            enlarged[p] = exact[{p.x * kStoneTileSide / side, p.y * kStoneTileSide / side}];
        });
        CHECK(differingPixels(stonePicture(map, area, side), enlarged) == 0);
    }
    const Image ground = paintTerrain(tilesetFor(map), map.tiles, area, kStoneTileSide);
    const Image quarter = paintTerrain(tilesetFor(map), map.tiles, area, kStoneTileSide / 4);
    forEachTile(quarter.bounds(), [&](Point p) {
        double sum = 0;
        forEachTile({p.x * 4, p.y * 4, 4, 4}, [&](Point q) { sum += ground[q].g; });
        CHECK(quarter[p].g == Approx(sum / 16).margin(0.5));
    });
}

TEST_CASE("threads that paint at many sides at once get the same pictures", "[tileset]") {
    const Dungeon map = mapFromPicture({"####", "#S,#", "#mG#"});
    const auto paintAll = [&] {
        std::vector<Image> pictures;
        for (int side = 1; side <= 10; ++side)
            pictures.push_back(stonePicture(map, map.tiles.bounds(), side));
        return pictures;
    };
    auto other = std::async(std::launch::async, paintAll);
    const std::vector<Image> pictures = paintAll();
    CHECK((pictures == other.get()));
}

TEST_CASE("each kind of thing, each lock and each direction has a stone sprite of its own", "[tileset]") {
    std::vector<Entity> entities;
    for (const EntityKind kind : {EntityKind::Item, EntityKind::Prop, EntityKind::Exit, EntityKind::Secret})
        entities.push_back({kind, {}});
    for (int level = 1; level <= 6; ++level) entities.push_back({EntityKind::Enemy, {}, level});
    for (int side = 0; side < 4; ++side)
        entities.push_back({.kind = EntityKind::OneWay, .at = {}, .side = side});
    for (int lock = 0; lock < kMaxLocks; ++lock) {
        for (const EntityKind kind : {EntityKind::Key, EntityKind::Lock})
            entities.push_back({kind, {}, 0, lock});
    }
    const Dungeon room = mapFromPicture({"S..", "...", "..G"});
    std::vector<Image> pictures{stonePicture(room, {1, 1, 1, 1}, kStoneTileSide)};
    for (const Things& things :
         {Things{.tiles = room.tiles, .start = Point{1, 1}}, Things{.tiles = room.tiles, .goal = Point{1, 1}},
          Things{.tiles = room.tiles, .player = Point{1, 1}}}) {
        pictures.push_back(pictures[0]);
        paintThings(pictures.back(), things, {1, 1, 1, 1}, kStoneTileSide);
    }
    for (const Entity& entity : entities) pictures.push_back(pictureOfEntity(entity));
    for (size_t a = 0; a < pictures.size(); ++a) {
        for (size_t b = 0; b < a; ++b) {
            CAPTURE(a, b);
            CHECK(differingPixels(pictures[a], pictures[b]) >= 20);
        }
    }
}

TEST_CASE("a stone key and its lock have the lock's colour", "[tileset]") {
    for (int lock = 0; lock < std::ssize(kCategoryColors); ++lock) {
        for (const EntityKind kind : {EntityKind::Key, EntityKind::Lock})
            CHECK(pixelsOfColor(pictureOfEntity({kind, {}, 0, lock}), lockColor(lock)) >= 15);
    }
}

TEST_CASE("a thing's name chooses its sprite if the art knows a word of it, and else its level does",
          "[tileset]") {
    const auto enemy = [](int level, const char* name) {
        return pictureOfEntity({EntityKind::Enemy, {}, level, -1, name});
    };
    CHECK(differingPixels(enemy(1, "Rat King"), enemy(5, "rats")) == 0);
    CHECK(differingPixels(enemy(1, "rat"), enemy(1, "")) > 0);
    for (const char* name : {"pirate", "potion", "竜"})
        CHECK(differingPixels(enemy(2, name), enemy(2, "")) == 0);
    CHECK(differingPixels(enemy(1000, ""), enemy(6, "")) == 0);
}

TEST_CASE("a stone door stands across its passage", "[tileset]") {
    const auto doorOn = [](const Dungeon& map) {
        Image picture(kStoneTileSide, kStoneTileSide, {0, 0, 0, 0});
        paintThings(picture, {map.tiles}, {1, 1, 1, 1}, kStoneTileSide);
        return picture;
    };
    const Image front = doorOn(mapFromPicture({"#.#", "#+#", "#.#"}));
    const Image side = doorOn(mapFromPicture({"###", ".+.", "###"}));
    for (int i = 0; i < kStoneTileSide; ++i) {
        CHECK(front[Point{i, kStoneTileSide / 2}].a == 255);
        CHECK(side[Point{kStoneTileSide / 2, i}].a == 255);
        CHECK(side[Point{0, i}].a == 0);
    }
}

}  // namespace wrn::test
