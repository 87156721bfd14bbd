#include <pugixml.hpp>

#include <map>
#include <set>

#include "core/text.hpp"
#include "export/snippets.hpp"
#include "import/recipe_file.hpp"
#include "parameters/presets.hpp"
#include "pictures/svg.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {
namespace {

constexpr std::array kDesignFiles{WARREN_SOURCE "/tests/data/designs/mine.json",
                                  WARREN_SOURCE "/tests/data/designs/awkward-names.json"};

/// The properties of a Tiled map or object, by name.
Json propertiesIn(const Json& owner) {
    Json values = Json::object();
    for (const Json& property : owner.value("properties", Json::array()))
        values[property["name"].get<std::string>()] = property["value"];
    return values;
}

/// The index of the listed room whose floor the tile is, or -1.
int roomInJson(const Json& map, int x, int y) {
    if (map["tiles"][y].get<std::string>()[x] != '.') return -1;
    for (size_t i = 0; i < map["rooms"].size(); ++i) {
        const Json& room = map["rooms"][i];
        if (Rect{room["x"], room["y"], room["width"], room["height"]}.contains(Point{x, y}))
            return static_cast<int>(i);
    }
    return -1;
}

}  // namespace

TEST_CASE("a map's JSON and text show what the design put there", "[export]") {
    const Dungeon made = mapOf(loadDocument(kDesignFiles[0]).recipe);
    const Json map = Json::parse(mapJson(made));
    const std::vector<std::string> text = split(mapText(made), '\n');
    std::map<std::string, Json> tagged;
    for (const Json& room : map["rooms"]) {
        tagged[room.value("tag", "")] = room;
        CHECK(map["tiles"][room["center"][1].get<int>()].get<std::string>()[room["center"][0].get<int>()] ==
              '.');
        CHECK_FALSE(room["openings"].empty());
    }
    CHECK(tagged.size() == 6);
    CHECK(tagged["lift"].value("shape", "") == "Lift");
    CHECK_FALSE(tagged["well"].contains("shape"));
    REQUIRE(tagged["cache"]["openings"].size() == 1);

    std::multiset<std::string> things;
    for (const Json& entity : map["entities"]) {
        const int x = entity["at"][0];
        const int y = entity["at"][1];
        const int room = entity.value("room", -1);
        CHECK(room == roomInJson(map, x, y));
        things.insert(cat(text[y][x], ' ', entity.value("kind", ""), ' ', entity.value("name", ""), ' ',
                          room < 0 ? "" : map["rooms"][room].value("tag", "")));
        if (entity.value("name", "") == "foreman")
            CHECK(entity["at"].dump() != tagged["lift"]["center"].dump());
    }
    CHECK(things.count("m enemy foreman lift") == 1);
    CHECK(things.count("& prop lamp lift") == 2);
    CHECK(things.count("! item ore store") >= 2);
    CHECK(things.count("? secret  ") == 1);
}

TEST_CASE("an opening is listed by its first tile outside the room, its side and its width", "[export]") {
    Dungeon map = mapOf("");
    map.reset(8, 8);
    map.rooms.emplace_back(Rect{2, 2, 4, 3});
    map.tiles.carve(map.rooms[0], Tile::Floor);
    for (const Rect corridor : {Rect{1, 3, 1, 1}, Rect{3, 5, 2, 2}})
        map.tiles.carve(corridor, Tile::Corridor);
    CHECK(Json::parse(mapJson(map))["rooms"][0]["openings"].dump() ==
          R"([{"at":[3,5],"side":"down","width":2},{"at":[1,3],"side":"left","width":1}])");
}

TEST_CASE("a warning in a map's JSON names the entry that asked", "[export]") {
    const Recipe recipe =
        parseDocument(R"({"spawns": [{"kind": "item"}, {"kind": "prop", "name": "urn", "count": 1000}]})")
            .recipe;
    const Json warning = Json::parse(mapJson(mapOf(recipe)))["warnings"].at(0);
    CHECK(cat(warning.value("code", ""), ' ', warning.value("entry", -1), ' ',
              warning.value("subject", "")) == "too_few_spawns 1 urn");
}

TEST_CASE("a map's JSON and its PNG carry the design, whatever preset they are opened over", "[export]") {
    const Sandbox box;
    for (const char* file : kDesignFiles) {
        for (const char* name : {"map.json", "map.png"}) {
            REQUIRE(box.cli(cat("generate --floor 3 --recipe '", file, "' -o ", name)).status == 0);
            for (const Preset& preset : {presets().front(), presets().back()}) {
                CHECK(box.cli(cat("generate --format json --preset ", preset.name, " --recipe ", name)).out ==
                      box.read("map.json"));
            }
        }
    }
}

