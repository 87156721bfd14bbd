#include "flow/graph.hpp"

#include <numeric>

namespace wrn {

Adjacency::Adjacency(const Graph& graph) : first_(graph.rooms + 1), darts_(2 * graph.links.size()) {
    const int darts = 2 * graph.linkCount();
    for (int dart = 0; dart < darts; ++dart) ++first_[graph.tail(dart)];
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    for (int dart = darts - 1; dart >= 0; --dart) darts_[--first_[graph.tail(dart)]] = dart;
}

Graph graphOf(const Flow& flow) {
    Graph graph{static_cast<int>(flow.rooms.size())};
    for (const FlowLink& link : flow.links) graph.links.push_back({link.from, link.to});
    return graph;
}

UnrolledFlow unroll(const Flow& flow, std::span<const int> lengths) {
    UnrolledFlow unrolled{{}, {0}};
    for (const int length : lengths) unrolled.firstRoom.push_back(unrolled.graph.rooms += length);
    for (const FlowLink& link : flow.links)
        unrolled.graph.links.push_back({unrolled.lastRoom(link.from), unrolled.firstRoom[link.to]});
    for (int chain = 0; chain < std::ssize(lengths); ++chain) {
        for (int room = unrolled.firstRoom[chain]; room < unrolled.lastRoom(chain); ++room)
            unrolled.graph.links.push_back({room, room + 1});
    }
    return unrolled;
}

}  // namespace wrn
