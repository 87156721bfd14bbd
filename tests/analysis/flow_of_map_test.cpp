#include "analysis/flow_of_map.hpp"

#include <algorithm>

#include "analysis/rooms.hpp"
#include "core/text.hpp"
#include "flow/checks.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/designs.hpp"
#include "support/flows.hpp"

namespace wrn::test {
namespace {

Recipe recipeWithFlowOf(const Dungeon& map) {
    return edited({}, [&](Design& design) {
        design.shapes = map.settings.design->shapes;
        design.flow = flowOfMap(map);
    });
}

int linksWith(const Flow& flow, Gate gate) {
    return static_cast<int>(std::ranges::count(flow.links, gate, &FlowLink::gate));
}

}  // namespace

TEST_CASE("the flow of a map has its rooms, links, ends, tags, shapes, keys and locks", "[analysis]") {
    const Dungeon map = mapOf(cryptDesign());
    const Flow flow = flowOfMap(map);
    REQUIRE(flow.rooms.size() == map.rooms.size());
    REQUIRE(flow.links.size() == map.links.size());
    for (size_t i = 0; i < flow.links.size(); ++i)
        CHECK(std::pair(flow.links[i].from, flow.links[i].to) ==
              std::pair(map.links[i].from, map.links[i].to));
    CHECK(flow.start == flow.findRoom("porch"));
    CHECK_FALSE(flow.rooms.at(flow.start).randomContents);
    CHECK(flow.goal == roomAt(map, map.goal));
    CHECK(flow.rooms.at(flow.findRoom("lair")).shapes == std::vector<std::string>{"ossuary"});
    CHECK(linksWith(flow, Gate::Lock) == 2);
    for (const Entity& key : map.entities) {
        if (key.kind == EntityKind::Key) CHECK(flow.rooms.at(roomAt(map, key.at)).key == key.lock);
    }
    CHECK(problemsOfFlow(recipeWithFlowOf(map)).empty());
}

TEST_CASE("the flow of any map can be saved and played, and is seldom refused", "[analysis]") {
    Random random(24);
    int made = 0;
    int sound = 0;
    int secret = 0;
    for (int trial = 0; trial < trials(600); ++trial) {
        const std::optional<Dungeon> map =
            firstTry(trial % 2 == 0 ? randomRecipe(random) : randomDesign(random));
        if (!map) continue;
        const Recipe recipe = recipeWithFlowOf(*map);
        const Flow& flow = recipe.design->flow;
        REQUIRE(flow.empty() == map->rooms.empty());
        if (flow.empty()) continue;
        INFO(reportOf(*map));
        REQUIRE(parseDocument(jsonText(recipeJson(recipe))).recipe.design->flow == flow);
        REQUIRE(isPlayable(flow));
        ++made;
        sound += int{problemsOfFlow(recipe).empty()};
        secret += linksWith(flow, Gate::Secret);
    }
    CHECK(sound > made * 0.8);
    CHECK(secret > 0);
}

TEST_CASE("the flow of a map with too many rooms keeps those round the start", "[analysis]") {
    const Dungeon map = mapOf("width=300 height=200 attempts=3000");
    REQUIRE(map.rooms.size() > kMaxFlowRooms);
    const Flow flow = flowOfMap(map);
    CHECK(flow.rooms.size() == kMaxFlowRooms);
    CHECK(roomsKeptInFlow(map).at(flow.start) == roomAt(map, map.start));
    CHECK(problemsOfFlow(recipeWithFlowOf(map)).empty());
}

}  // namespace wrn::test
