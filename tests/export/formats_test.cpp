#include <pugixml.hpp>

#include "core/text.hpp"
#include "export/formats.hpp"
#include "export/snippets.hpp"
#include "image/png.hpp"
#include "parameters/presets.hpp"
#include "pictures/svg.hpp"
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

Tiles tilesDrawnBy(const pugi::xml_document& svg, Rect bounds) {
    Tiles drawn;
    drawn.reset(bounds.width, bounds.height);
    for (const Tile kind : {Tile::Floor, Tile::Corridor, Tile::Door}) {
        for (const pugi::xml_node path : svg.child("svg").children("path")) {
            if (path.attribute("class").value() != nameOf(kind)) continue;
            for (const std::string& run : split(path.attribute("d").value(), 'M')) {
                const Rect area{std::stoi(run), std::stoi(run.substr(run.find(' '))),
                                std::stoi(run.substr(run.find('h') + 1)), 1};
                drawn.open.fill(area);
                drawn.carve(area, kind);
            }
        }
    }
    return drawn;
}

/// Null if the map or object has none of that name.
Json propertyOf(const Json& owner, const std::string& name) {
    for (const Json& property : owner.value("properties", Json::array())) {
        if (property["name"] == name) return property["value"];
    }
    return {};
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
            CHECK(propertyOf(read, "seed").dump() == R"("4294967295")");
            CHECK(parseDocument(propertyOf(read, "recipe").get<std::string>()).recipe == map.recipe);
            CHECK(layers[1]["objects"].size() == map.rooms.size());
            CHECK(layers[4]["objects"][0]["x"].get<int>() == 4 * map.goal.x);
            REQUIRE(layers[5]["objects"].size() == map.entities.size());
            for (const Entity& key : map.entities) {
                if (key.kind != EntityKind::Key) continue;
                const Json& objects = layers[5]["objects"];
                CHECK(propertyOf(objects[&key - map.entities.data()], "opens").dump() ==
                      objects[map.lockFor(key) - map.entities.data()]["id"].dump());
            }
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
    CHECK(tilesDrawnBy(svg, map.tiles.bounds()) == map.tiles);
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

TEST_CASE("a Tiled map has every field that Tiled saves, and its properties as Tiled types them",
          "[export]") {
    const Sandbox box;
    REQUIRE(
        box
            .run(cat(
                kOffscreen,
                "for f in tmx tmj; do warren-cli generate --preset keep -o ours.$f; done; "
                "tiled --export-map tmx ours.tmx theirs.tmx && tiled --export-map json ours.tmj theirs.tmj"))
            .status == 0);
    pugi::xml_document ours;
    pugi::xml_document theirs;
    REQUIRE(ours.load_string(box.read("ours.tmx").c_str()));
    REQUIRE(theirs.load_string(box.read("theirs.tmx").c_str()));
    const pugi::xpath_node_set ourElements = ours.select_nodes("//*");
    const pugi::xpath_node_set theirElements = theirs.select_nodes("//*");
    REQUIRE(ourElements.size() == theirElements.size());
    for (size_t i = 0; i < ourElements.size(); ++i) {
        const pugi::xml_node their = theirElements[i].node();
        pugi::xml_node our = ourElements[i].node();
        // Tiled sorts properties by name.
        if (cat(our.name()) == "property")
            our = our.parent().find_child_by_attribute("name", their.attribute("name").value());
        for (const pugi::xml_attribute attribute : their.attributes()) {
            CAPTURE(their.name(), attribute.name());
            CHECK_FALSE(our.attribute(attribute.name()).empty());
        }
        if (cat(our.name()) == "property")
            CHECK(cat(our.attribute("type").value()) == their.attribute("type").value());
    }
    for (const Json& change :
         Json::diff(Json::parse(box.read("ours.tmj")), Json::parse(box.read("theirs.tmj")))) {
        CAPTURE(change.dump());
        CHECK(change["op"].dump() != R"("add")");
    }
}

TEST_CASE("a Tiled map that goes to a stream or a device has no picture beside it", "[export]") {
    const Dungeon map = mapOf("");
    for (const char* path : {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "/dev/null"}) {
        for (const char* format : {"tmx", "tmj"}) {
            CAPTURE(path, format);
            const std::vector<OutputFile> files = rowNamed(formats(), "format", format).write({map, path});
            REQUIRE(files.size() == 1);
            CHECK(files[0].path == path);
        }
    }
}

TEST_CASE("an SVG that is too large for libxml2's buffer comes in short paths, and holds the map",
          "[export]") {
    constexpr size_t kLibxml2Buffer = 10'000'000;
    constexpr size_t kLongestSafePath = 64 << 10;  // libxml2 2.9 refuses this map in paths of a megabyte.
    const Dungeon map = mapOf("width=4096 height=4096", "caves");
    const std::string text = mapSvg(map, 1);
    REQUIRE(text.size() > kLibxml2Buffer);
    pugi::xml_document svg;
    REQUIRE(svg.load_string(text.c_str()));
    for (const pugi::xml_node path : svg.child("svg").children("path"))
        REQUIRE(std::string_view(path.attribute("d").value()).size() < kLongestSafePath);
    CHECK(tilesDrawnBy(svg, map.tiles.bounds()) == map.tiles);
}

TEST_CASE("a smaller SVG has one path for each kind of tile", "[export]") {
    pugi::xml_document svg;
    REQUIRE(svg.load_string(mapSvg(mapOf("width=1024 height=1024", "caves"), 1).c_str()));
    CHECK(svg.select_nodes("/svg/path").size() == 3);
}

}  // namespace wrn::test
