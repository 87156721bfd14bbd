// The part of the Router that joins the groups of rooms which the planned links have left apart.
#include <climits>
#include <utility>

#include "generate/router.hpp"
#include "generate/site.hpp"

namespace wrn {
namespace {

// A search out of more rooms than this first tries those that lie within so many tiles of a wanted one.
constexpr size_t kManyRooms = 48;
constexpr int kBorderTiles = 8;
// Rooms that are packed tighter than this have so many neighbours that finding the border saves nothing.
constexpr long long kLeastTilesPerRoom = 32;

}  // namespace

std::optional<Route> Router::outOf(std::span<const RoomId> rooms, const std::function<bool(RoomId)>& wanted) {
    target_ = -1;
    wanted_ = &wanted;
    // The cheapest way out of many rooms is nearly always short, and a short one starts at their border.
    const int reach = std::max(kBorderTiles, laneWidth(build_.recipe));
    const bool many =
        rooms.size() > kManyRooms && cells_.bounds().area() >= kLeastTilesPerRoom * std::ssize(footprints_);
    const std::vector<RoomId> border = many ? roomsNearWanted(rooms, reach + 1) : std::vector<RoomId>();
    if (spacious_) {
        if (std::optional<Route> route = shortestStraight(many ? border : rooms)) return route;
    }
    if (many) {
        std::optional<Route> route = search(border, LLONG_MAX);
        if (best_ && best_->cost <= kStepCost * reach) return route;
    }
    return search(rooms, LLONG_MAX);
}

std::vector<RoomId> Router::roomsNearWanted(std::span<const RoomId> rooms, int tiles) {
    const Dungeon& map = build_.map;
    if (!endings_) {
        endings_.emplace(cells_.bounds());
        for (RoomId room = 0; room < std::ssize(footprints_); ++room) endings_->add(footprints_[room], room);
    }
    // No route ends on a corridor that is sealed.
    for (; !spacious_ && indexedLinks_ < map.links.size(); ++indexedLinks_) {
        const Link& link = map.links[indexedLinks_];
        const std::span<const Point> corners = map.corridorOf(link);
        for (size_t i = 1; i < corners.size(); ++i)
            endings_->add(Rect::spanning(corners[i - 1], corners[i]), link.from);
    }
    std::vector<RoomId> near;
    for (const RoomId room : rooms) {
        if (endings_->any(footprints_[room].grown(tiles), *wanted_)) near.push_back(room);
    }
    return near;
}

// A route that ends in the room starts in another room's wall, runs over free cells, and comes straight in
// through a usable doorway. This floods backwards from those doorways, and looks for such a start. Digging
// only ever adds flags, so what it rules out stays ruled out.
bool Router::isWalledIn(RoomId room) {
    const auto usable = [&](Point tile) { return (cells_[tile].flags & (kBarred | kNearDug)) == 0; };
    const auto inOtherRoom = [&](Point tile) {
        return (cells_[tile].flags & kRoom) != 0 && owner_[tile] != room;
    };
    forgetSearch();
    const auto visit = [&](Point tile) {
        if (usable(tile) && std::exchange(cells_[tile].cost[0], uint16_t{0}) == kUnvisited)
            touched_.push_back(tile);
    };

    bool facesRoom = false;
    for (int direction = 0; direction < 4; ++direction) {
        forEachTile(edgeOf(footprints_[room], direction), [&](Point inside) {
            const Point doorway = inside + kSteps[direction];
            if (!usable(doorway)) return;
            facesRoom = facesRoom || inOtherRoom(doorway + kSteps[direction]);
            visit(doorway + kSteps[direction]);
        });
    }
    if (facesRoom) return false;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows while it is read.
    for (size_t i = 0; i < touched_.size(); ++i) {
        const Point tile = touched_[i];
        for (const Point step : kSteps) {
            if (inOtherRoom(tile + step)) return false;
            if (cells_[tile].flags == 0) visit(tile + step);
        }
    }
    return !spacious_ || !nearRoomMayReach(room);
}

/// Ends the work of `isWalledIn`, whose flood has marked the cells from which a search could reach the room.
/// Footprints overlap, so a cell's owner does not tell whose doorway lies beside it; and a short straight
/// corridor needs no search at all.
bool Router::nearRoomMayReach(RoomId room) {
    const Rect ring = footprints_[room].grown(1);
    Rect extent = ring.grown(laneWidth(build_.recipe));
    for (const Point tile : touched_) extent = extent.joined(Rect::of(tile).grown(1));
    std::vector<RoomId> near;
    bool hasDoorwayThere = false;
    for (RoomId other = 0; other < std::ssize(footprints_); ++other) {
        if (other == room || !footprints_[other].overlaps(extent)) continue;
        near.push_back(other);
        for (int side = 0; side < 4; ++side) {
            forEachTile(edgeOf(footprints_[other], side), [&](Point inside) {
                const Point doorway = inside + kSteps[side];
                const bool flooded = cells_[doorway].cost[0] != kUnvisited || ring.contains(doorway);
                hasDoorwayThere = hasDoorwayThere || (flooded && (cells_[doorway].flags & kBarred) == 0);
            });
        }
    }
    target_ = room;
    wanted_ = nullptr;
    return hasDoorwayThere || shortestStraight(near).has_value();
}

}  // namespace wrn