TEST_CASE("an SVG shows tags, names, props and secret doors, and the user's text stays text", "[export]") {
    for (const char* file : kDesignFiles) {
        const Dungeon map = mapOf(loadDocument(file).recipe);
        pugi::xml_document svg;
        REQUIRE(svg.load_string(mapSvg(map, 8).c_str()));
        std::multiset<std::string> drawn;
        for (const pugi::xpath_node& found : svg.select_nodes("//g[@class]")) {
            const pugi::xml_node group = found.node();
            const std::string kind = group.attribute("class").value();
            drawn.insert(cat(kind, ' ', group.child_value(kind == "tag" ? "text" : "title")));
        }
        std::multiset<std::string> expected{"start ", "goal "};
        for (const Entity& entity : map.entities) expected.insert(cat(nameOf(entity.kind), ' ', entity.name));
        for (const Room& room : map.rooms) {
            if (!map.tagOf(room).empty()) expected.insert(cat("tag ", map.tagOf(room)));
        }
        CHECK(drawn == expected);
        CHECK(parseDocument(svg.child("svg").child_value("metadata")).recipe == map.recipe);
    }
}

TEST_CASE("Tiled reads the tags, shapes, names and band from both of its formats", "[export]") {
    const Sandbox box;
    for (const char* file : kDesignFiles) {
        const Json map = Json::parse(mapJson(mapOf(loadDocument(file).recipe)));
        for (const char* name : {"map.tmx", "map.tmj"}) {
            CAPTURE(file, name);
            REQUIRE(box.run(cat("warren-cli generate --recipe '", file, "' -o ", name,
                                " && QT_QPA_PLATFORM=offscreen HOME=$PWD/.. XDG_RUNTIME_DIR=$PWD/.. tiled "
                                "--export-map json ",
                                name, " read.json"))
                        .status == 0);
            const Json read = Json::parse(box.read("read.json"));
            for (const char* key : {"band", "generator"})
                CHECK(propertiesIn(read).value(key, "") == map.value(key, ""));
            for (size_t i = 0; i < map["rooms"].size(); ++i) {
                const Json room = propertiesIn(read["layers"][1]["objects"].at(i));
                for (const char* key : {"tag", "shape"})
                    CHECK(room.value(key, "") == map["rooms"][i].value(key, ""));
            }
            for (size_t i = 0; i < map["entities"].size(); ++i) {
                const Json& entity = map["entities"][i];
                const Json& object = read["layers"][5]["objects"].at(i);
                CHECK(object.value("type", "") == entity.value("kind", ""));
                CHECK(propertiesIn(object).value("room", -1) == entity.value("room", -1));
                if (!entity.contains("lock")) CHECK(object.value("name", "") == entity.value("name", ""));
            }
        }
    }
}

TEST_CASE("a copied command carries the design, and the shell runs none of the user's text", "[export]") {
    std::vector<Document> documents{loadDocument(kDesignFiles[0]), loadDocument(kDesignFiles[1])};
    for (const Preset& preset : presets()) {
        if (preset.recipe.design.empty()) continue;
        Document document;
        document.usePreset(preset.name);
        CHECK(commandSnippet(document) == cat("warren-cli generate --preset ", preset.name));
        // A flag would change the bands too, and the preset would bring its spawns back.
        document.recipe.items = 17;
        documents.push_back(document);
        document.recipe.design.edit([](Design& design) { design.spawns.clear(); });
        documents.push_back(document);
    }
    documents.push_back(parseDocument(R"({"generator": "rooms", "flow": "hub"})"));
    const Sandbox box;
    for (const Document& document : documents)
        CHECK(box.run(commandSnippet(document) + " --format json").out ==
              mapJson(mapOf(document.recipe)) + '\n');
    CHECK(box.listing().empty());
}

TEST_CASE("a copied command enforces a band's rules", "[export]") {
    const Document document = parseDocument(R"({"floor": 2, "rules": ["rooms < 3"], "view": {"enforce": true},
        "bands": [{"from": 2, "recipe": {"rules": ["rooms >= 18"]}}]})");
    CHECK(Json::parse(Sandbox().run(commandSnippet(document) + " --format json").out)["rooms"].size() >= 18);
}

TEST_CASE("copied JavaScript passes the design on as it is", "[export]") {
    const Sandbox box;
    if (box.run("command -v node").status != 0) {
        WARN("needs Node");
        return;
    }
    const Document document = loadDocument(kDesignFiles[1]);
    // This module stands in for the real one, which needs Emscripten, and prints the recipe that it is given.
    box.write("warren.mjs", "export const loadWarren = async () => ({generate: console.log});");
    box.write("pasted.mjs", javaScriptSnippet(document));
    CHECK(parseDocument(box.run("node pasted.mjs").out).recipe == document.recipe);
    CHECK_THAT(box.read("pasted.mjs"), !mentions("<"));
}

}  // namespace wrn::test
