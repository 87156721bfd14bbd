#include <algorithm>

#include "core/text.hpp"
#include "measure/enforce.hpp"
#include "measure/findings.hpp"
#include "serial/document.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/recipes.hpp"
#include "wording/wording.hpp"

namespace wrn::test {
namespace {

double measured(const Dungeon& map, std::string_view metric) {
    Subject subject(map);
    return metricNamed(metric).measure(subject);
}

std::vector<Rect> placesOf(const Dungeon& map, FindingKind kind) {
    for (const Finding& finding : findingsOf(map, {})) {
        if (finding.kind == kind) return finding.places;
    }
    return {};
}

int triesFor(const Recipe& recipe, const char* impossible) {
    const Rule rule(impossible);
    Dungeon map;
    Workspace work;
    return generateEnforced(recipe, {&rule, 1}, map, work).value_or(Problem()).tries;
}

}  // namespace

// clang-format off
TEST_CASE("a diagonal gap is a corner with just one diagonal open, also where two words of a row meet", "[measure]") {
    for (const size_t margin : {0, 60, 61, 62}) {
        const std::string wall(margin, '#');
        CHECK(measured(mapFromPicture({wall + "#######",
                                       wall + "#.#.#.#",
                                       wall + "##.##.#",
                                       wall + "####..#",
                                       wall + "#######"}), "diagonal_gaps") == 2);
    }
}

TEST_CASE("clearance is set by the narrowest place that is no door, neck or drawn room", "[measure]") {
    const auto joinedBy = [](const std::string& passage) {
        return mapFromPicture({"###########",
                               "#...###...#",
                               "#S.." + passage + "..G#",
                               "#...###...#",
                               "###########"});
    };
    CHECK(measured(joinedBy("+++"), "clearance") == 3);
    Dungeon map = joinedBy(",+,");
    CHECK(measured(map, "clearance") == 1);
    map.necks = {{4, 2, 3, 1}};
    CHECK(measured(map, "clearance") == 3);

    map = joinedBy("...");
    map.rooms.emplace_back(Rect{4, 1, 3, 3});
    CHECK(measured(map, "clearance") == 1);
    map.rooms[0].shape = 0;
    CHECK(measured(map, "clearance") == 3);

    // The two squares overlap in one tile, and neither can slide into the other.
    CHECK(measured(mapFromPicture({"#####",
                                   "#S.##",
                                   "#...#",
                                   "##.G#",
                                   "#####"}), "clearance") == 1);

    map.reset(40, 40);
    map.tiles.carve({1, 1, 38, 38}, Tile::Floor);
    CHECK(measured(map, "clearance") == 16);
}

TEST_CASE("keys are measured by their walk to the lock, and by the enemies in their room or near them", "[measure]") {
    const std::vector<std::string> rows{"##################",
                                        "#a.....m#b.+m..#.#",
                                        "#.......#..#...#!#",
                                        "#####+###,####+#,#",
                                        "#S,,,,,,,,,,A,,B,#",
                                        "##,#####,#######,#",
                                        "#...###...#####.G#",
                                        "##################"};
    const Dungeon map = mapFromPicture(rows, {{1, 1, 7, 2}, {9, 1, 2, 2}, {16, 1, 1, 2}, {1, 6, 3, 1}, {7, 6, 3, 1}, {15, 6, 2, 1}});
    CHECK(measured(map, "key_steps") == 9);
    CHECK(measured(map, "unguarded_keys") == 1);
    CHECK(measured(map, "empty_dead_ends") == 2);

    CHECK(measured(mapFromPicture({"########", "#a...m.#", "########"}), "unguarded_keys") == 0);
    CHECK(measured(mapFromPicture({"########", "#a....m#", "########"}), "unguarded_keys") == 1);
    CHECK(measured(mapFromPicture({"#####", "#a#m#", "#.#.#", "#...#", "#####"}), "unguarded_keys") == 1);
    CHECK(measured(mapFromPicture({"####", "#SG#", "####"}), "key_steps") == 0);
}

TEST_CASE("a drawn shape's pillars are neither counted nor marked as loops", "[measure]") {
    Dungeon map = mapFromPicture({"#########",
                                  "#S..,,,,#",
                                  "#.#.###,#",
                                  "#..G,,,,#",
                                  "#########"}, {{1, 1, 3, 3}});
    CHECK(measured(map, "loops") == 2);
    map.settings.design.edit([](Design& design) { design.mergeShape(Shape({"ring", {"...", ".#.", "..."}})); });
    map.rooms[0].shape = 0;
    CHECK(measured(map, "loops") == 1);
    CHECK(placesOf(map, FindingKind::Loops) == std::vector<Rect>{{4, 2, 3, 1}});
}

TEST_CASE("a doorway as wide as a routed corridor is no breach", "[measure]") {
    Dungeon map = mapFromPicture({"#######",
                                  "#,,...#",
                                  "#,,S.G#",
                                  "###,,,#",
                                  "#######"}, {{3, 1, 3, 2}});
    map.settings.corridorWidth = 2;
    CHECK(measured(map, "breaches") == 2);
    map.settings.corridor = Corridor::Routed;
    CHECK(measured(map, "breaches") == 1);
    CHECK(placesOf(map, FindingKind::Breaches) == std::vector<Rect>{{3, 3, 3, 1}});
    map.settings.sideCorridorWidth = 3;
    CHECK(measured(map, "breaches") == 0);
}
// clang-format on

TEST_CASE("a cure starts from the values of the map's band, and reaches that band", "[measure]") {
    const Recipe recipe = parseDocument(R"({"attempts": 5000, "floor": 2,
        "bands": [{"from": 2, "recipe": {"attempts": 8, "target_rooms": 9}}]})")
                              .recipe;
    std::vector<Finding> findings = findingsOf(mapOf(recipe), {});
    REQUIRE(codeOf(findings.at(0)) == "too_few_rooms");
    findCures(findings, recipe);
    CHECK((findings[0].cure.label() == "attempts=16" || findings[0].cure.label() == "attempts=64"));
    CHECK(mapOf(findings[0].cure.appliedTo(recipe)).rooms.size() == 9);
}

