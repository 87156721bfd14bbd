#include <algorithm>

#include "analysis/corridors.hpp"
#include "analysis/counts.hpp"
#include "core/text.hpp"
#include "measure/findings.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "wording/wording.hpp"

namespace wrn::test {

TEST_CASE("findings mark each breach and unplanned loop, and a cure removes its finding", "[measure]") {
    int cured = 0;
    for (int seed = 0; seed < trials(200); ++seed) {
        const Dungeon map = mapOf(cat("pairing=order target_rooms=16 seed=", seed));
        std::vector<Finding> findings = findingsOf(map, {});
        findCures(findings, map.recipe);
        const auto expected = oracle::metricsOf(map);
        for (const Finding& finding : findings) {
            if (expected.contains(codeOf(finding)))
                CHECK(static_cast<double>(finding.places.size()) == expected.at(codeOf(finding)));
            if (finding.cure.empty()) continue;
            ++cured;
            for (const Finding& left : findingsOf(mapOf(finding.cure.appliedTo(map.recipe)), {}))
                CHECK(codeOf(left) != codeOf(finding));
        }
    }
    CHECK(cured > trials(600));
    CHECK(findingsOf(mapOf("corridor=routed loop_links=3"), {}).empty());
}

TEST_CASE(
    "a crossing is two corridors straight through each other, and a trespass one through a stranger's room",
    "[measure]") {
    Dungeon map;
    map.reset(21, 21);
    for (const Point corner : {Point{1, 9}, {17, 9}, {5, 1}, {5, 17}, {11, 9}})
        map.rooms.emplace_back(Rect{corner.x, corner.y, 3, 3});
    for (const Rect room : map.rooms) map.tiles.carve(room, Tile::Floor);
    map.corners = {{2, 10}, {18, 10}, {6, 2}, {6, 18}};
    map.links = {{0, 1, LinkKind::Tree, 0, 2}, {2, 3, LinkKind::Tree, 2, 2}};
    CHECK(countTiles(findCrossings(map)) == 1);
    CHECK(findCrossings(map)[{6, 10}]);
    CHECK(findTrespasses(map, 9) == std::vector<Rect>{{11, 10, 3, 1}});
    CHECK(linkThrough(map, {6, 5}) == &map.links[1]);
}

TEST_CASE("broken rules are the first findings, with their values", "[measure]") {
    const Dungeon map = mapOf("pairing=order");
    const std::vector<Rule> rules{Rule("rooms > 0"), Rule("route_length > 99"), Rule("farthest < 1")};
    std::vector<Finding> findings = findingsOf(map, rules);
    findCures(findings, map.recipe);
    REQUIRE(findings.size() == findingsOf(map, {}).size() + 1);
    CHECK(findings[0].rule == rules[2]);
    CHECK(findings[0].cure.empty());
    CHECK(codeOf(findings[0]) == "rule2");
    CHECK(summaryOf(findings[0], Voice::Labels) == cat("fails Farthest tile < 1, with ", map.farthest));
}

}  // namespace wrn::test
