#pragma once

#include <vector>

#include "core/room.hpp"

namespace wrn {

/// Which rooms are linked to which, as adjacency lists in one array.
class RoomGraph {
public:
    explicit RoomGraph(size_t rooms) : firstArc_(rooms, -1) { arcs_.reserve(kUsualArcsPerRoom * rooms); }

    void add(RoomId a, RoomId b) {
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
            arcs_.push_back({to, firstArc_[from]});
            firstArc_[from] = static_cast<int>(arcs_.size()) - 1;
        }
    }

    template <class Visit>
    void forEachNeighbor(RoomId room, Visit&& visit) const {
        for (int arc = firstArc_[room]; arc >= 0; arc = arcs_[arc].next) visit(arcs_[arc].to);
    }

    bool linked(RoomId a, RoomId b) const {
        bool found = false;
        forEachNeighbor(a, [&](RoomId room) { found = found || room == b; });
        return found;
    }

private:
    static constexpr size_t kUsualArcsPerRoom = 3;

    struct Arc {
        RoomId to;
        int next;
    };
    std::vector<int> firstArc_;
    std::vector<Arc> arcs_;
};

}  // namespace wrn
