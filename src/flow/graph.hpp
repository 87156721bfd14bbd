#pragma once

#include <span>
#include <vector>

#include "core/flow.hpp"

namespace wrn {

/// Rooms, numbered from 0, and the links between them. Two links may join the same rooms.
///
/// Link `i` has two darts, which are its two ends: dart `2i` leaves its `from` and dart `2i + 1` its `to`.
struct Graph {
    struct Edge {
        int from = 0;
        int to = 0;
    };

    int rooms = 0;
    std::vector<Edge> links{};

    int linkCount() const { return static_cast<int>(links.size()); }
    /// The room that a dart leaves.
    int tail(int dart) const { return dart % 2 == 0 ? links[dart / 2].from : links[dart / 2].to; }
    /// The room that it leads to.
    int head(int dart) const { return tail(dart ^ 1); }
};

/// The darts that leave each room, in the order of their links.
class Adjacency {
public:
    explicit Adjacency(const Graph& graph);

    std::span<const int> operator[](int room) const {
        return std::span(darts_).subspan(first_[room], first_[room + 1] - first_[room]);
    }
    int degree(int room) const { return first_[room + 1] - first_[room]; }

private:
    std::vector<int> first_;
    std::vector<int> darts_;
};

/// The flow's rooms and links as they are drawn, with each chain as one room.
Graph graphOf(const Flow& flow);

/// A flow with each chain written out as its rooms. The flow's links come first, and then those in chains.
struct UnrolledFlow {
    Graph graph;
    /// The first of the rooms that each of the flow's stands for. A last entry holds the count of all.
    std::vector<int> firstRoom;

    int lastRoom(int flowRoom) const { return firstRoom[flowRoom + 1] - 1; }
};

/// `lengths` has the number of rooms for each of the flow's.
UnrolledFlow unroll(const Flow& flow, std::span<const int> lengths);

}  // namespace wrn
