#include "flow/planarity.hpp"

#include <algorithm>
#include <numeric>

#include "core/disjoint_sets.hpp"

namespace wrn {
namespace {

constexpr int kNoDart = -1;

/// The left-right planarity test of de Fraysseix and Rosenstiehl, with the names that Brandes gives its
/// parts.
///
/// A depth-first search splits the links into tree edges, which lead down, and back edges, which return to an
/// ancestor. A graph is planar exactly if each back edge can be put on the left or the right of the tree so
/// that no two which would cross share a side. An edge is known here by the dart along which it was found.
class LeftRightTest {
public:
    explicit LeftRightTest(const Graph& graph)
        : graph_(graph),
          adjacency_(graph),
          height_(graph.rooms, -1),
          parentEdge_(graph.rooms, kNoDart),
          outgoing_(graph.rooms),
          edges_(2 * graph.links.size()) {}

    bool passes() {
        for (int room = 0; room < graph_.rooms; ++room) {
            if (height_[room] >= 0) continue;
            height_[room] = 0;
            roots_.push_back(room);
            orient(room);
        }
        sortByNesting();
        return std::all_of(roots_.begin(), roots_.end(), [this](int root) { return test(root); });
    }

    /// Only after the test has passed.
    Embedding embedding() {
        for (const std::vector<int>& edges : outgoing_) {
            for (const int edge : edges) edges_[edge].nesting *= sideOf(edge);
        }
        sortByNesting();
        next_.assign(edges_.size(), kNoDart);
        previous_ = next_;
        for (const std::vector<int>& edges : outgoing_) {
            for (size_t i = 0; i < edges.size(); ++i) join(edges[i], edges[(i + 1) % edges.size()]);
        }
        leftOf_.assign(graph_.rooms, kNoDart);
        rightOf_ = leftOf_;
        for (const int root : roots_) placeArrivals(root);
        return next_;
    }

private:
    struct Edge {
        bool oriented = false;
        int lowest = 0;        ///< The least height that it, or a back edge below it, returns to.
        int secondLowest = 0;  ///< The next such height.
        int nesting = 0;       ///< Edges that return lower are drawn farther out.
        int lowestEdge = kNoDart;
        int reference = kNoDart;  ///< The edge whose side `side` is relative to.
        int side = 1;
        size_t stackBottom = 0;
    };

    /// Back edges that share a side, linked from `high` down to `low` by their references.
    struct Run {
        int low = kNoDart;
        int high = kNoDart;

        bool empty() const { return low == kNoDart && high == kNoDart; }
    };

    /// Two runs that must lie on different sides.
    struct ConflictPair {
        Run left;
        Run right;
    };

    void orient(int room) {
        const int parent = parentEdge_[room];
        for (const int dart : adjacency_[room]) {
            if (edges_[dart ^ 1].oriented) continue;
            Edge& edge = edges_[dart];
            edge.oriented = true;
            outgoing_[room].push_back(dart);
            edge.lowest = edge.secondLowest = height_[room];
            if (const int next = graph_.head(dart); height_[next] < 0) {
                parentEdge_[next] = dart;
                height_[next] = height_[room] + 1;
                orient(next);
            } else {
                edge.lowest = height_[next];
            }
            edge.nesting = 2 * edge.lowest + int{edge.secondLowest < height_[room]};
            if (parent != kNoDart) passUp(edge, edges_[parent]);
        }
    }

    static void passUp(const Edge& child, Edge& parent) {
        if (child.lowest < parent.lowest) {
            parent.secondLowest = std::min(parent.lowest, child.secondLowest);
            parent.lowest = child.lowest;
        } else {
            parent.secondLowest = std::min(parent.secondLowest,
                                           child.lowest > parent.lowest ? child.lowest : child.secondLowest);
        }
    }

    void sortByNesting() {
        for (std::vector<int>& edges : outgoing_) {
            std::sort(edges.begin(), edges.end(), [this](int a, int b) {
                return std::pair(edges_[a].nesting, a) < std::pair(edges_[b].nesting, b);
            });
        }
    }

    bool test(int room) {
        const int parent = parentEdge_[room];
        for (const int dart : outgoing_[room]) {
            Edge& edge = edges_[dart];
            edge.stackBottom = stack_.size();
            if (dart != parentEdge_[graph_.head(dart)]) {
                edge.lowestEdge = dart;
                stack_.push_back({{}, {dart, dart}});
            } else if (!test(graph_.head(dart))) {
                return false;
            }
            if (edge.lowest >= height_[room]) continue;
            if (dart == outgoing_[room].front()) {
                edges_[parent].lowestEdge = edge.lowestEdge;
            } else if (!addConstraints(edge, edges_[parent])) {
                return false;
            }
        }
        if (parent != kNoDart) closeBackEdges(parent);
        return true;
    }

    bool conflicts(Run run, const Edge& edge) const {
        return !run.empty() && edges_[run.high].lowest > edge.lowest;
    }

    ConflictPair pop() {
        const ConflictPair top = stack_.back();
        stack_.pop_back();
        return top;
    }

    void append(Run& run, Run below) {
        if (below.empty()) return;
        (run.empty() ? run.high : edges_[run.low].reference) = below.high;
        run.low = below.low;
    }

