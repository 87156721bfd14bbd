#include <algorithm>
#include <set>

#include "analysis/flow_of_map.hpp"
#include "analysis/replay.hpp"
#include "core/text.hpp"
#include "generate/generate.hpp"
#include "parameters/bundled_flows.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/designs.hpp"
#include "support/flows.hpp"
#include "support/maze.hpp"
#include "support/oracle.hpp"
#include "wording/wording.hpp"

namespace wrn::test {
namespace {

/// The map of a recipe that must have one, which keeps every rule and so shows exactly the flow's graph.
Dungeon judgedMapOf(const Recipe& recipe) {
    Dungeon map;
    Workspace work;
    if (const auto problem = generate(recipe, map, work))
        FAIL(describe(*problem, Voice::Names) << '\n' << jsonText(recipeJson(recipe)));
    const std::string broken = oracle::brokenRule(map);
    if (!broken.empty()) FAIL(broken << '\n' << reportOf(map));
    SUCCEED();
    return map;
}

std::string randomWidths(Random& random) {
    return cat("seed=", random.next(), " corridor_width=", random.between(1, 4),
               " wall_thickness=", random.between(1, 3));
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// For each link, the side on which its rooms lie to each other. It is the same for maps that differ only in
/// sizes, or by turning and mirroring.
std::vector<int> arrangementOf(const Dungeon& map) {
    std::set<std::vector<int>> images;
    for (int symmetry = 0; symmetry < kOrientations; ++symmetry) {
        std::vector<int> sides;
        for (const Link& link : map.links) {
            const Point away = map.rooms[link.to].center() - map.rooms[link.from].center();
            const int side =
                std::abs(away.x) >= std::abs(away.y) ? 2 * int{away.x < 0} : 1 + 2 * int{away.y < 0};
            sides.push_back(((symmetry < 4 ? side : 4 - side) + symmetry) % 4);
        }
        images.insert(sides);
    }
    return *images.begin();
}

}  // namespace

TEST_CASE("every planar graph of up to 200 rooms is dug exactly as drawn", "[flows]") {
    Random random(30);
    for (int trial = 0; trial < trials(100); ++trial) {
        const int rooms = trial % 25 == 24 ? kMaxFlowRooms : random.between(2, 40);
        const Flow flow = randomPlanarFlow(random, rooms, std::array{100, 0, 60, 10, 100, 30}[trial % 6]);
        judgedMapOf(flowRecipe(flow, trial % 3 == 2 ? randomWidths(random) : cat("seed=", trial)));
    }
}

TEST_CASE("wheels, nested cycles and stars are dug exactly as drawn, at any width", "[flows]") {
    std::vector<Flow> flows{nestedCyclesFlow(25, 8), nestedCyclesFlow(2, 40), starFlow(8, 24)};
    for (int size = 3; size <= kMaxRoomLinks; ++size) {
        flows.insert(flows.end(), {wheelFlow(size), starFlow(size, 1), starFlow(size, 3),
                                   nestedCyclesFlow(size, 3), nestedCyclesFlow(3, size)});
    }
    Random random(31);
    for (const Flow& flow : flows) {
        for (int trial = 0; trial < trials(3); ++trial)
            judgedMapOf(flowRecipe(flow, random.below(2) == 0 ? randomWidths(random) : cat("seed=", trial)));
    }
}

TEST_CASE("the map of every playable flow with a random design keeps every rule, and strands no player",
          "[flows]") {
    Random random(32);
    const int count = trials(800);
    int made = 0;
    for (int trial = 0; trial < count; ++trial) {
        const Recipe recipe = randomFlowDesign(random, 12);
        // A random shape may be too small for its corridors, and a band's generator for the rest of the
        // design.
        if (findConflict(recipe) || !generatorOf(oracle::askedOnFloor(recipe)).traits.flow) continue;
        ++made;
        const Dungeon map = judgedMapOf(recipe);
        INFO(reportOf(map));
        REQUIRE(faultOfWalks(map).empty());
        if (trial % 4 != 0) continue;
        const oracle::Prospects prospects = oracle::prospectsIn(oracle::mazeOfTiles(map));
        REQUIRE(prospects.reachesAll);
        REQUIRE_FALSE(prospects.canGetStuck);
        REQUIRE(map == mapOf(map.recipe));
    }
    CHECK(made > count * 3 / 4);
}

TEST_CASE("each bundled flow can be played on its tiles, and comes back from its map", "[flows]") {
    for (const BundledFlow& bundled : bundledFlows()) {
        for (int seed = 0; seed < trials(10); ++seed) {
            CAPTURE(bundled.name, seed);
            const Dungeon map = judgedMapOf(flowRecipe(bundled.flow, cat("seed=", seed)));
            CHECK(faultOfWalks(map).empty());
            CHECK_FALSE(oracle::prospectsIn(oracle::mazeOfTiles(map)).canGetStuck);

            const Flow traced = flowOfMap(map);
            CHECK(flowOfMap(judgedMapOf(flowRecipe(traced))) == traced);
            for (size_t i = 0; i < bundled.flow.links.size(); ++i) {
                const FlowLink& link = bundled.flow.links[i];
                CHECK(std::pair(traced.links.at(i).gate, traced.links[i].key) ==
                      std::pair(link.gate, link.key));
            }
        }
    }
}

TEST_CASE("a flow's traced, untraced and fully replayed maps are identical", "[flows]") {
    Random random(33);
    for (int trial = 0; trial < trials(60); ++trial) {
        const Recipe recipe = randomFlowDesign(random, 12);
        Dungeon map;
        Workspace work;
        Trace trace;
        if (generate(recipe, map, work, {}, &trace)) continue;
        INFO(reportOf(map));
        REQUIRE(map == mapOf(recipe));
        const Timeline timeline({&trace, 1});
        REQUIRE(timeline.frame(trace, map.tiles.bounds(), timeline.length()).tiles == map.tiles);
    }
}

TEST_CASE("the maps of dungeon-like graphs have short corridors and much floor", "[flows]") {
    Random random(34);
    std::vector<double> corridorLengths;
    std::vector<double> floorShares;
    for (int trial = 0; trial < trials(200); ++trial) {
        const Flow flow = dungeonLikeFlow(random, random.between(9, 66));
        const auto measured = oracle::metricsOf(mapOf(flowRecipe(flow, cat("seed=", trial))));
        corridorLengths.push_back(measured.at("corridor_tiles") / static_cast<double>(flow.links.size()));
        floorShares.push_back(measured.at("floor_percent"));
    }
    CHECK(medianOf(corridorLengths) <= 5.5);
    CHECK(medianOf(floorShares) >= 18);
}

TEST_CASE("seeds arrange a flow's rooms differently, and not only by sizes and mirroring", "[flows]") {
    constexpr int kSeeds = 20;
    Random random(35);
    for (int trial = 0; trial < trials(30); ++trial) {
        const Flow flow = dungeonLikeFlow(random, random.between(9, 40));
        std::set<std::vector<int>> arrangements;
        for (int seed = 0; seed < kSeeds; ++seed) {
            // With rooms of one size, only the layout can tell the seeds apart.
            arrangements.insert(arrangementOf(mapOf(flowRecipe(
                flow,
                cat("room_width_min=6 room_width_max=6 room_height_min=6 room_height_max=6 seed=", seed)))));
        }
        CAPTURE(flow.rooms.size());
        CHECK(arrangements.size() >= kSeeds * 3 / 4);
    }
}

TEST_CASE("the oracle notices a corridor, a gate or a key that the flow does not have", "[flows]") {
    Flow flow = flowWith(4, {{0, 1, Gate::OneWay}, {1, 2}, {2, 0}, {2, 3, Gate::Lock, 0}});
    flow.rooms[1].key = 0;
    const Dungeon map = judgedMapOf(flowRecipe(flow));
    const auto faultAgainst = [&](const auto& change) {
        Dungeon other = map;
        other.recipe.design.edit([&](Design& design) { change(design.flow); });
        other.settings.design = other.recipe.design;
        return oracle::brokenRule(other);
    };
    CHECK_THAT(faultAgainst([](Flow& f) { f.links.pop_back(); }), mentions("any other corridor"));
    CHECK_THAT(faultAgainst([](Flow& f) { f.links.push_back({0, 3}); }), mentions("each link"));
    CHECK_THAT(faultAgainst([](Flow& f) { f.links[0] = {1, 0, Gate::OneWay}; }), mentions("each link"));
    CHECK_THAT(faultAgainst([](Flow& f) { f.links[3].key = 1; }), mentions("each link"));
    CHECK_THAT(faultAgainst([](Flow& f) { std::swap(f.rooms[1].key, f.rooms[2].key); }),
               mentions("each key"));
}

}  // namespace wrn::test
