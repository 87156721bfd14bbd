#include <pugixml.hpp>

#include "core/text.hpp"
#include "export/formats.hpp"
#include "export/snippets.hpp"
#include "image/png.hpp"
#include "parameters/presets.hpp"
#include "serial/json.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {
namespace {

constexpr const char* kOffscreen = "export QT_QPA_PLATFORM=offscreen HOME=$PWD/.. XDG_RUNTIME_DIR=$PWD/..; ";

int wrongPixels(const Image& image, const Dungeon& map, int size) {
    REQUIRE(image.bounds() == Rect{0, 0, map.tiles.width() * size, map.tiles.height() * size});
    int wrong = 0;
    forEachTile(image.bounds(), [&](Point p) {
        wrong += int{image[p] != kDarkPalette[map.tiles[{p.x / size, p.y / size}]]};
    });
    return wrong;
}

}  // namespace

TEST_CASE("Tiled draws both of its formats pixel for pixel, and reads their objects", "[export]") {
    const Sandbox box;
    for (const Preset& preset : presets()) {
        const Dungeon map = mapOf("seed=4294967295", preset.name);
        for (const char* name : {"map.tmx", "map.tmj"}) {
            CAPTURE(preset.name, name);
            REQUIRE(
                box.cli(cat("generate --seed 4294967295 --tile-size 4 --preset ", preset.name, " -o ", name))
                    .status == 0);
            REQUIRE(box.run(cat(kOffscreen, "tmxrasterizer --no-smoothing --show-layer tiles ", name,
                                " drawn.png && tiled --export-map json ", name, " read.json"))
                        .status == 0);
            CHECK(wrongPixels(readPng(box / "drawn.png"), map, 4) == 0);

            const Json read = Json::parse(box.read("read.json"));
            const Json& layers = read["layers"];
            CHECK(read["properties"][2]["value"].dump() == R"("4294967295")");
            CHECK(parseDocument(read["properties"][1]["value"].get<std::string>()).recipe == map.recipe);
            CHECK(layers[1]["objects"].size() == map.rooms.size());
            CHECK(layers[4]["objects"][0]["x"].get<int>() == 4 * map.goal.x);
            REQUIRE(layers[5]["objects"].size() == map.entities.size());
            if (map.recipe.locks > 0)
                CHECK(layers[5]["objects"][0]["properties"][1]["value"].dump() ==
                      layers[5]["objects"][1]["id"].dump());
        }
    }
}

TEST_CASE("a file's name stays text inside a Tiled map", "[export]") {
    const Sandbox box;
    for (const char* extension : {".tmx", ".tmj"}) {
        const std::string name = cat("'a:<b> & \"迷宮\" #1 %41", extension, '\'');
        REQUIRE(box.cli("generate --tile-size 2 -o " + name).status == 0);
        box.run(cat(kOffscreen, "tmxrasterizer --no-smoothing --show-layer tiles ./", name, " drawn.png"));
        CHECK(wrongPixels(readPng(box / "drawn.png"), mapOf(""), 2) == 0);
    }
    box.cli("generate -o 'a\tb\xFF.tmx'");
    CHECK_THAT(box.read("a\tb\xFF.tmx"), mentions("a_b\uFFFD-tiles.png"));
    CHECK(isPng(box.read("a_b\uFFFD-tiles.png")));
    CHECK_THAT(box.cli("generate --format tmx").err, mentions("-o FILE"));
}

TEST_CASE("PNG, CSV and SVG hold the map", "[export]") {
    const Sandbox box;
    const Dungeon map = mapOf("seed=4", "keep");
    REQUIRE(box.cli("generate --preset keep --count 2 -o 'out/{seed}.png'").status == 0);
    CHECK(wrongPixels(readPng(box / "out/4.png"), map, 16) == 0);
    CHECK(box.run("pngcheck out/4.png").status == 0);
    CHECK(box.cli("generate --recipe out/4.png").out == mapText(map));

    const std::vector<std::string> rows =
        split(box.cli("generate --recipe out/4.png --format csv").out, '\n');
    for (int y = 0; y < map.tiles.height(); ++y) {
        std::string row;
        for (const std::string& number : split(rows.at(y), ',')) row += "#.,+"[std::stoi(number)];
        CHECK(row == map.tiles.row(y));
    }

    pugi::xml_document svg;
    REQUIRE(svg.load_string(box.cli("generate --recipe out/4.png --format svg").out.c_str()));
    Tiles drawn;
    drawn.reset(map.tiles.width(), map.tiles.height());
    for (const Tile kind : {Tile::Floor, Tile::Corridor, Tile::Door}) {
        for (const std::string& run : split(svg.child("svg")
                                                .find_child_by_attribute("class", cat(nameOf(kind)).c_str())
                                                .attribute("d")
                                                .value(),
                                            'M')) {
            const Rect area{std::stoi(run), std::stoi(run.substr(run.find(' '))),
                            std::stoi(run.substr(run.find('h') + 1)), 1};
            drawn.open.fill(area);
            drawn.carve(area, kind);
        }
    }
    CHECK(drawn == map.tiles);
    CHECK(svg.select_nodes("//g[@class='key']").size() == 3);
}

TEST_CASE("a failed export leaves nothing new and harms nothing old", "[export]") {
    const Sandbox box;
    box.cli("generate --tile-size 8 -o map.tmx");
    const std::string old = box.read("map.tmx") + box.read("map-tiles.png");
    CHECK_THAT(box.run("ulimit -f 4; warren-cli generate --preset keep -o map.tmx").err,
               mentions("too large"));
    CHECK_THAT(box.cli("generate --width 4096 --height 4096 -o map.png").err, mentions("tile size"));
    CHECK(box.listing() == "map-tiles.png map.tmx");
    CHECK(box.read("map.tmx") + box.read("map-tiles.png") == old);
}

TEST_CASE("a painted tileset is kept, and Warren's own follows the tile size", "[export]") {
    const Sandbox box;
    box.cli("generate -o map.tmx");
    box.cli("generate --tile-size 8 -o map.tmx");
    CHECK(readPng(box / "map-tiles.png").height() == 8);

    const std::string art = encodePng(Image(32, 8, rgb(0x804020)), "");
    box.write("map-tiles.png", art);
    CHECK(box.cli("generate --tile-size 8 --seed 77 -o map.tmx").status == 0);
    CHECK_THAT(box.cli("generate -o map.tmx").err, mentions("64 x 16"));
    CHECK_THAT(box.read("map.tmx"), mentions(R"(value="77")"));
    CHECK(box.read("map-tiles.png") == art);
}

TEST_CASE("a copied command makes the map", "[export]") {
    Document document = parseDocument(
        R"({"preset": "looped", "corner_rooms": true, "locks": 1, "rules": ["farthest > 65"]})");
    CHECK(Sandbox().run(commandSnippet(document)).out == mapText(mapOf(document.recipe)));
    document.view.enforce = true;
    CHECK(Json::parse(Sandbox().run(commandSnippet(document) + " --format json").out)["metrics"]["farthest"]
              .get<int>() > 65);
}

}  // namespace wrn::test