    bool addConstraints(const Edge& edge, const Edge& parent) {
        ConflictPair merged;
        // All back edges of this edge go on one side.
        while (stack_.size() > edge.stackBottom) {
            ConflictPair own = pop();
            if (!own.left.empty()) std::swap(own.left, own.right);
            if (!own.left.empty()) return false;
            if (edges_[own.right.low].lowest > parent.lowest) {
                append(merged.right, own.right);
            } else {
                edges_[own.right.low].reference = parent.lowestEdge;
            }
        }
        // Those of earlier edges that return higher go on the other.
        while (!stack_.empty() &&
               (conflicts(stack_.back().left, edge) || conflicts(stack_.back().right, edge))) {
            ConflictPair earlier = pop();
            if (conflicts(earlier.right, edge)) std::swap(earlier.left, earlier.right);
            if (conflicts(earlier.right, edge)) return false;
            append(merged.right, earlier.right);
            append(merged.left, earlier.left);
        }
        if (!merged.left.empty() || !merged.right.empty()) stack_.push_back(merged);
        return true;
    }

    int lowestOf(const ConflictPair& pair) const {
        if (pair.left.empty()) return edges_[pair.right.low].lowest;
        if (pair.right.empty()) return edges_[pair.left.low].lowest;
        return std::min(edges_[pair.left.low].lowest, edges_[pair.right.low].lowest);
    }

    void trim(Run& run, Run opposite, int room) {
        while (run.high != kNoDart && graph_.head(run.high) == room) run.high = edges_[run.high].reference;
        if (run.high != kNoDart || run.low == kNoDart) return;
        edges_[run.low].reference = opposite.low;
        edges_[run.low].side = -1;
        run.low = kNoDart;
    }

    /// Drops the back edges that end at the top of a tree edge, which takes the side of the highest one left.
    void closeBackEdges(int treeEdge) {
        const int room = graph_.tail(treeEdge);
        while (!stack_.empty() && lowestOf(stack_.back()) == height_[room]) {
            if (const ConflictPair ended = pop(); ended.left.low != kNoDart) edges_[ended.left.low].side = -1;
        }
        if (stack_.empty()) return;
        ConflictPair& top = stack_.back();
        trim(top.left, top.right, room);
        trim(top.right, top.left, room);
        if (edges_[treeEdge].lowest >= height_[room]) return;
        const int left = top.left.high;
        const int right = top.right.high;
        const bool leftIsHigher =
            left != kNoDart && (right == kNoDart || edges_[left].lowest > edges_[right].lowest);
        edges_[treeEdge].reference = leftIsHigher ? left : right;
    }

    /// -1 for the left and 1 for the right.
    int sideOf(int dart) {
        Edge& edge = edges_[dart];
        if (edge.reference != kNoDart) edge.side *= sideOf(edge.reference);
        edge.reference = kNoDart;
        return edge.side;
    }

    void join(int dart, int following) {
        next_[dart] = following;
        previous_[following] = dart;
    }

    void insertAfter(int anchor, int dart) {
        join(dart, next_[anchor]);
        join(anchor, dart);
    }

    /// Each room has its outgoing edges in order. This puts the far end of every edge among them.
    void placeArrivals(int room) {
        for (const int dart : outgoing_[room]) {
            const int arrival = dart ^ 1;
            const int next = graph_.head(dart);
            if (dart == parentEdge_[next]) {
                outgoing_[next].empty() ? join(arrival, arrival)
                                        : insertAfter(outgoing_[next].back(), arrival);
                leftOf_[room] = rightOf_[room] = dart;
                placeArrivals(next);
            } else if (edges_[dart].side == 1) {
                insertAfter(rightOf_[next], arrival);
            } else {
                insertAfter(previous_[leftOf_[next]], arrival);
                leftOf_[next] = arrival;
            }
        }
    }

    const Graph& graph_;
    Adjacency adjacency_;
    std::vector<int> roots_;
    std::vector<int> height_;
    std::vector<int> parentEdge_;
    std::vector<std::vector<int>> outgoing_;
    std::vector<Edge> edges_;
    std::vector<ConflictPair> stack_;
    std::vector<int> next_;
    std::vector<int> previous_;
    std::vector<int> leftOf_;
    std::vector<int> rightOf_;
};

}  // namespace

bool isPlanar(const Graph& graph) {
    constexpr int kCyclesOfSmallestCrossing =
        4;  // Those of three rooms that are each linked to three others.
    DisjointSets parts(graph.rooms);
    int cycles = 0;
    for (const Graph::Edge link : graph.links) cycles += int{!parts.unite(link.from, link.to)};
    return cycles < kCyclesOfSmallestCrossing || LeftRightTest(graph).passes();
}

Embedding embed(const Graph& graph) {
    LeftRightTest test(graph);
    return test.passes() ? test.embedding() : Embedding();
}

std::vector<Face> facesOf(const Embedding& embedding) {
    std::vector<Face> faces;
    std::vector<bool> walked(embedding.size());
    for (int first = 0; first < std::ssize(embedding); ++first) {
        if (!walked[first]) faces.emplace_back();
        for (int dart = first; !walked[dart]; dart = embedding[dart ^ 1]) {
            walked[dart] = true;
            faces.back().push_back(dart);
        }
    }
    return faces;
}

std::vector<int> linksThatMustCross(const Graph& graph, int removable) {
    std::vector<int> kept(removable);
    std::iota(kept.begin(), kept.end(), 0);
    // Whole blocks of links are dropped while the rest still cross, which is far quicker than one at a time.
    for (int block = (removable + 1) / 2; block > 0; block /= 2) {
        for (int first = 0; first < std::ssize(kept);) {
            std::vector<int> fewer = kept;
            fewer.erase(fewer.begin() + first,
                        fewer.begin() + std::min<ptrdiff_t>(first + block, std::ssize(kept)));
            Graph rest{graph.rooms, {graph.links.begin() + removable, graph.links.end()}};
            for (const int link : fewer) rest.links.push_back(graph.links[link]);
            if (isPlanar(rest)) {
                first += block;
            } else {
                kept = std::move(fewer);
            }
        }
    }
    return kept;
}

}  // namespace wrn
