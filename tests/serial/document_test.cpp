#include "serial/document.hpp"

#include <set>

#include "core/text.hpp"
#include "parameters/presets.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "system/files.hpp"

namespace wrn::test {

TEST_CASE("a saved document opens whole", "[serial]") {
    Random random(6);
    for (int trial = 0; trial < 200; ++trial) {
        Document document;
        document.preset = "looped";
        document.recipe = randomRecipe(random);
        document.rules = {Rule("loops in 2..4"), Rule("floor_percent > 0.1")};
        document.compare = parseComparison(split("pairing gap=1,3", ' '));
        document.stars = {0, UINT32_MAX};
        document.view.layers = Layers(split("rooms,grid", ','));
        document.view.origin = Point{4, 5};
        document.view.enforce = true;
        document.view.population = {50, UINT32_MAX, true, {&metricNamed("rooms")}};
        document.view.title = "地下 \"one\"";
        document.view.captions = {"", "<b>"};
        document.view.sheet = {150, std::vector<const Metric*>(trial % 2, &metricNamed("loops"))};
        REQUIRE(parseDocument(documentJson(document)) == document);
    }
}

TEST_CASE("what a later window put in the view is written back as it was", "[serial]") {
    const std::string later = R"({"view": {
        "layers": ["tiles", "grid", "light"], "enforce": false,
        "population": {"count": 9, "seed": 0, "chained": false, "metrics": ["rooms", "tension"], "bins": 2.5},
        "sheet": {"figures": ["tension"], "Margin": [1.0, 1e-3, -4, "1.5"]},
        "look": {"name": "ink", "zoom": 0.1, "on": true, "none": null}}})";
    const Document document = parseDocument(later);
    CHECK(document.view.layers.shows(Layer::Grid));
    CHECK(document.view.population.metrics == std::vector{&metricNamed("rooms")});
    CHECK(Json::parse(documentJson(document))["view"].dump() == Json::parse(later)["view"].dump());
}

TEST_CASE("a sheet at its defaults is not saved", "[serial]") {
    CHECK_FALSE(Json::parse(documentJson({}))["view"].contains("sheet"));
}

TEST_CASE("a parameter from after the first release is saved only when it is used", "[serial]") {
    Parameter later = parameterNamed("gap");
    later.since = 2;
    const std::vector<Parameter> table{parameterNamed("width"), later};
    CHECK(jsonText(recipeJson(Recipe(), table)) == R"({"version":1,"width":60})");
    CHECK(jsonText(recipeJson(recipeOf("gap=3"), table)) == R"({"version":1,"width":60,"gap":3})");
}

TEST_CASE("the first release's parameters are those that its files hold", "[serial]") {
    const Json first = Json::parse(readFile(WARREN_SOURCE "/tests/data/version-1/recipe.json"));
    for (const Parameter& parameter : parameters()) {
        CAPTURE(parameter.name);
        // The stored file leaves start_cell out, though the first release reads and writes it.
        CHECK((parameter.since == 1) ==
              (first.contains(cat(parameter.name)) || parameter.name == "start_cell"));
    }
}

TEST_CASE("a saved file names no preset that the first library would refuse", "[serial]") {
    const std::set<std::string> known{"classic", "looped", "corners", "bsp", "caves", "board", "keep"};
    for (const Preset& preset : presets()) {
        Document document;
        document.usePreset(preset.name);
        CAPTURE(preset.name);
        CHECK(known.contains(Json::parse(documentJson(document))["preset"].get<std::string>()));
        CHECK(parseDocument(documentJson(document)) == document);
    }
}

TEST_CASE("a map's JSON serves as its recipe", "[serial]") {
    for (const char* seed : {"seed=0", "seed=4294967295"}) {
        const Dungeon map = mapOf(seed, "looped");
        CHECK(mapOf(parseDocument(mapJson(map)).recipe) == map);
    }
}

TEST_CASE("a map's JSON is the text that the JSON library would write", "[serial]") {
    std::vector<Recipe> recipes{
        parseDocument(readFile(WARREN_SOURCE "/tests/data/designs/awkward-names.json")).recipe};
    for (const Preset& preset : presets()) recipes.push_back(preset.recipe);
    for (const Recipe& recipe : recipes) {
        const Dungeon map = mapOf(recipe);
        const Json parsed = Json::parse(mapJson(map));
        CHECK(jsonText(parsed) == mapJson(map));
        CHECK(jsonText(parsed["recipe"]) == jsonText(recipeJson(map.recipe)));
    }
}

TEST_CASE("a missing key keeps the preset's value, wherever the preset is named", "[serial]") {
    CHECK(parseDocument(R"({"width": 50, "preset": "looped"})").recipe == recipeOf("width=50", "looped"));
    CHECK(parseDocument("{}") == Document());
}

TEST_CASE("a recipe as people save and type it gives the same map", "[serial]") {
    for (const char* text : {"\xEF\xBB\xBF{\"loop_percent\": 25,\r\n\"pairing\": \"order\"}\r\n",
                             R"({" Loop_Percent ": "25", "PAIRING": " Order "})",
                             "// Mine\n{\"loop-percent\": 25.0, /* was mst */ \"pairing\": \"order\"}"}) {
        CHECK(parseDocument(text).recipe == recipeOf("loop_percent=25 pairing=order"));
    }
}

TEST_CASE("a recipe that cannot be read names the cause", "[serial]") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"seed": -1})", "seed"},
        {R"({"seed": 4294967296})", "seed"},
        {R"({"seed": 1.5})", "seed"},
        {R"({"seed": null})", "seed"},
        {R"({"attempts":10.000})", "attempts: the point in '10.000'"},
        {R"({"compare": [{"attempts": 1.000 , "gap": 1}]})", "thousands"},
        {R"({"version": "1.8", "tilesets": []})", "Tiled"},
        {"<?xml?>", "XML"},
        {"{}\n{}\n", "one line"},
        {R"({"seed": 1, "Seed": 2})", "twice"},
        {R"({"widht": 9})", "'width'"},
        {R"({"rooms": [1]})", "unknown key"},
        {R"({"version": 2, "new": 1})", "newer"},
        {"{\n\"seed\": 1,\n}", "line 3"},
        {"[]", "object"},
        {"", "empty"},
        {std::string("\xFF\xFE{\0}\0", 6), "UTF-8"},
        {R"({"compare": [{"gap": 99}]})", "gap"},
        {R"({"rules": "rooms > 1"})", "list"},
        {R"({"view": {"sheet": {"text_size": 301}}})", "text_size"},
        {R"({"format": "other"})", "not a Warren map"},
        {std::string(100'000, '['), "32"},
        {cat(R"({"tiles":)", std::string(100'000, '[')), "32"}};
    for (const auto& [text, cause] : cases) CHECK_THROWS_WITH(parseDocument(text), mentions(cause));
}

}  // namespace wrn::test
