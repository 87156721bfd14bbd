#include "generate/chokepoints.hpp"

#include <algorithm>
#include <set>

#include "generate/room_graph.hpp"

namespace wrn {
namespace {

/// For each position on the path, where the shortest stretch from it ends that has `share` rooms, at least
/// one of them off the path. `roomsAt` counts the rooms of each position.
std::vector<int> stretchEnds(const std::vector<int>& roomsAt, int share) {
    const int length = static_cast<int>(roomsAt.size());
    std::vector<int> ends(length, length);
    int rooms = 0;
    for (int first = 0, last = 0; last < length; ++last) {
        rooms += roomsAt[last];
        for (; rooms >= share && rooms > last - first + 1; rooms -= roomsAt[first++]) ends[first] = last;
    }
    return ends;
}

}  // namespace

Chokepoints::Chokepoints(const Dungeon& map, int wanted) : wanted_(wanted), position_(map.rooms.size(), -1) {
    const auto roomOf = [&](Point tile) {
        return static_cast<RoomId>(
            std::find_if(map.rooms.begin(), map.rooms.end(), [&](Rect room) { return room.contains(tile); }) -
            map.rooms.begin());
    };
    RoomGraph tree(map.rooms.size());
    for (const Link& link : map.links) {
        if (link.kind == LinkKind::Tree) tree.add(link.from, link.to);
    }
    // A breadth-first search from the start lists every room after its parent.
    std::vector<RoomId> parent(map.rooms.size(), -1);
    std::vector<RoomId> order;
    order.reserve(map.rooms.size());
    order.push_back(roomOf(map.start));
    for (size_t i = 0; i < order.size(); ++i) {
        tree.forEachNeighbor(order[i], [&](RoomId next) {
            if (next == parent[order[i]]) return;
            parent[next] = order[i];
            order.push_back(next);
        });
    }

    std::vector<RoomId> path;
    path.reserve(order.size());
    for (RoomId room = roomOf(map.goal); room >= 0; room = parent[room]) path.push_back(room);
    const int length = static_cast<int>(path.size());
    for (int i = 0; i < length; ++i) position_[path[i]] = length - 1 - i;
    std::vector<int> roomsAt(length);
    for (const RoomId room : order) {
        if (position_[room] < 0) position_[room] = position_[parent[room]];
        ++roomsAt[position_[room]];
    }
    // A little under an even share, since few trees can be cut evenly.
    spreadEnd_ = stretchEnds(roomsAt, static_cast<int>(order.size()) / (wanted_ + 2));
    // From the first room before the goal onward there is no side room for a key, so those links do not
    // count.
    const auto guardsGoal = [&](int at) {
        return map.rooms[path[length - 1 - at]].role.place == RoomPlace::BeforeGoal;
    };
    unspanned_.reserve(length);
    for (int link = 0; link + 1 < length && !guardsGoal(link); ++link) unspanned_.push_back(link);
    for (const Link& link : map.links) {
        if (link.kind == LinkKind::Loop) addLoop(link.from, link.to);
    }
}

int Chokepoints::countWithLoop(Kind kind, RoomId a, RoomId b) const {
    const auto [low, high] = std::minmax(position_[a], position_[b]);
    // Greedily takes the earliest link that counts, skipping those that the new loop would span.
    int count = 0;
    for (int from = 0; count < wanted_; ++count) {
        auto link = firstFrom(kind == Kind::Spread ? spreadEnd_[from] : from);
        if (link != unspanned_.end() && *link >= low && *link < high) link = firstFrom(high);
        if (link == unspanned_.end()) break;
        from = *link + 1;
    }
    return count;
}

std::vector<int> Chokepoints::bestFirst(const Dungeon& map) const {
    std::vector<int> linkAt(spreadEnd_.size());
    for (int index = 0; index < std::ssize(map.links); ++index) {
        const Link& link = map.links[index];
        if (link.kind == LinkKind::Tree && position_[link.from] != position_[link.to])
            linkAt[std::min(position_[link.from], position_[link.to])] = index;
    }
    std::vector<int> links;
    std::set<int> rest(unspanned_.begin(), unspanned_.end());
    for (auto link = rest.lower_bound(spreadEnd_[0]); link != rest.end();) {
        const int position = *link;
        links.push_back(linkAt[position]);
        rest.erase(link);
        link = rest.lower_bound(spreadEnd_[position + 1]);
    }
    std::transform(rest.rbegin(), rest.rend(), std::back_inserter(links),
                   [&](int link) { return linkAt[link]; });
    return links;
}

void Chokepoints::addLoop(RoomId a, RoomId b) {
    const auto [low, high] = std::minmax(position_[a], position_[b]);
    unspanned_.erase(firstFrom(low), firstFrom(high));
}

std::vector<int>::const_iterator Chokepoints::firstFrom(int link) const {
    return std::lower_bound(unspanned_.begin(), unspanned_.end(), link);
}

}  // namespace wrn
