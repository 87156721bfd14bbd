#include <algorithm>
#include <list>

#include "flow/planarity.hpp"
#include "flow/sketch.hpp"

namespace wrn {
namespace {

/// A graph, and how its links lie round each room.
struct PlaneGraph {
    Graph graph;
    Embedding next;
};

/// Puts a new vertex into each face and joins it to every corner of the face. The result stays connected
/// when any one vertex is taken out, which an st-ordering needs.
PlaneGraph stellated(PlaneGraph plane) {
    const Embedding before = plane.next;
    for (const Face& face : facesOf(before)) {
        const int hub = plane.graph.rooms++;
        const int firstSpoke = 2 * plane.graph.linkCount();
        for (const int dart : face) {
            const int spoke = 2 * plane.graph.linkCount();
            plane.graph.links.push_back({plane.graph.head(dart), hub});
            plane.next[dart ^ 1] = spoke;
            plane.next.push_back(before[dart ^ 1]);
            plane.next.push_back(spoke - 1);  // The walk goes round the hub against the clock.
        }
        plane.next[firstSpoke + 1] = 2 * plane.graph.linkCount() - 1;
    }
    return plane;
}

/// An order that starts and ends at the two ends of a link, and in which every other vertex has a neighbour
/// before it and one after it. This is Tarjan's list construction over a depth-first search.
class StOrdering {
public:
    StOrdering(const Graph& graph, int firstDart)
        : graph_(graph),
          adjacency_(graph),
          number_(graph.rooms, -1),
          parent_(graph.rooms),
          lowest_(graph.rooms) {
        const int source = graph.tail(firstDart);
        number_[source] = 0;
        preorder_.push_back(source);
        visit(graph.head(firstDart), source);
    }

    std::vector<int> order() const {
        std::list<int> order{preorder_[0], preorder_[1]};
        std::vector<std::list<int>::iterator> place(graph_.rooms);
        place[preorder_[0]] = order.begin();
        place[preorder_[1]] = std::next(order.begin());
        // For a vertex on the path from the source, whether it lies after the child that the path goes on to.
        std::vector<bool> afterChild(graph_.rooms);
        for (size_t i = 2; i < preorder_.size(); ++i) {
            const int vertex = preorder_[i];
            const int parent = parent_[vertex];
            const bool goesAfter = afterChild[preorder_[lowest_[vertex]]];
            place[vertex] = order.insert(goesAfter ? std::next(place[parent]) : place[parent], vertex);
            afterChild[parent] = !goesAfter;
        }
        return {order.begin(), order.end()};
    }

private:
    void visit(int vertex, int parent) {
        parent_[vertex] = parent;
        lowest_[vertex] = number_[vertex] = static_cast<int>(preorder_.size());
        preorder_.push_back(vertex);
        for (const int dart : adjacency_[vertex]) {
            const int next = graph_.head(dart);
            const bool isChild = number_[next] < 0;
            if (isChild) visit(next, vertex);
            lowest_[vertex] = std::min(lowest_[vertex], isChild ? lowest_[next] : number_[next]);
        }
    }

    const Graph& graph_;
    Adjacency adjacency_;
    std::vector<int> preorder_;
    std::vector<int> number_;
    std::vector<int> parent_;
    std::vector<int> lowest_;  ///< The least number that a link from the vertex or below it leads to.
};

/// The links from left to right. Going down the rows, the links that end at a vertex lie side by side, and
/// those that start there are put in just right of them.
std::list<int> linksByColumn(const PlaneGraph& plane, std::span<const int> order, int firstDart) {
    const Graph& graph = plane.graph;
    std::vector<int> row(graph.rooms);
    for (int i = 0; i < graph.rooms; ++i) row[order[i]] = i;
    const auto leadsDown = [&](int dart) { return row[graph.head(dart)] > row[graph.tail(dart)]; };

    std::list<int> columns;
    std::vector<std::list<int>::iterator> place(graph.links.size());
    for (int dart = firstDart; columns.empty() || dart != firstDart; dart = plane.next[dart])
        place[dart / 2] = columns.insert(columns.begin(), dart / 2);
    const Adjacency adjacency(graph);
    for (const int vertex : order) {
        for (const int rightmost : adjacency[vertex]) {
            if (leadsDown(rightmost)) continue;
            for (int dart = plane.next[rightmost]; leadsDown(dart); dart = plane.next[dart])
                place[dart / 2] = columns.insert(std::next(place[rightmost / 2]), dart / 2);
        }
    }
    return columns;
}

}  // namespace

Sketch sketchWithBars(const Graph& graph, Random& random) {
    Sketch sketch{std::vector<Rect>(graph.rooms, Rect::of({})),
                  std::vector<std::vector<Point>>(graph.links.size())};
    if (graph.links.empty()) return sketch;
    const PlaneGraph plane = stellated({graph, embed(graph)});
    const int firstDart = random.below(2 * plane.graph.linkCount());
    const std::vector<int> order = StOrdering(plane.graph, firstDart).order();

    std::vector<int> row(graph.rooms);
    int rows = 0;
    for (const int vertex : order) {
        if (vertex < graph.rooms) row[vertex] = rows++;
    }
    const bool transposed = random.below(2) == 0;
    std::vector<bool> started(graph.rooms);
    int column = 0;
    for (const int link : linksByColumn(plane, order, firstDart)) {
        if (link >= graph.linkCount()) continue;
        for (const int room : {graph.links[link].from, graph.links[link].to}) {
            const Point end = transposed ? Point{row[room], column} : Point{column, row[room]};
            sketch.paths[link].push_back(end);
            sketch.boxes[room] = started[room] ? sketch.boxes[room].joined(Rect::of(end)) : Rect::of(end);
            started[room] = true;
        }
        ++column;
    }
    return sketch;
}

}  // namespace wrn
