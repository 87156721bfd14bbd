#include "play/knowledge.hpp"

#include <algorithm>

namespace wrn {

Knowledge::Knowledge(Rect bounds, Point start)
    : bounds_(bounds), flags_(bounds.width + 2, bounds.height + 2) {
    constexpr size_t kUsualSearch = 256;
    search_.resize(kUsualSearch);
    for (int side = 0; side < 4; ++side)
        forEachTile(edgeOf(flags_.bounds(), side), [&](Point tile) { flags_[tile] = kSeen; });
    flags_[indexOf(start)] = kReachable;
}

void Knowledge::admit(Point tile) {
    const int index = indexOf(tile);
    const uint8_t own = flags_[index] |= kPassable;
    const std::array offsets = flags_.offsets();
    int waysIn = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const unsigned bothWays = flags_[index - offsets[direction]] | (own & forbids(direction));
        waysIn += int{(bothWays & (kReachable | forbids(direction))) == kReachable};
    }
    if (waysIn > 0) spreadFrom(index);
}

void Knowledge::admitOneWay(Point tile, int side) {
    for (int direction = 0; direction < 4; ++direction) {
        if (direction != side) flags_[indexOf(tile)] |= forbids(direction);
    }
    admit(tile);
}

void Knowledge::restartFrom(Point tile) {
    for (uint8_t& flags : std::span(flags_.data(), flags_.cells().size())) flags &= ~kReachable;
    spreadFrom(indexOf(tile));
}

void Knowledge::spreadFrom(int tile) {
    const std::array offsets = flags_.offsets();
    flags_[tile] |= kReachable;
    search_[0].tile = tile;
    for (size_t waiting = 1; waiting > 0;) {
        if (search_.size() < waiting + offsets.size()) search_.resize(2 * search_.size());
        const int at = search_[--waiting].tile;
        for (int direction = 0; direction < 4; ++direction) {
            const int to = at + offsets[direction];
            const unsigned flags = flags_[to] | (flags_[at] & forbids(direction));
            if ((flags & (kPassable | kReachable | forbids(direction))) != kPassable) continue;
            flags_[to] |= kReachable;
            search_[waiting++].tile = to;
        }
    }
}

/// A breadth-first search. To avoid a branch, every neighbour is written to the queue, and only a new one is
/// kept.
template <class Wanted>
std::vector<Point> Knowledge::wayToFirst(Point from, Wanted wanted) const {
    uint8_t* const flags = flags_.data();
    const std::array offsets = flags_.offsets();
    std::vector<Point> way;
    search_[0] = {indexOf(from), -1};
    flags[indexOf(from)] |= kQueued;
    int count = 1;
    for (int i = 0; i < count; ++i) {
        if (std::ssize(search_) < count + std::ssize(offsets)) search_.resize(2 * search_.size());
        Visit* const queue = search_.data();
        const int at = queue[i].tile;
        if (i > 0 && wanted(at)) {
            for (int back = i; back > 0; back = queue[back].before)
                way.push_back(flags_.pointOf(queue[back].tile) - Point{1, 1});
            break;
        }
        const unsigned own = flags[at];
        for (int direction = 0; direction < 4; ++direction) {
            const int to = at + offsets[direction];
            const unsigned both = flags[to] | (own & forbids(direction));
            const int fresh = int{(both & (kReachable | kQueued | forbids(direction))) == kReachable};
            flags[to] |= fresh * kQueued;
            queue[count] = {to, i};
            count += fresh;
        }
    }
    for (const Visit& visit : std::span(search_).first(count)) flags[visit.tile] &= ~kQueued;
    return way;
}

std::vector<Point> Knowledge::wayTo(Point from, std::span<const Point> places) const {
    return wayToFirst(from, [&](int tile) {
        return std::any_of(places.begin(), places.end(), [&](Point place) { return indexOf(place) == tile; });
    });
}

std::vector<Point> Knowledge::wayToEdge(Point from) const {
    return wayToFirst(from, [this](int tile) { return atEdge(tile); });
}

}  // namespace wrn