TEST_CASE("the warnings of a design get cures that remove them", "[measure]") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"missing_room",
         R"({"preset": "keep", "width": 40, "height": 24, "locks": 0, "special_rooms": [{"tag": "hall", "count": 5, "width": 10, "height": 7}]})"},
        {"too_few_spawns",
         R"({"room_width_min": 3, "room_height_min": 5, "attempts": 20, "spawns": [{"kind": "prop", "count": 6, "place": "each_room"}]})"},
        {"stairs_unaligned",
         R"({"preset": "keep", "align_stairs": true, "bands": [{"from": 2, "recipe": {"align_stairs": false}}]})"}};
    for (const auto& [code, json] : cases) {
        CAPTURE(code);
        int cured = 0;
        Recipe recipe = parseDocument(json).recipe;
        for (recipe.seed = 0; recipe.seed < 20; ++recipe.seed) {
            std::vector<Finding> findings = findingsOf(mapOf(recipe), {});
            findCures(findings, recipe);
            for (const Finding& finding : findings) {
                if (!codeOf(finding).starts_with(code) || finding.cure.empty()) continue;
                ++cured;
                for (const Finding& left : findingsOf(mapOf(finding.cure.appliedTo(recipe)), {}))
                    CHECK(codeOf(left) != codeOf(finding));
            }
        }
        CHECK(cured > 0);
    }
}

TEST_CASE("the rules in force are those of the floor's band, if it has a list of them", "[measure]") {
    Document document = parseDocument(R"({"rules": ["rooms > 1"], "bands": [
        {"from": 2, "recipe": {"rules": ["loops = 0"]}}, {"from": 3}, {"from": 4, "recipe": {"rules": []}}]})");
    const std::vector<std::vector<Rule>> byFloor{document.rules, {Rule("loops = 0")}, document.rules, {}};
    for (const std::vector<Rule>& rules : byFloor) {
        CHECK(rulesFor(document.recipe, document.rules) == rules);
        ++document.recipe.floor;
    }
}

// As for the first release's counts, none of these may ever fall.
TEST_CASE("enforcing pays for each metric and each part of a design by its own cost", "[budget]") {
    const Recipe cave = recipeOf("width=500 height=400", "caves");
    CHECK(triesFor(cave, "diagonal_gaps < 0") == 1000);
    CHECK(triesFor(cave, "clearance < 0") == 250);
    CHECK(triesFor(recipeOf("width=500 height=400 tidy=true corridor_width=2", "caves"), "farthest < 0") ==
          142);
    Recipe furnished = cave;
    furnished.design.edit([](Design& design) {
        design.specialRooms = {{"inn"}};
        design.spawns.assign(3, {EntityKind::Item});
    });
    CHECK(triesFor(furnished, "farthest < 0") == 166);
}

}  // namespace wrn::test
