#include <thread>

#include "core/text.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "warren/warren.h"
#include "warren/warren.hpp"
#include "wording/wording.hpp"

namespace wrn::test {

TEST_CASE("the C++ interface tells what the map JSON tells", "[api]") {
    const warren::Map map = warren::Recipe::preset("Board")
                                .set("locks", 1)
                                .set("enemies", "3")
                                .set("side_rooms", 61)
                                .set("floor", 2)
                                .generate();
    const Json json = Json::parse(mapJson(mapOf("locks=1 enemies=3 side_rooms=61 floor=2", "board")));
    CHECK(map.json() == json.dump());
    CHECK(warren::Recipe::fromJson(map.recipe().json()).generate().json() == map.json());
    const auto pair = [](warren::Point p) { return Json{p.x, p.y}.dump(); };
    CHECK(pair(map.start()) + pair(map.goal()) == json["start"].dump() + json["goal"].dump());
    std::string tiles;
    forEachTile({0, 0, map.width(), map.height()},
                [&](Point p) { tiles += "#.,+"[static_cast<int>(map.tile(p.x, p.y))]; });
    CHECK(tiles == join(json["tiles"].get<std::vector<std::string>>(), ""));
    CHECK(map.tile(-1, 1 << 30) == warren::Tile::Wall);
    CHECK(pair(map.rooms().back().center) == json["rooms"].back()["center"].dump());
    CHECK(map.links().back().to == json["links"].back()["to"].get<int>());
    CHECK(map.entities().back().level == json["entities"].back()["level"].get<int>());
    CHECK(map.warnings().at(0).code == "too_few_side_rooms");
    CHECK(map.metric("farthest") == json["metrics"]["farthest"].get<double>());
    CHECK(map.metric("explorer_steps") >= map.metric("solve_length"));
    CHECK_FALSE(map.metric("crossings").has_value());

    const warren::Board board = map.board();
    CHECK(warren::Recipe().generate().board().rooms.empty());
    CHECK(cellId({board.exit.x, board.exit.y}) == json["board"]["exit"].get<std::string>());
    for (size_t i = 0; i < map.rooms().size(); ++i) {
        const warren::BoardRoom room = board.rooms.at(i);
        Json sides = Json::array();
        for (const auto& [open, name] : {std::pair(room.right, "right"), std::pair(room.down, "down"),
                                         std::pair(room.left, "left"), std::pair(room.up, "up")}) {
            if (open) sides.push_back(name);
        }
        CHECK(sides.dump() == json["board"]["rooms"][i]["door_sides"].dump());
        CHECK(std::array{"start", "main", "side", "goal"}[static_cast<size_t>(room.kind)] ==
              json["board"]["rooms"][i]["kind"].get<std::string>());
    }
}

template <class Number>
constexpr bool kSettable = requires(warren::Recipe recipe, Number value) { recipe.set("gap", value); };
static_assert(kSettable<unsigned> && kSettable<bool> && !kSettable<double> && !kSettable<float>);

TEST_CASE("a game reads files that a later window has added to", "[api]") {
    const std::string plain = warren::Recipe().set("gap", 3).generate().text();
    std::string lights = "0";
    for (int i = 0; i < 60'000; ++i) lights += ",0";
    for (
        const std::string& file :
        {cat(R"({"gap": 3, "view": {"zoom": 2, "layers": ["light"]}, "compare": [{"water": 3}], "stars": [{}]})"),
         cat(R"({"format": "warren-map", "lights": [)", lights, R"(], "recipe": {"gap": 3}})")}) {
        CHECK(warren::Recipe::fromJson(file).generate().text() == plain);
    }
    CHECK_THROWS_AS(warren::Recipe::fromJson(R"({"water": 3})"), warren::Error);
}

TEST_CASE("a refused change leaves a recipe as it was, and a copy is its own", "[api]") {
    warren::Recipe recipe;
    const warren::Recipe copy = recipe;
    recipe.set("gap", 3);
    CHECK_THROWS_AS(recipe.set("gap", 17), warren::Error);
    CHECK_THROWS_AS(recipe.set("seed", -1), warren::Error);
    CHECK_THROWS_WITH(recipe.set("preset", "keep"), mentions("no parameter"));
    CHECK_THROWS_AS(recipe.addRule("rooms"), warren::Error);
    CHECK_THROWS_WITH(recipe.set("gapp", 1), mentions("'gap'"));
    CHECK(recipe.get("gap") + copy.get("gap") == "32");
    CHECK(recipe.addRule("rooms >= 16").generateEnforced().rooms().size() >= 16);
    CHECK_THROWS_AS(recipe.addRule("rooms > 99").generateEnforced(), warren::NoMap);
    CHECK_THROWS_WITH(recipe.set("room_width_min", 10).generate(), mentions("room_width_max"));
}

TEST_CASE("the C interface gives the map's parts, on several threads at once", "[api]") {
    warren_recipe* recipe =
        warren_recipe_parse(R"({"preset": "board", "side_rooms": 61, "items": 1})", nullptr);
    REQUIRE(warren_recipe_set_number(recipe, "seed", 4294967295, nullptr) == 1);
    std::array<warren_map*, 4> maps{};
    {
        std::vector<std::jthread> threads;
        threads.reserve(maps.size());
        for (warren_map*& map : maps) threads.emplace_back([&] { map = warren_generate(recipe, nullptr); });
    }
    const Dungeon expected = mapOf("side_rooms=61 items=1 seed=4294967295", "board");
    const Board board = expected.board.value_or(Board());
    for (warren_map* map : maps) {
        size_t count = 0;
        double value = 0;
        CHECK(warren_map_tiles(
                  map)[warren_map_start(map).y * warren_map_width(map) + warren_map_start(map).x] ==
              WARREN_TILE_FLOOR);
        CHECK(warren_map_goal(map).x == expected.goal.x);
        CHECK(warren_map_rooms(map, &count)[1].height == expected.rooms[1].height);
        CHECK(count == expected.rooms.size());
        CHECK(warren_map_links(map, &count)[2].to == expected.links[2].to);
        CHECK(warren_map_entities(map, &count)[1].kind == WARREN_ENTITY_ITEM);
        CHECK(warren_map_warnings(map, &count)[0] == describe(expected.warnings[0], Voice::Names));
        CHECK(warren_map_board(map, &count)[3].doors == static_cast<int>(board.rooms[3].doors));
        CHECK(warren_map_board_exit(map).y == board.exit.y);
        CHECK(warren_map_metric(map, "farthest", &value, nullptr) == 1);
        CHECK(value == expected.farthest);
        char* text = warren_map_text(map, nullptr);
        CHECK(text == mapText(expected));
        warren_string_free(text);
        warren_map_free(map);
    }
    warren_recipe_free(recipe);
}

TEST_CASE("no exception crosses the C interface", "[api]") {
    warren_error error{};
    CHECK(warren_recipe_parse("{", &error) == nullptr);
    CHECK_THAT(error.message, mentions("broken JSON"));
    CHECK(warren_generate(nullptr, &error) == nullptr);
    CHECK(error.code == WARREN_BAD_INPUT);
    CHECK(warren_recipe_parse(nullptr, nullptr) == nullptr);
    CHECK(warren_map_rooms(nullptr, nullptr) == nullptr);
    warren_recipe* recipe = warren_recipe_parse("{}", &error);
    CHECK(warren_recipe_add_rule(recipe, "rooms > 99", &error) == 1);
    CHECK(warren_generate_enforced(recipe, &error) == nullptr);
    CHECK(error.code == WARREN_NO_MAP);
    warren_recipe_free(recipe);
}

}  // namespace wrn::test
