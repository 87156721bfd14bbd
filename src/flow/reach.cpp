#include "flow/reach.hpp"

#include <algorithm>

namespace wrn {

std::vector<int> secretLinksOf(const Flow& flow) {
    std::vector<int> links;
    for (int link = 0; link < std::ssize(flow.links); ++link) {
        if (flow.links[link].gate == Gate::Secret) links.push_back(link);
    }
    return links;
}

Reach::Reach(const Flow& flow, const Liberties& liberties)
    : flow_(flow), shut_(flow.links.size()), graph_(graphOf(flow)), adjacency_(graph_), bitOfKey_(kFlowKeys) {
    for (const int link : liberties.shut) shut_[link] = true;
    for (const FlowLink& link : flow.links) {
        if (link.gate != Gate::Lock || liberties.allLocks || bitOfKey_[link.key] != 0) continue;
        const auto holdsKey = [&](const FlowRoom& room) { return room.key == link.key; };
        if (std::none_of(flow.rooms.begin(), flow.rooms.end(), holdsKey)) continue;
        bitOfKey_[link.key] = keySets_;
        keySets_ *= 2;
    }
    searchFromStart();
}

bool Reach::passes(int dart, unsigned keys) const {
    if (shut_[dart / 2]) return false;
    const FlowLink& link = flow_.links[dart / 2];
    switch (link.gate) {
        case Gate::None:
        case Gate::Secret: return true;
        case Gate::Lock: return (bitOf(link.key) & ~keys) == 0;
        case Gate::OneWay: return dart % 2 == 0;
    }
    return false;
}

void Reach::searchFromStart() {
    arrivals_.resize(flow_.rooms.size() * keySets_);
    arrivalAt_.assign(flow_.rooms.size(), kNever);
    std::vector<int> queue{stateOf(flow_.start, 0)};
    arrivals_[queue[0]].from = queue[0];
    for (size_t next = 0; next < queue.size(); ++next) {
        const int state = queue[next];
        const int room = state / keySets_;
        const unsigned keys = state % keySets_;
        arrivalAt_[room] = std::min(arrivalAt_[room], static_cast<int>(next));
        if (room == flow_.goal && firstAtGoal_ < 0) firstAtGoal_ = state;
        const auto arrive = [&](int at, int link) {
            if (arrivals_[at].from >= 0) return;
            arrivals_[at] = {state, link};
            queue.push_back(at);
        };
        arrive(stateOf(room, keys | bitOf(flow_.rooms[room].key)), -1);
        for (const int dart : adjacency_[room]) {
            if (passes(dart, keys)) arrive(stateOf(graph_.head(dart), keys), dart / 2);
        }
    }
}

std::vector<int> Reach::route() const {
    std::vector<int> links;
    for (int state = firstAtGoal_; state >= 0 && arrivals_[state].from != state;
         state = arrivals_[state].from) {
        if (arrivals_[state].link >= 0) links.push_back(arrivals_[state].link);
    }
    std::reverse(links.begin(), links.end());
    return links;
}

std::vector<bool> Reach::winningStates() const {
    std::vector<bool> wins(arrivals_.size());
    std::vector<int> todo;
    const auto mark = [&](int state) {
        if (!wins[state]) todo.push_back(state);
        wins[state] = true;
    };
    for (int keys = 0; keys < keySets_; ++keys) mark(stateOf(flow_.goal, keys));
    while (!todo.empty()) {
        const int room = todo.back() / keySets_;
        const unsigned keys = todo.back() % keySets_;
        todo.pop_back();
        mark(stateOf(room, keys & ~bitOf(flow_.rooms[room].key)));
        for (const int dart : adjacency_[room]) {
            if (passes(dart ^ 1, keys)) mark(stateOf(graph_.head(dart), keys));
        }
    }
    return wins;
}

std::vector<Reach::Trap> Reach::traps(const Reach& afterward) const {
    const std::vector<bool> winsBefore = winningStates();
    const std::vector<bool> wins = &afterward == this ? winsBefore : afterward.winningStates();
    std::vector<Trap> found;
    for (int index = 0; index < std::ssize(flow_.links); ++index) {
        const FlowLink& link = flow_.links[index];
        // Going from the most keys to the fewest finds a trap that no key gets out of, if there is one.
        for (int keys = keySets_ - 1; link.gate == Gate::OneWay && keys >= 0; --keys) {
            const int before = stateOf(link.from, keys);
            if (arrivals_[before].from < 0 || !winsBefore[before] || wins[stateOf(link.to, keys)]) continue;
            Trap& trap = found.emplace_back(Trap{index});
            for (int key = kFlowKeys - 1; key >= 0; --key) {
                if (wins[stateOf(link.to, keys | bitOf(key))]) trap.missingKey = key;
            }
            break;
        }
    }
    return found;
}

std::vector<int> optionalKeysOf(const Flow& flow) {
    std::vector<int> keys;
    for (const FlowRoom& room : flow.rooms) {
        if (room.key < 0) continue;
        Liberties without{secretLinksOf(flow)};
        for (int link = 0; link < std::ssize(flow.links); ++link) {
            if (flow.links[link].gate == Gate::Lock && flow.links[link].key == room.key)
                without.shut.push_back(link);
        }
        if (Reach(flow, without).reaches(flow.goal)) keys.push_back(room.key);
    }
    std::sort(keys.begin(), keys.end());
    return keys;
}

std::vector<int> orderOfArrival(const Flow& flow) {
    constexpr int kAfterAllStates = kMaxFlowRooms << kFlowKeys;
    const Reach openly(flow, {secretLinksOf(flow)});
    const Reach secretly(flow, {});
    std::vector<int> order(flow.rooms.size());
    for (int room = 0; room < std::ssize(order); ++room)
        order[room] =
            openly.reaches(room) ? openly.arrivalAt(room) : kAfterAllStates + secretly.arrivalAt(room);
    return order;
}

}  // namespace wrn
