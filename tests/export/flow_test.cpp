#include <pugixml.hpp>

#include <map>

#include "core/text.hpp"
#include "export/snippets.hpp"
#include "import/recipe_file.hpp"
#include "pictures/svg.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {
namespace {

constexpr const char* kBarrowFile = WARREN_SOURCE "/tests/data/designs/barrow.json";

/// The value of a Tiled object's property as JSON text, or `null`.
std::string propertyText(const Json& object, std::string_view name) {
    for (const Json& property : object.value("properties", Json::array())) {
        if (property["name"] == name) return property["value"].dump();
    }
    return "null";
}

}  // namespace

TEST_CASE("the rooms in a flow's JSON carry their ids and tags in its order, and an extra room has neither",
          "[export]") {
    const Json map = Json::parse(mapJson(mapOf(loadDocument(kBarrowFile).recipe)));
    std::vector<std::string> names;
    for (const Json& room : map["rooms"])
        names.push_back(cat(room.value("id", "-"), '/', room.value("tag", "-")));
    CHECK(join(names, " ") ==
          "porch/porch way/passage way/passage hall/hall cell/cell tomb/tomb stairs/stairs hoard/hoard "
          "vault/vault -/-");
}

TEST_CASE("a one-way door points the same way in JSON, text and SVG", "[export]") {
    const std::map<std::string, std::string> signs{
        {"right", "}→"}, {"down", "v↓"}, {"left", "{←"}, {"up", "^↑"}};
    std::map<std::string, std::string> found;
    Recipe recipe = loadDocument(kBarrowFile).recipe;
    for (recipe.seed = 0; recipe.seed < 100 && found.size() < signs.size(); ++recipe.seed) {
        const Dungeon map = mapOf(recipe);
        pugi::xml_document svg;
        REQUIRE(svg.load_string(mapSvg(map, 8).c_str()));
        const Json entities = Json::parse(mapJson(map))["entities"];
        for (const Json& entity : entities) {
            REQUIRE(entity.contains("side") == (entity["kind"] == "one_way"));
            if (!entity.contains("side")) continue;
            const char inText = split(mapText(map), '\n').at(entity["at"][1]).at(entity["at"][0]);
            found[entity["side"]] =
                cat(inText, svg.select_node("//g[@class='one_way']").node().child_value("text"));
        }
    }
    CHECK(found == signs);
}

TEST_CASE("Tiled reads a flow's room ids and one-way doors, and a key points to its first lock if it has one",
          "[export]") {
    const Sandbox box;
    const Json map = Json::parse(mapJson(mapOf(loadDocument(kBarrowFile).recipe)));
    for (const char* name : {"map.tmx", "map.tmj"}) {
        CAPTURE(name);
        REQUIRE(box.run(cat("warren-cli generate --recipe '", kBarrowFile, "' -o ", name,
                            " && QT_QPA_PLATFORM=offscreen HOME=$PWD/.. XDG_RUNTIME_DIR=$PWD/.. tiled "
                            "--export-map json ",
                            name, " read.json"))
                    .status == 0);
        const Json layers = Json::parse(box.read("read.json"))["layers"];
        for (size_t i = 0; i < map["rooms"].size(); ++i)
            CHECK(propertyText(layers[1]["objects"].at(i), "id") ==
                  map["rooms"][i].value("id", Json()).dump());
        std::map<std::string, Json> firstNamed;
        for (size_t i = 0; i < map["entities"].size(); ++i) {
            const Json& object = layers[5]["objects"].at(i);
            CHECK(object.value("type", "") == map["entities"][i].value("kind", ""));
            CHECK(propertyText(object, "side") == map["entities"][i].value("side", Json()).dump());
            firstNamed.emplace(object.value("name", ""), object);
        }
        CHECK(propertyText(firstNamed.at("c"), "opens") == firstNamed.at("C")["id"].dump());
        CHECK(propertyText(firstNamed.at("h"), "opens") == "null");
    }
}

TEST_CASE("a flow's JSON, its PNG and its copied command make its map again", "[export]") {
    const Sandbox box;
    const Document document = loadDocument(kBarrowFile);
    const std::string expected = mapJson(mapOf(document.recipe)) + '\n';
    CHECK(box.run(commandSnippet(document) + " --format json").out == expected);
    for (const char* name : {"map.json", "map.png"}) {
        REQUIRE(box.cli(cat("generate --recipe '", kBarrowFile, "' -o ", name)).status == 0);
        CHECK(box.cli(cat("generate --format json --recipe ", name)).out == expected);
    }
}

}  // namespace wrn::test
