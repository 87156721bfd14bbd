#include "flow/sketch.hpp"

#include <set>

#include "flow/arrange.hpp"
#include "flow/planarity.hpp"
#include "parameters/bundled_flows.hpp"
#include "support/catch.hpp"
#include "support/flows.hpp"

namespace wrn::test {
namespace {

/// Whether each path leads along rows and columns from its box to the other, and nothing else shares a point.
bool isCleanDrawing(const Graph& graph, const Sketch& sketch) {
    std::set<std::pair<int, int>> taken;
    bool clean = true;
    const auto take = [&](Point at) { clean = taken.emplace(at.x, at.y).second && clean; };
    for (const Rect box : sketch.boxes) forEachTile(box, take);
    for (int link = 0; link < graph.linkCount(); ++link) {
        const std::vector<Point>& path = sketch.paths[link];
        clean = clean && sketch.boxes[graph.links[link].from].contains(path.front()) &&
                sketch.boxes[graph.links[link].to].contains(path.back());
        for (size_t i = 1; i < path.size(); ++i) {
            clean = clean && (path[i - 1].x == path[i].x) != (path[i - 1].y == path[i].y);
            forEachTile(Rect::spanning(path[i - 1], path[i]), [&](Point at) {
                if (at != path[i - 1] && at != path.back()) take(at);
            });
        }
    }
    return clean;
}

/// Now and then a link is doubled, as a locked door beside a secret one is.
Graph randomPlanarGraph(Random& random) {
    const int rooms = random.between(2, 40);
    Graph graph = graphOf(randomPlanarFlow(random, rooms, random.below(101)));
    if (random.below(3) == 0) graph.links.push_back(graph.links[random.below(graph.linkCount())]);
    return graph;
}

}  // namespace

TEST_CASE("a planar graph's embedding has as many faces as Euler's formula demands", "[flow]") {
    Random random(8);
    for (int trial = 0; trial < trials(300); ++trial) {
        const Graph graph = randomPlanarGraph(random);
        CAPTURE(trial);
        REQUIRE(std::ssize(facesOf(embed(graph))) == 2 - graph.rooms + graph.linkCount());
    }
}

TEST_CASE("bars draw every planar graph without a crossing, so no layout can fail", "[flow]") {
    Random random(9);
    for (int trial = 0; trial < trials(150); ++trial) {
        const Graph graph = randomPlanarGraph(random);
        CAPTURE(trial);
        REQUIRE(isCleanDrawing(graph, sketchWithBars(graph, random)));
    }
}

TEST_CASE("rings inside each other are unfolded onto the lattice, and need no bars", "[flow]") {
    const Graph graph = graphOf(nestedCyclesFlow(4, 8));
    Random random(10);
    for (int trial = 0; trial < 5; ++trial) {
        const Sketch sketch = sketchOf(graph, random, {});
        CHECK(isCleanDrawing(graph, sketch));
        CHECK(sketch.boxes[0].area() == 9);
    }
}

TEST_CASE("a diagram gives each room a cell of its own, however unsound the flow", "[flow]") {
    for (const Flow& flow : {flowWith(1, {}), flowWith(7, {{0, 1}, {4, 5}}), flowWith(kMaxFlowRooms, {}),
                             completeFlowOfFive(), starFlow(30, 1)}) {
        std::set<std::pair<int, int>> cells;
        Rect bounds = Rect::of(arrangeDiagram(flow).front());
        for (const Point cell : arrangeDiagram(flow)) {
            cells.emplace(cell.x, cell.y);
            bounds = bounds.joined(Rect::of(cell));
        }
        CHECK(cells.size() == flow.rooms.size());
        CHECK(bounds.corner() == Point{});
        CHECK(bounds.width >= bounds.height);
    }
}

TEST_CASE("in the diagram of a bundled flow, linked rooms are at most two cells apart", "[flow]") {
    for (const BundledFlow& bundled : bundledFlows()) {
        const std::vector<Point> cells = arrangeDiagram(bundled.flow);
        CAPTURE(bundled.name);
        for (const FlowLink& link : bundled.flow.links)
            CHECK(manhattan(cells[link.from], cells[link.to]) <= 2);
    }
}

}  // namespace wrn::test
