#include "generate/neighborhoods.hpp"

namespace wrn {

SearchedNeighborhoods::SearchedNeighborhoods(const Build& build)
    : centers_([centers = build.centers()] { return std::vector(centers.begin(), centers.end()); }()),
      index_(centers_, build.recipe.width, build.recipe.height),
      graph_(centers_.size()),
      hops_(centers_.size(), kFarHops) {
    for (const Link& link : build.map.links) graph_.add(link.from, link.to);
}

void SearchedNeighborhoods::standAt(RoomId room) {
    for (const RoomId reached : reached_) hops_[reached] = kFarHops;
    reached_.assign(1, room);
    hops_[room] = 0;
    for (size_t i = 0; i < reached_.size() && hops_[reached_[i]] + 1 < kFarHops; ++i) {
        graph_.forEachNeighbor(reached_[i], [&](RoomId next) {
            if (hops_[next] != kFarHops) return;
            hops_[next] = hops_[reached_[i]] + 1;
            reached_.push_back(next);
        });
    }
}

}  // namespace wrn
