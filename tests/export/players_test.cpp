#include <set>

#include "image/png.hpp"
#include "picture_support.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/flows.hpp"
#include "support/pictures.hpp"

namespace wrn::test {
namespace {

/// The tiles as a player reads them off the colours of a flat PNG.
Tiles tilesShownToPlayers(const Dungeon& map) {
    const Image image =
        decodePng(exportedBytes("png", map, {.tileSize = 1, .audience = Audience::Players}), kMaxImagePixels);
    Tiles tiles;
    tiles.reset(image.width(), image.height());
    forEachTile(image.bounds(), [&](Point pixel) {
        for (const Tile kind : {Tile::Floor, Tile::Corridor, Tile::Door}) {
            if (image[pixel] != kDarkPalette[kind]) continue;
            tiles.open.set(pixel);
            tiles.carve(Rect::of(pixel), kind);
        }
    });
    return tiles;
}

std::string rowsShown(const Tiles& tiles) {
    std::string text;
    for (int y = 0; y < tiles.height(); ++y) text += tiles.row(y) + '\n';
    return text;
}

/// Marks all that is joined to `from` by tiles that pass the test.
template <class Passes>
void spreadFrom(Point from, BitGrid& marked, const Passes& passes) {
    for (std::vector<Point> stack{from}; !stack.empty();) {
        const Point tile = stack.back();
        stack.pop_back();
        if (marked[tile] || !passes(tile)) continue;
        marked.set(tile);
        for (const Point step : kSteps) stack.push_back(tile + step);
    }
}

bool isCorridorOrDoor(Tile tile) {
    return tile == Tile::Corridor || tile == Tile::Door;
}

/// What the map's own tiles say of its secrets.
struct SecretFacts {
    BitGrid doors;
    BitGrid passages;  ///< The corridors that those doors stand in.
    BitGrid reached;   ///< From the start, through none of them.

