#include "flow/separation.hpp"

#include <algorithm>
#include <climits>
#include <functional>

namespace wrn {

void SeparationProblem::clear() {
    places_.clear();
    arcs_.clear();
}

int SeparationProblem::add(int position) {
    places_.push_back({position});
    return static_cast<int>(places_.size()) - 1;
}

void SeparationProblem::separate(int behind, int ahead, int distance) {
    const int forward = static_cast<int>(arcs_.size());
    arcs_.push_back({ahead, std::exchange(places_[behind].firstArc, forward), distance});
    arcs_.push_back({behind, std::exchange(places_[ahead].firstArc, forward + 1), distance});
}

void SeparationProblem::pull(int behind, int ahead, int weight) {
    places_[behind].pull += weight;
    places_[ahead].pull -= weight;
}

void SeparationProblem::solve() {
    for (Place& place : places_) place.excess = place.pull;
    for (int source = static_cast<int>(places_.size()) - 1; source >= 0; --source) {
        while (places_[source].excess > 0) transfer(source, pushUntilResisted(source));
    }
}

// This is Dijkstra's search, in which a constraint is as long as its slack. One that bears a force has none,
// and may also be followed backward.
int SeparationProblem::pushUntilResisted(int source) {
    const int search = searches_++;
    const auto reach = [&](int place, int distance, int arc, int settling) {
        Place& reached = places_[place];
        if (reached.search == search && reached.distance <= distance) return;
        reached.search = search;
        reached.distance = distance;
        reached.arrivedBy = arc;
        if (distance == settling) return settled_.push_back(place);
        ahead_.emplace_back(distance, place);
        std::push_heap(ahead_.begin(), ahead_.end(), std::greater<>());
    };
    settled_.clear();
    ahead_.clear();
    reach(source, 0, -1, 0);
    for (size_t next = 0;; ++next) {
        while (next == settled_.size()) {
            std::pop_heap(ahead_.begin(), ahead_.end(), std::greater<>());
            const auto [distance, place] = ahead_.back();
            ahead_.pop_back();
            if (distance == places_[place].distance) settled_.push_back(place);
        }
        const Place& here = places_[settled_[next]];
        if (here.excess < 0) {
            for (size_t i = 0; i < next; ++i)
                places_[settled_[i]].position += here.distance - places_[settled_[i]].distance;
            return settled_[next];
        }
        for (int index = here.firstArc; index >= 0; index = arcs_[index].next) {
            const Arc& arc = arcs_[index];
            if (index % 2 == 0) {
                const int slack = places_[arc.to].position - here.position - arc.distance;
                reach(arc.to, here.distance + slack, index, here.distance);
            } else if (arc.flow > 0) {
                reach(arc.to, here.distance, index, here.distance);
            }
        }
    }
}

void SeparationProblem::transfer(int source, int sink) {
    const auto before = [this](int place) { return arcs_[places_[place].arrivedBy ^ 1].to; };
    int force = std::min(places_[source].excess, -places_[sink].excess);
    for (int place = sink; place != source; place = before(place)) {
        if (const int arc = places_[place].arrivedBy; arc % 2 == 1) force = std::min(force, arcs_[arc].flow);
    }
    for (int place = sink; place != source; place = before(place)) {
        const int arc = places_[place].arrivedBy;
        arcs_[arc | 1].flow += arc % 2 == 0 ? force : -force;
    }
    places_[source].excess -= force;
    places_[sink].excess += force;
}

void SeparationProblem::center(int place) {
    if (places_[place].pull != 0) return;
    int lowest = INT_MIN;
    int highest = INT_MAX;
    for (int index = places_[place].firstArc; index >= 0; index = arcs_[index].next) {
        const Arc& arc = arcs_[index];
        if (index % 2 == 0) highest = std::min(highest, places_[arc.to].position - arc.distance);
        if (index % 2 == 1) lowest = std::max(lowest, places_[arc.to].position + arc.distance);
    }
    places_[place].position = lowest + (highest - lowest) / 2;
}

}  // namespace wrn
