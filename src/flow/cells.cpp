#include "flow/cells.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

#include "core/grid.hpp"

namespace wrn {
namespace {

// The costs of an arrangement. A link's own grows with the square of its length, so that no link is left
// long.
constexpr int kStepCost = 2;
constexpr int kBendCost = 1;
constexpr int kThroughRoomCost = 12;
constexpr int kCrossingCost = 60;

constexpr int kMostSweeps = 4;
constexpr int kFreeCell = -1;

int turnOf(Point a, Point b, Point c) {
    const int cross = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    return int{cross > 0} - int{cross < 0};
}

/// Whether two lines cross at a point that is an end of neither.
bool linesCross(Point a, Point b, Point c, Point d) {
    return turnOf(a, b, c) * turnOf(a, b, d) < 0 && turnOf(c, d, a) * turnOf(c, d, b) < 0;
}

class CellArranger {
public:
    CellArranger(const Graph& graph, std::span<const Point> places, int cellSize)
        : graph_(graph), adjacency_(graph), cells_(graph.rooms) {
        Rect bounds = Rect::of(places[0]);
        for (const Point place : places) bounds = bounds.joined(Rect::of(place));
        // With this margin there is a cell for every room, even if all have the same place.
        int margin = 2;
        while (4 * margin * margin < graph.rooms) ++margin;
        occupant_.reset(bounds.width / cellSize + 2 * margin + 1, bounds.height / cellSize + 2 * margin + 1,
                        kFreeCell);

        // From the middle outward, so that a crowd pushes rooms away from the middle and not across it.
        std::vector<std::pair<int, int>> order;
        order.reserve(graph.rooms);
        for (int room = 0; room < graph.rooms; ++room)
            order.emplace_back(manhattan(places[room], bounds.center()), room);
        std::sort(order.begin(), order.end());
        for (const auto& [away, room] : order)
            put(room,
                nearestFreeCell(places[room] - bounds.corner() + Point{margin, margin} * cellSize, cellSize));
    }

    void improve() {
        for (int sweep = 0, moves = 1; sweep < kMostSweeps && moves > 0; ++sweep) {
            moves = 0;
            for (int room = 0; room < graph_.rooms; ++room) moves += int{moveToBestCell(room)};
        }
    }

    CellArrangement result() {
        nearby_ = graph_.links;
        CellArrangement result{cells_};
        Point lowest = cells_[0];
        for (const Point cell : cells_) lowest = {std::min(lowest.x, cell.x), std::min(lowest.y, cell.y)};
        for (Point& cell : result.ofRoom) cell = cell - lowest;
        for (const Graph::Edge link : graph_.links) result.cost += lengthCost(link) + conflictCost(link);
        return result;
    }

private:
    Point nearestFreeCell(Point place, int cellSize) const {
        const Point home{(place.x + cellSize / 2) / cellSize, (place.y + cellSize / 2) / cellSize};
        Point best = home;
        for (int reach = 1, least = INT_MAX; occupant_[best] != kFreeCell; ++reach) {
            forEachTile(Rect::of(home).grown(reach).clipped(occupant_.bounds()), [&](Point cell) {
                const int away = squaredDistance(cell * cellSize, place);
                if (occupant_[cell] != kFreeCell || away >= least) return;
                least = away;
                best = cell;
            });
        }
        return best;
    }

    void put(int room, Point cell) {
        occupant_[cell] = room;
        if (room != kFreeCell) cells_[room] = cell;
    }

    /// Moves a room, and whatever room was in that cell to where it came from.
    void swapInto(int room, Point cell) {
        put(occupant_[cell], cells_[room]);
        put(room, cell);
    }

    int lengthCost(Graph::Edge link) const {
        const Point apart = cells_[link.to] - cells_[link.from];
        const int extra = std::abs(apart.x) + std::abs(apart.y) - 1;
        return kStepCost * extra + extra * extra + (apart.x != 0 && apart.y != 0 ? kBendCost : 0);
    }

