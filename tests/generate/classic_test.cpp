#include "core/text.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "system/files.hpp"

namespace wrn::test {

TEST_CASE("the reference maps match tile for tile", "[generate]") {
    const std::vector<std::string> lines = split(readFile(WARREN_SOURCE "/tests/data/classic.jsonl"), '\n');
    REQUIRE(lines.size() == 19);
    for (const std::string& line : lines) {
        const Json expected = Json::parse(line);
        CAPTURE(expected["recipe"].dump());
        Json made = Json::parse(mapJson(mapOf(parseDocument(expected["recipe"].dump()).recipe)));
        for (Json& room : made["rooms"]) room.erase("openings");  // The reference maps do not list them.
        for (const char* key : {"tiles", "rooms", "links", "start", "goal"})
            CHECK(made[key].dump() == expected[key].dump());
        for (const auto& item : expected["metrics"].items())
            CHECK(made["metrics"][item.key()].dump() == item.value().dump());
    }
}

TEST_CASE("mst and nearest keep their tie rules at any room count", "[generate]") {
    Random random(2);
    size_t most = 0;
    for (int trial = 0; trial < trials(400); ++trial) {
        // Small rooms of one size make many ties; thin and sparse maps stretch the search radius.
        Recipe recipe =
            recipeOf("room_width_min=2 room_width_max=3 room_height_min=2 room_height_max=2 gap=1");
        recipe.seed = random.next();
        recipe.width = random.between(20, trial % 3 == 0 ? 2000 : 90);
        recipe.height = random.between(5, trial % 3 == 0 ? 9 : 90);
        recipe.attempts = random.between(2, 400);
        for (const Pairing pairing : {Pairing::Nearest, Pairing::Mst}) {
            recipe.pairing = pairing;
            const Dungeon map = mapOf(recipe);
            std::vector<std::pair<int, int>> pairs;
            pairs.reserve(map.links.size());
            for (const Link& link : map.links) pairs.emplace_back(link.from, link.to);
            REQUIRE(pairs == oracle::pairsOf(map.rooms, pairing == Pairing::Nearest));
            most = std::max(most, map.rooms.size());
        }
    }
    CHECK(most > 150);
}

}  // namespace wrn::test
