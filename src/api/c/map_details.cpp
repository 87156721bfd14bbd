// The part of the C interface that tells of one room, entity or warning, or works out a list on request.
#include "api/c/handles.hpp"

using namespace warren::c;

namespace {

/// Null for a NULL map, and for an index that is not there.
template <class T>
const T* elementOf(const warren_map* map, std::vector<T> warren_map::* member, size_t index) {
    return map != nullptr && index < (map->*member).size() ? &(map->*member)[index] : nullptr;
}

const char* textOf(const std::string* text) {
    return text == nullptr ? nullptr : text->c_str();
}

int32_t plainValue(int value) {
    return value;
}

warren_point plainValue(warren::Point value) {
    return plainPoint(value);
}

/// Copies as much as fits of the list that `query` makes of the map, and returns its length, or 0 if it
/// throws.
template <class T, class Query>
size_t copyList(const warren_map* map, T* buffer, size_t capacity, warren_error* error, Query query) {
    return guarded(error, [&] {
        const auto list = query(given(map)->map);
        for (size_t i = 0; i < std::min(capacity, list.size()); ++i) given(buffer)[i] = plainValue(list[i]);
        return list.size();
    });
}

}  // namespace

const char* warren_map_generator(const warren_map* map) {
    return map == nullptr ? nullptr : map->generator.c_str();
}

const char* warren_map_band(const warren_map* map) {
    if (map == nullptr) return nullptr;
    const std::optional<std::string>& band = map->band;
    return band ? band->c_str() : nullptr;
}

warren_point warren_map_room_center(const warren_map* map, size_t room) {
    const auto* details = elementOf(map, &warren_map::roomDetails, room);
    return details == nullptr ? warren_point{-1, -1} : details->center;
}

const char* warren_map_room_id(const warren_map* map, size_t room) {
    const auto* details = elementOf(map, &warren_map::roomDetails, room);
    return details == nullptr ? nullptr : details->id.c_str();
}

const char* warren_map_room_tag(const warren_map* map, size_t room) {
    const auto* details = elementOf(map, &warren_map::roomDetails, room);
    return details == nullptr ? nullptr : details->tag.c_str();
}

const char* warren_map_room_shape(const warren_map* map, size_t room) {
    const auto* details = elementOf(map, &warren_map::roomDetails, room);
    return details == nullptr ? nullptr : details->shape.c_str();
}

const warren_opening* warren_map_room_openings(const warren_map* map, size_t room, size_t* count) {
    const auto* details = elementOf(map, &warren_map::roomDetails, room);
    if (count != nullptr) *count = details == nullptr ? 0 : details->openings.size();
    return details == nullptr ? nullptr : details->openings.data();
}

const char* warren_map_entity_name(const warren_map* map, size_t entity) {
    return textOf(elementOf(map, &warren_map::entityNames, entity));
}

int32_t warren_map_entity_room(const warren_map* map, size_t entity) {
    return map != nullptr && entity < map->entities.size() ? map->map.entityRoom(entity) : -1;
}

int32_t warren_map_entity_side(const warren_map* map, size_t entity) {
    if (map == nullptr || entity >= map->entities.size()) return -1;
    const std::optional<warren::Direction> side = map->map.entitySide(entity);
    return side ? static_cast<int32_t>(*side) : -1;
}

const char* warren_map_warning_code(const warren_map* map, size_t warning) {
    const warren::Warning* found = elementOf(map, &warren_map::warnings, warning);
    return found == nullptr ? nullptr : found->code.c_str();
}

const char* warren_map_warning_subject(const warren_map* map, size_t warning) {
    return textOf(elementOf(map, &warren_map::subjects, warning));
}

size_t warren_map_rooms_by_tile(const warren_map* map, int32_t* buffer, size_t capacity,
                                warren_error* error) {
    return copyList(map, buffer, capacity, error, [](const warren::Map& made) { return made.roomsByTile(); });
}

size_t warren_map_zones_by_tile(const warren_map* map, int32_t* buffer, size_t capacity,
                                warren_error* error) {
    return copyList(map, buffer, capacity, error, [](const warren::Map& made) { return made.zonesByTile(); });
}

size_t warren_map_distances_from(const warren_map* map, int32_t x, int32_t y, int32_t* buffer,
                                 size_t capacity, warren_error* error) {
    return copyList(map, buffer, capacity, error,
                    [&](const warren::Map& made) { return made.distancesFrom(x, y); });
}

size_t warren_map_path(const warren_map* map, warren_point* buffer, size_t capacity, warren_error* error) {
    return copyList(map, buffer, capacity, error, [](const warren::Map& made) { return made.path(); });
}

size_t warren_map_solving_route(const warren_map* map, warren_point* buffer, size_t capacity,
                                warren_error* error) {
    return copyList(map, buffer, capacity, error,
                    [](const warren::Map& made) { return made.solvingRoute(); });
}
