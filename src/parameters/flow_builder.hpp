#pragma once

#include <initializer_list>
#include <string_view>

#include "core/flow.hpp"

namespace wrn {

/// Writes a flow down by the ids of its rooms. A room is added where it is first named.
class FlowBuilder {
public:
    /// Links each room to the next.
    FlowBuilder& way(std::initializer_list<std::string_view> ids) {
        for (const auto* id = ids.begin() + 1; id != ids.end(); ++id) link(*(id - 1), *id, Gate::None);
        return *this;
    }
    FlowBuilder& lock(std::string_view from, std::string_view to, char letter) {
        link(from, to, Gate::Lock).flow_.links.back().key = letter - letterOfKey(0);
        return *this;
    }
    FlowBuilder& secret(std::string_view from, std::string_view to) { return link(from, to, Gate::Secret); }
    FlowBuilder& oneWay(std::string_view from, std::string_view to) { return link(from, to, Gate::OneWay); }

    FlowBuilder& key(std::string_view id, char letter) {
        room(id).key = letter - letterOfKey(0);
        return *this;
    }
    FlowBuilder& chain(std::string_view id, Interval count) {
        room(id).count = count;
        return *this;
    }
    FlowBuilder& size(std::string_view id, Interval width, Interval height) {
        room(id).width = width;
        room(id).height = height;
        return *this;
    }
    FlowBuilder& shapes(std::string_view id, std::vector<std::string> names) {
        room(id).shapes = std::move(names);
        return *this;
    }
    /// Keeps random items and enemies out of the rooms.
    FlowBuilder& bare(std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) room(id).randomContents = false;
        return *this;
    }

    Flow between(std::string_view start, std::string_view goal) {
        flow_.start = indexOf(start);
        flow_.goal = indexOf(goal);
        return flow_;
    }

private:
    int indexOf(std::string_view id) {
        if (flow_.findRoom(id) < 0) flow_.rooms.push_back({std::string(id)});
        return flow_.findRoom(id);
    }
    FlowRoom& room(std::string_view id) {
        const int index = indexOf(id);
        return flow_.rooms[index];
    }
    FlowBuilder& link(std::string_view from, std::string_view to, Gate gate) {
        flow_.links.push_back({indexOf(from), indexOf(to), gate});
        return *this;
    }

    Flow flow_;
};

}  // namespace wrn