    explicit SecretFacts(const Dungeon& map)
        : doors(map.tiles.width(), map.tiles.height()), passages(doors), reached(doors) {
        for (const Entity& entity : map.entities) {
            if (entity.kind != EntityKind::Secret) continue;
            doors.set(entity.at);
            spreadFrom(entity.at, passages, [&](Point tile) { return isCorridorOrDoor(map.tiles[tile]); });
        }
        spreadFrom(map.start, reached, [&](Point tile) { return map.tiles.open[tile] && !doors[tile]; });
    }
};

/// The separate stretches of floor that the corridor through a tile leads onto.
size_t mouthsOfCorridor(const Tiles& tiles, Point inside) {
    BitGrid corridor(tiles.width(), tiles.height());
    spreadFrom(inside, corridor, [&](Point tile) { return isCorridorOrDoor(tiles[tile]); });
    BitGrid shore(tiles.width(), tiles.height());
    corridor.forEach([&](Point tile) { shore.fill(Rect::of(tile).grown(1)); });
    BitGrid counted(tiles.width(), tiles.height());
    size_t mouths = 0;
    corridor.forEach([&](Point tile) {
        for (const Point step : kSteps) {
            if (!tiles.floor[tile + step] || counted[tile + step]) continue;
            ++mouths;
            spreadFrom(tile + step, counted, [&](Point next) { return tiles.floor[next] && shore[next]; });
        }
    });
    return mouths;
}

/// A map of the tiles that players see, which never had a secret, a lock, a tag or this seed.
Dungeon innocentTwinOf(const Dungeon& map) {
    Dungeon twin;
    twin.settings = map.settings;
    twin.settings.seed = twin.recipe.seed = map.recipe.seed + 1;
    twin.tiles = tilesShownToPlayers(map);
    twin.start = map.start;
    twin.goal = map.goal;
    for (Room room : map.rooms) {
        room.flowRoom = room.special = room.pin = -1;
        if (twin.tiles.open[room.anchor]) twin.rooms.push_back(room);
    }
    for (const Rect neck : map.necks) {
        if (twin.tiles.open[neck.corner()]) twin.necks.push_back(neck);
    }
    return twin;
}

}  // namespace

TEST_CASE("the players' map of a flow lacks just its secret passages and what lies behind them", "[export]") {
    int secrets = 0;
    for (int trial = 0; trial < trials(160); ++trial) {
        const std::string settings =
            cat("seed=", trial, " corridor_width=", 1 + trial % 4, " wall_thickness=", 1 + trial % 3,
                " door_percent=60 room_shape=mixed");
        // The secret door of the second makes a loop.
        const Flow bypassed =
            flowWith(4, {{0, 1}, {1, 2}, {2, 3}, {.from = 0, .to = 2, .gate = Gate::Secret}});
        const Dungeon map =
            mapOf(trial % 5 == 0 ? recipeOf(settings, "crypt") : flowRecipe(bypassed, settings));
        const SecretFacts facts(map);
        Tiles expected = map.tiles;
        map.tiles.open.forEach([&](Point tile) {
            secrets += int{facts.doors[tile]};
            if (!facts.reached[tile] || facts.passages[tile]) expected.carve(Rect::of(tile), Tile::Wall);
        });
        CAPTURE(settings, rowsShown(map.tiles));
        REQUIRE(rowsShown(tilesShownToPlayers(map)) == rowsShown(expected));
    }
    CHECK(secrets == trials(160));
}

TEST_CASE("a secret room leaves no blind corridor on the players' map, and takes no other floor with it",
          "[export]") {
    int secrets = 0;
    for (int trial = 0; trial < trials(180); ++trial) {
        const char* preset = std::array{"keep", "caves", "classic", "bsp", "looped"}[trial % 5];
        const std::string recipe =
            cat(R"({"preset": ")", preset, R"(", "corridor": "routed", "width": 80, "height": 50, "seed": )",
                trial, R"(, "corridor_width": )", 1 + trial % 3,
                R"(, "special_rooms": [{"tag": "x", "place": "dead_end", "door": "secret", "count": 2}]})");
        const Dungeon map = mapOf(parseDocument(recipe).recipe);
        const SecretFacts facts(map);
        const Tiles shown = tilesShownToPlayers(map);
        BitGrid joined(shown.width(), shown.height());
        spreadFrom(map.start, joined, [&](Point tile) { return shown.open[tile]; });
        std::set<std::string> faults;
        map.tiles.open.forEach([&](Point tile) {
            secrets += int{facts.doors[tile]};
            const bool kept = shown.open[tile];
            if (kept && !facts.reached[tile]) faults.insert("a secret shows");
            if (kept && !joined[tile]) faults.insert("a tile is cut off");
            if (!kept && facts.reached[tile] && !facts.passages[tile])
                faults.insert("an open tile is missing");
            const bool besideRemoved = std::ranges::any_of(
                kSteps, [&](Point step) { return shown[tile + step] != map.tiles[tile + step]; });
            if (kept && facts.passages[tile] && besideRemoved && mouthsOfCorridor(shown, tile) < 2)
                faults.insert("a corridor is blind");
        });
        CAPTURE(recipe, rowsShown(map.tiles), rowsShown(shown), faults);
        REQUIRE(faults.empty());
    }
    CHECK(secrets > trials(180));
}

TEST_CASE("a corridor to a secret door is filled in as far as the corridor that it left", "[export]") {
    Dungeon map = mapFromPicture({"############",  //
                                  "#######,,###",  //
                                  "#..?,,,,,###",  //
                                  "####,,,,,###",  //
                                  "#######,,###",  //
                                  "#S.,,,,,,,G#",  //
                                  "#..,,,,,,,.#",  //
                                  "############"});
    map.settings.corridorWidth = 2;
    CHECK(rowsShown(tilesShownToPlayers(map)) ==
          "############\n############\n############\n############\n############\n"
          "#..,,,,,,,.#\n#..,,,,,,,.#\n############\n");
}

TEST_CASE("in every format and look, the players get the file of a map that never had secrets", "[export]") {
    const Dungeon map = mapOf("seed=2", "crypt");
    const Dungeon twin = innocentTwinOf(map);
    REQUIRE(twin.rooms.size() < map.rooms.size());
    std::vector<std::string> everyLayer(kLayerNames.begin(), kLayerNames.end());
    everyLayer.emplace_back("rooms");
    for (const Look look : kAllLooks) {
        for (const bool layersChosen : {false, true}) {
            const ExportOptions options{.tileSize = 8,
                                        .styling = {look, Layers(everyLayer)},
                                        .layersChosen = layersChosen,
                                        .audience = Audience::Players,
                                        .title = "Below"};
            for (const char* format : {"png", "svg", "dd2vtt"}) {
                CAPTURE(nameOf(look), layersChosen, format);
                const std::string file = exportedBytes(format, map, options);
                CHECK((file == exportedBytes(format, twin, options)));
                CHECK(file.find("\"seed\"") == std::string::npos);
            }
            // A PDF holds the time at which it was made.
            const auto pageOf = [&](const Dungeon& printed) {
                return popplerOutput(exportedBytes("pdf", printed, options),
                                     "pdftotext x.pdf - && pdftoppm -r 40 x.pdf");
            };
            CAPTURE(nameOf(look), layersChosen);
            CHECK((pageOf(map) == pageOf(twin)));
        }
    }
    const ExportOptions forMaster{.tileSize = 8, .styling = {Look::Ink}};
    CHECK((exportedBytes("svg", map, forMaster) != exportedBytes("svg", twin, forMaster)));
    CHECK(textOfPdf(exportedBytes("pdf", map, {.styling = {Look::Ink}, .audience = Audience::Players})) ==
          "Floor 1 one square is 5 ft Stairs up Stairs down Door \f");
}

}  // namespace wrn::test
