#include <algorithm>
#include <climits>
#include <queue>

#include "core/grid.hpp"
#include "flow/sketch.hpp"

// A cell is three lanes wide, with a fourth between it and the next:
//
//     # # # . # # #       Two rooms in neighbouring cells, and a link in the middle lane between them. Any
//     # # #---# # #       lane of a box can take a link, and the lanes of an empty cell are free.
//     # # # . # # #
namespace wrn {
namespace {

constexpr int kLanesPerCell = 4;
constexpr int kOuterLanes = 4;  // Round all cells, for links that must go round the outside.

// The costs of a route, in steps along a lane.
constexpr int kTurnCost = 3;
constexpr int kOffMiddleCost = 1;
constexpr int kBlockingCost = 2;  // For passing a box whose own links have yet to leave it.

constexpr int16_t kFreeNode = -1;
constexpr int16_t kPathNode = -2;

class LaneRouter {
public:
    LaneRouter(const Graph& graph, std::span<const Point> cells) : graph_(graph), unrouted_(graph.rooms) {
        Point far;
        for (const Point cell : cells) {
            const Point middle = cell * kLanesPerCell + Point{kOuterLanes + 2, kOuterLanes + 2};
            sketch_.boxes.push_back(Rect::of(middle).grown(1));
            far = {std::max(far.x, middle.x), std::max(far.y, middle.y)};
        }
        nodes_.reset(far.x + kOuterLanes + 3, far.y + kOuterLanes + 3);
        for (int side = 0; side < 4; ++side) mark(edgeOf(nodes_.bounds(), side), kPathNode);
        for (int room = 0; room < graph.rooms; ++room) mark(sketch_.boxes[room], static_cast<int16_t>(room));
        for (int dart = 0; dart < 2 * graph.linkCount(); ++dart) ++unrouted_[graph.tail(dart)];
        sketch_.paths.resize(graph.links.size());
    }

    bool route(int link) {
        const auto [from, to] = graph_.links[link];
        std::vector<Point>& path = sketch_.paths[link];
        path = directPath(from, to);
        if (path.empty()) path = search(link, from, to);
        for (size_t i = 1; i < path.size(); ++i) {
            forEachTile(Rect::spanning(path[i - 1], path[i]), [&](Point at) {
                if (nodes_[at].owner == kFreeNode) nodes_[at].owner = kPathNode;
            });
        }
        --unrouted_[from];
        --unrouted_[to];
        return !path.empty();
    }

    Sketch sketch() && { return std::move(sketch_); }

private:
    struct Node {
        int16_t owner = kFreeNode;  ///< The room whose box covers it, if any.
        int16_t search = -1;        ///< The link whose search the other members belong to.
        int cost = 0;
        int step = 0;  ///< The one that led here, as an index into kSteps.
    };

    /// The estimated total, and the node's index.
    using Entry = std::pair<int, int>;

    void mark(Rect area, int16_t owner) {
        forEachTile(area, [&](Point at) { nodes_[at].owner = owner; });
    }

    std::vector<Point> directPath(int from, int to) const {
        const Point middle = sketch_.boxes[from].center();
        for (const Point step : kSteps) {
            if (middle + step * kLanesPerCell == sketch_.boxes[to].center() &&
                nodes_[middle + step * 2].owner == kFreeNode)
                return {middle + step, middle + step * 3};
        }
        return {};
    }

    int blockingCost(Point at, int from, int to) const {
        int cost = 0;
        for (const Point step : kSteps) {
            const int room = nodes_[at + step].owner;
            if (room >= 0 && unrouted_[room] > int{room == from || room == to}) cost += kBlockingCost;
        }
        return cost;
    }

    /// A* from the rim of one box to that of the other. It keeps one direction for each node, so it may miss
    /// the route with the fewest turns, but never a route.
    std::vector<Point> search(int link, int from, int to) {
        const Rect source = sketch_.boxes[from];
        const Rect target = sketch_.boxes[to];
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        const auto estimateFrom = [&](Point at) {
            return target.contains(at) ? 0 : wallBetween(Rect::of(at), target) + 1;
        };
        const auto offMiddle = [](Rect box, Point rim) {
            return manhattan(box.center(), rim) > 1 ? kOffMiddleCost : 0;
        };
        const auto enter = [&](Point at, int step, int cost) {
            Node& node = nodes_[at];
            if (node.owner != kFreeNode && node.owner != to) return;
            cost += node.owner == to ? offMiddle(target, at) : blockingCost(at, from, to);
            if (node.search == link && node.cost <= cost) return;
            node = {node.owner, static_cast<int16_t>(link), cost, step};
            open.emplace(cost + estimateFrom(at), nodes_.indexOf(at));
        };
        for (int side = 0; side < 4; ++side)
            forEachTile(edgeOf(source, side),
                        [&](Point rim) { enter(rim + kSteps[side], side, offMiddle(source, rim)); });

        while (!open.empty()) {
            const auto [total, index] = open.top();
            open.pop();
            const Point at = nodes_.pointOf(index);
            const Node node = nodes_[index];
            if (node.owner == to) return traceBack(at, from);
            if (total > node.cost + estimateFrom(at)) continue;  // A cheaper way here was found meanwhile.
            for (int step = 0; step < 4; ++step)
                enter(at + kSteps[step], step, node.cost + 1 + (step == node.step ? 0 : kTurnCost));
        }
        return {};
    }

    std::vector<Point> traceBack(Point end, int from) const {
        std::vector<Point> path{end};
        for (Point at = end; nodes_[at].owner != from;) {
            const int step = nodes_[at].step;
            at = at - kSteps[step];
            if (nodes_[at].owner == from || nodes_[at].step != step) path.push_back(at);
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

    const Graph& graph_;
    Sketch sketch_;
    Grid<Node> nodes_;
    std::vector<int> unrouted_;  ///< For each room, its links that have no path yet.
};

}  // namespace

std::optional<Sketch> sketchOnCells(const Graph& graph, std::span<const Point> cells, Cancel cancel) {
    std::vector<std::pair<int, int>> shortestFirst;
    shortestFirst.reserve(graph.links.size());
    for (int link = 0; link < graph.linkCount(); ++link)
        shortestFirst.emplace_back(
            squaredDistance(cells[graph.links[link].from], cells[graph.links[link].to]), link);
    std::sort(shortestFirst.begin(), shortestFirst.end());

    LaneRouter router(graph, cells);
    for (const auto& [length, link] : shortestFirst) {
        cancel.check();
        if (!router.route(link)) return std::nullopt;
    }
    return std::move(router).sketch();
}

}  // namespace wrn
