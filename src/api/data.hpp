#pragma once

#include <vector>

#include "analysis/contents.hpp"
#include "core/dungeon.hpp"
#include "serial/document.hpp"
#include "warren/warren.hpp"

/// What the public classes hide, and what their two source files share.
namespace warren {

struct Recipe::Data : wrn::Document {};

struct Map::Data : wrn::Dungeon {
    explicit Data(wrn::Dungeon map) : Dungeon(std::move(map)), entityRooms(wrn::roomsOfEntities(*this)) {}

    std::vector<wrn::RoomId> entityRooms;
};

namespace detail {

/// Runs `work`, and turns the internal error into the public one.
template <class Work>
decltype(auto) checked(Work work) {
    try {
        return work();
    } catch (const wrn::BadInput& error) {
        throw Error(error.what());
    }
}

template <class Items, class Convert>
auto converted(const Items& items, Convert convert) {
    std::vector<decltype(convert(items[0]))> result;
    result.reserve(items.size());
    for (const auto& item : items) result.push_back(convert(item));
    return result;
}

}  // namespace detail
}  // namespace warren
