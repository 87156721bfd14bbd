#include "analysis/zones.hpp"
#include "app/state/fog.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

Play playOn(Dungeon map) {
    auto shown = std::make_shared<ShownMap>();
    shown->map = std::move(map);
    return {shown, {}, [] {}};
}

}  // namespace

TEST_CASE("what play draws from is the same whatever lies beyond a shut door or a secret one") {
    // clang-format off
    Play near = playOn(mapFromPicture({"###########",
                                       "#S..+.G####",
                                       "#...#######",
                                       "###########",
                                       "###########",
                                       "###########"}));
    Dungeon other = mapFromPicture(   {"###########",
                                       "#S..+,,..G#",
                                       "#...#.#.m.#",
                                       "##+##.....#",
                                       "#...#######",
                                       "###########"});
    // clang-format on
    other.entities.push_back({EntityKind::Secret, {2, 3}});
    Play far = playOn(other);
    for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 0}, Point{0, -1}}) {
        near.move(step);
        far.move(step);
        CHECK(near.known().map().tiles == far.known().map().tiles);
        CHECK(far.known().map().entities.empty());
        CHECK(minimapOf(near, other.tiles.bounds(), Look::Stone) ==
              minimapOf(far, other.tiles.bounds(), Look::Stone));
    }
    near.move({1, 0});
    far.move({1, 0});
    CHECK(near.known().map().tiles != far.known().map().tiles);
}

TEST_CASE("the known map has all that was seen as it is now, and enemies only while they are in view") {
    Play play = playOn(mapOf("width=40 height=22 locks=1 sight_radius=4", "keep"));
    const Dungeon& map = play.map();
    const Walker& walker = play.walker();
    int wrong = 0;
    for (const Point next : solvingRoute(map)) {
        play.move(next - walker.at());
        const Dungeon& known = play.known().map();
        forEachTile(map.tiles.bounds(), [&](Point tile) {
            const bool seen = walker.knowledge().seen(tile);
            const Entity* thing = walker.entityAt(tile);
            const bool shown =
                seen && thing != nullptr && (thing->kind != EntityKind::Enemy || walker.inView(tile));
            wrong += int{std::ranges::count(known.entities, tile, &Entity::at) != int{shown}};
            wrong += int{seen && known.tiles.open[tile] != map.tiles.open[tile]};
            wrong += int{known.tiles.doors[tile] != (seen && walker.shut(tile))};
        });
    }
    CHECK(wrong == 0);
    CHECK(play.atGoal());
    CHECK(walker.progress().holdsKey(0));
}

TEST_CASE("the torch is warm and falls off with distance, and what is only remembered is dim and cool") {
    const std::string wall(24, '#');
    Play play = playOn(mapFromPicture({wall, "#S....................G#", wall}));
    play.setSight({SightShape::Line, 5});
    for (int step = 0; step < 12; ++step) play.move({1, 0});
    CHECK(play.gliding());
    for (int frame = 0; frame < 60; ++frame) play.advance(1. / 60);
    REQUIRE(play.position() == Vec{13, 1});

    const Grid<Visibility> row = visibilityOver(play, {0, 1, 24, 1}, 1);
    const auto lightAt = [&](int x) { return torchlightFor(row[x]); };
    for (int x = 13; x < 19; ++x) CHECK(lightAt(x).r > lightAt(x + 1).r);
    CHECK(lightAt(13).r > lightAt(13).b);
    CHECK(lightAt(19) == rgb(0));
    CHECK(lightAt(3).b > lightAt(3).r);
    CHECK(lightAt(3).g < lightAt(13).g / 2);
}

}  // namespace wrn::test