    int conflictCost(Graph::Edge link) const {
        const Point a = cells_[link.from];
        const Point b = cells_[link.to];
        const int stops = std::gcd(b.x - a.x, b.y - a.y);
        int cost = 0;
        for (int stop = 1; stop < stops; ++stop) {
            if (occupant_[a + Point{(b.x - a.x) / stops, (b.y - a.y) / stops} * stop] != kFreeCell)
                cost += kThroughRoomCost;
        }
        const Rect box = Rect::spanning(a, b);
        for (const Graph::Edge other : nearby_) {
            const Point c = cells_[other.from];
            const Point d = cells_[other.to];
            const bool apart = std::max(c.x, d.x) <= box.x || std::min(c.x, d.x) >= box.right() ||
                               std::max(c.y, d.y) <= box.y || std::min(c.y, d.y) >= box.bottom();
            if (!apart && linesCross(a, b, c, d)) cost += kCrossingCost;
        }
        return cost;
    }

    /// The cost of a room's cell to the links of other rooms that run through it.
    int blockingCost(int room) const {
        const Point cell = cells_[room];
        int cost = 0;
        for (const Graph::Edge link : nearby_) {
            const Point a = cells_[link.from] - cell;
            const Point b = cells_[link.to] - cell;
            if (a.x * b.y == a.y * b.x && a.x * b.x + a.y * b.y < 0) cost += kThroughRoomCost;
        }
        return cost;
    }

    int lengthCostAt(int room) const {
        if (room == kFreeCell) return 0;
        int cost = 0;
        for (const int dart : adjacency_[room]) cost += lengthCost(graph_.links[dart / 2]);
        return cost;
    }

    int conflictCostAt(int room) const {
        if (room == kFreeCell) return 0;
        int cost = blockingCost(room);
        for (const int dart : adjacency_[room]) cost += conflictCost(graph_.links[dart / 2]);
        return cost;
    }

    /// Only these can be in conflict with the room's links wherever it moves, or with the short ones of a
    /// room that it changes places with.
    void findLinksNear(int room) {
        constexpr int kReach = 3;
        Rect area = Rect::of(cells_[room]);
        for (const int dart : adjacency_[room]) area = area.joined(Rect::of(cells_[graph_.head(dart)]));
        area = area.grown(kReach);
        nearby_.clear();
        for (const Graph::Edge link : graph_.links) {
            if (Rect::spanning(cells_[link.from], cells_[link.to]).overlaps(area)) nearby_.push_back(link);
        }
    }

    /// Tries the cells round the room and those beside the rooms that it is linked to.
    bool moveToBestCell(int room) {
        const Point home = cells_[room];
        findLinksNear(room);
        const int length = lengthCostAt(room);
        const int conflicts = conflictCostAt(room);
        if (length + conflicts == 0) return false;

        Point best = home;
        int bestGain = 0;
        const auto weigh = [&](Point cell) {
            if (cell == home || !occupant_.bounds().contains(cell)) return;
            const int other = occupant_[cell];
            int gain = length + conflicts + lengthCostAt(other);
            swapInto(room, cell);
            gain -= lengthCostAt(room) + lengthCostAt(other);
            // Conflicts take far longer to count than lengths, so only a promising move has them counted.
            if (gain > bestGain) gain -= conflictCostAt(room);
            if (gain > bestGain) gain -= conflictCostAt(other);
            swapInto(room, home);
            if (gain <= bestGain) return;
            bestGain = gain;
            best = cell;
        };
        forEachTile(Rect::of(home).grown(1), weigh);
        for (const int dart : adjacency_[room]) {
            const Point neighbor = cells_[graph_.head(dart)];
            forEachTile(Rect::of(neighbor).grown(1), [&](Point cell) {
                if (!Rect::of(home).grown(1).contains(cell)) weigh(cell);
            });
        }
        if (best != home) swapInto(room, best);
        return best != home;
    }

    const Graph& graph_;
    Adjacency adjacency_;
    std::vector<Point> cells_;
    Grid<int> occupant_;
    std::vector<Graph::Edge> nearby_;  ///< The links that conflicts are counted with.
};

}  // namespace

CellArrangement snapToCells(const Graph& graph, std::span<const Point> places, int cellSize) {
    CellArranger arranger(graph, places, cellSize);
    arranger.improve();
    return arranger.result();
}

}  // namespace wrn
