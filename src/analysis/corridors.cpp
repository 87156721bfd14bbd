#include "analysis/corridors.hpp"

#include <algorithm>

namespace wrn {
namespace {

template <class Visit>
void forEachLeg(const Dungeon& map, const Link& link, Visit visit) {
    const std::span<const Point> corners = map.corridorOf(link);
    for (size_t i = 1; i < corners.size(); ++i) visit(Rect::spanning(corners[i - 1], corners[i]));
}

}  // namespace

BitGrid findCrossings(const Dungeon& map) {
    BitGrid across(map.tiles.width(), map.tiles.height());
    BitGrid down = across;
    for (const Link& link : map.links) {
        forEachLeg(map, link, [&](Rect leg) {
            if (leg.width > 2) across.fill({leg.x + 1, leg.y, leg.width - 2, 1});
            if (leg.height > 2) down.fill({leg.x, leg.y + 1, 1, leg.height - 2});
        });
    }
    for (size_t i = 0; i < across.words().size(); ++i)
        across.words()[i] &= down.words()[i] & ~map.tiles.floor.words()[i];
    return across;
}

std::vector<Rect> findTrespasses(const Dungeon& map, size_t limit) {
    std::vector<Rect> stretches;
    for (const Link& link : map.links) {
        bool inside = false;
        forEachLeg(map, link, [&](Rect leg) {
            inside = false;
            forEachTile(leg, [&](Point tile) {
                const bool foreign = map.tiles.floor[tile] && !map.rooms[link.from].contains(tile) &&
                                     !map.rooms[link.to].contains(tile);
                if (foreign && !inside) stretches.push_back(Rect::of(tile));
                if (foreign) stretches.back() = stretches.back().joined(Rect::of(tile));
                inside = foreign;
            });
        });
        if (stretches.size() >= limit) break;
    }
    return stretches;
}

std::vector<Rect> findIslands(const BitGrid& open, Cancel cancel) {
    BitGrid seen = open;
    std::vector<std::pair<int, Rect>> islands;  // Each one's tile count and extent.
    std::vector<Point> front;
    std::vector<Point> next;
    forEachTile(open.bounds(), [&](Point first) {
        if (seen[first]) return;
        seen.set(first);
        auto& [size, extent] = islands.emplace_back(0, Rect::of(first));
        for (front.assign(1, first); !front.empty(); front.swap(next)) {
            cancel.check();
            next.clear();
            for (const Point tile : front) {
                ++size;
                extent = extent.joined(Rect::of(tile));
                forEachTile(Rect::of(tile).grown(1).clipped(open.bounds()), [&](Point p) {
                    if (!seen[p]) next.push_back(p);
                    seen.set(p);
                });
            }
        }
    });
    // The first island found holds the top left corner, so it is the outer wall.
    std::stable_sort(islands.begin() + 1, islands.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Rect> extents;
    for (size_t i = 1; i < islands.size(); ++i) extents.push_back(islands[i].second);
    return extents;
}

const Link* linkThrough(const Dungeon& map, Point tile) {
    for (const Link& link : map.links) {
        bool covers = false;
        forEachLeg(map, link, [&](Rect leg) { covers = covers || leg.contains(tile); });
        if (covers) return &link;
    }
    return nullptr;
}

int shortestRoute(const Board& board) {
    std::vector<int> rooms(board.rooms.size());  // On the way to each room; 0 until it is reached.
    std::vector<int> queue{0};
    rooms[0] = 1;
    for (size_t i = 0; i < queue.size(); ++i) {
        const BoardRoom& room = board.rooms[queue[i]];
        for (size_t side = 0; side < 4; ++side) {
            const int next = room.opens(side) ? board.roomAt(room.cell + kSteps[side]) : -1;
            if (next < 0 || rooms[next] > 0) continue;
            rooms[next] = rooms[queue[i]] + 1;
            queue.push_back(next);
        }
    }
    return rooms[board.routeLength - 1];
}

}  // namespace wrn
