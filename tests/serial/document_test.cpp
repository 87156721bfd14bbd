#include "serial/document.hpp"
#include "core/text.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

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
        REQUIRE(parseDocument(documentJson(document)) == document);
    }
}

TEST_CASE("a map's JSON serves as its recipe", "[serial]") {
    for (const char* seed : {"seed=0", "seed=4294967295"}) {
        const Dungeon map = mapOf(seed, "looped");
        CHECK(mapOf(parseDocument(mapJson(map)).recipe) == map);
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
        {R"({"view": {"layers": ["heat"]}})", "heatmap"},
        {R"({"format": "other"})", "not a Warren map"},
        {std::string(100'000, '['), "32"},
        {cat(R"({"tiles":)", std::string(100'000, '[')), "32"}};
    for (const auto& [text, cause] : cases) CHECK_THROWS_WITH(parseDocument(text), mentions(cause));
}

}  // namespace wrn::test
