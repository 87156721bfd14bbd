#include "flow/arrange.hpp"

#include <algorithm>

#include "core/disjoint_sets.hpp"
#include "flow/cells.hpp"
#include "flow/stress.hpp"

namespace wrn {
namespace {

/// A diagram is the best of several arrangements. A large flow gets fewer, so that each takes about as long.
constexpr int kMostDiagramTries = 40;
constexpr int kDiagramRoomTries = 1200;

/// Ties each part that has no links to the rest onto the room listed before it.
Graph connected(Graph graph) {
    DisjointSets parts(graph.rooms);
    for (const Graph::Edge link : graph.links) parts.unite(link.from, link.to);
    for (int room = 1; room < graph.rooms; ++room) {
        if (parts.unite(room - 1, room)) graph.links.push_back({room - 1, room});
    }
    return graph;
}

/// Turns the diagram to be wider than it is tall, and to read from a start in its left and upper half.
void turnForReading(std::vector<Point>& cells, int start) {
    Point last;
    for (const Point cell : cells) last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    const Point first = cells[start];
    for (Point& cell : cells) {
        if (2 * first.x > last.x) cell.x = last.x - cell.x;
        if (2 * first.y > last.y) cell.y = last.y - cell.y;
        if (last.y > last.x) std::swap(cell.x, cell.y);
    }
}

}  // namespace

std::vector<Point> arrangeDiagram(const Flow& flow) {
    if (flow.empty()) return {};
    const Graph graph = connected(graphOf(flow));
    Random random(0);
    const StressLayout stress(graph, random);
    CellArrangement best;
    for (int tries = 0; tries < std::clamp(kDiagramRoomTries / graph.rooms, 1, kMostDiagramTries); ++tries) {
        // Some tries are looser, which gives a dense flow the space to come apart.
        CellArrangement cells =
            snapToCells(graph, stress.arrange(tries % 2 == 0 ? Spacing::Curled : Spacing::Stretched, random),
                        tries % 4 < 2 ? kStressUnit : kStressUnit * 2 / 3);
        if (tries == 0 || cells.cost < best.cost) best = std::move(cells);
    }
    turnForReading(best.ofRoom, std::max(flow.start, 0));
    return best.ofRoom;
}

}  // namespace wrn
