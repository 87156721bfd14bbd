#include <cstring>

#include "api/c/handles.hpp"

using namespace warren::c;

namespace {

template <class T>
const T* arrayOf(const warren_map* map, std::vector<T> warren_map::* member, size_t* count) {
    if (count != nullptr) *count = map == nullptr ? 0 : (map->*member).size();
    return map == nullptr ? nullptr : (map->*member).data();
}

char* copyOf(const std::string& text) {
    return static_cast<char*>(std::memcpy(operator new(text.size() + 1), text.c_str(), text.size() + 1));
}

}  // namespace

uint32_t warren_seed_of_text(const char* text) {
    return warren::seedOfText(text == nullptr ? "" : text);
}

warren_recipe* warren_recipe_parse(const char* json, warren_error* error) {
    return guarded(error, [&] { return new warren_recipe{warren::Recipe::fromJson(given(json))}; });
}

void warren_recipe_free(warren_recipe* recipe) {
    delete recipe;
}

int warren_recipe_set(warren_recipe* recipe, const char* parameter, const char* value, warren_error* error) {
    return guarded(error, [&] {
        given(recipe)->recipe.set(given(parameter), given(value));
        return 1;
    });
}

int warren_recipe_set_number(warren_recipe* recipe, const char* parameter, int64_t value,
                             warren_error* error) {
    return guarded(
        error, [&] { return warren_recipe_set(recipe, parameter, std::to_string(value).c_str(), error); });
}

int warren_recipe_add_rule(warren_recipe* recipe, const char* rule, warren_error* error) {
    return guarded(error, [&] {
        given(recipe)->recipe.addRule(given(rule));
        return 1;
    });
}

warren_map* warren_generate(const warren_recipe* recipe, warren_error* error) {
    return guarded(error, [&] { return new warren_map(given(recipe)->recipe.generate()); });
}

warren_map* warren_generate_enforced(const warren_recipe* recipe, warren_error* error) {
    return guarded(error, [&] { return new warren_map(given(recipe)->recipe.generateEnforced()); });
}

void warren_map_free(warren_map* map) {
    delete map;
}

int32_t warren_map_width(const warren_map* map) {
    return map == nullptr ? 0 : map->map.width();
}

int32_t warren_map_height(const warren_map* map) {
    return map == nullptr ? 0 : map->map.height();
}

warren_point warren_map_start(const warren_map* map) {
    return map == nullptr ? warren_point{} : plainPoint(map->map.start());
}

warren_point warren_map_goal(const warren_map* map) {
    return map == nullptr ? warren_point{} : plainPoint(map->map.goal());
}

const uint8_t* warren_map_tiles(const warren_map* map) {
    static_assert(sizeof(warren::Tile) == 1);
    return reinterpret_cast<const uint8_t*>(arrayOf(map, &warren_map::tiles, nullptr));
}

const warren_room* warren_map_rooms(const warren_map* map, size_t* count) {
    return arrayOf(map, &warren_map::rooms, count);
}

const warren_link* warren_map_links(const warren_map* map, size_t* count) {
    return arrayOf(map, &warren_map::links, count);
}

const warren_entity* warren_map_entities(const warren_map* map, size_t* count) {
    return arrayOf(map, &warren_map::entities, count);
}

const char* const* warren_map_warnings(const warren_map* map, size_t* count) {
    return arrayOf(map, &warren_map::messages, count);
}

const warren_cell* warren_map_board(const warren_map* map, size_t* count) {
    return arrayOf(map, &warren_map::cells, count);
}

warren_point warren_map_board_exit(const warren_map* map) {
    return map == nullptr ? warren_point{-1, -1} : map->exit;
}

int warren_map_metric(const warren_map* map, const char* name, double* value, warren_error* error) {
    return guarded(error, [&] {
        const std::optional<double> measured = given(map)->map.metric(given(name));
        if (!measured) throw warren::Error(std::string("the metric ") + name + " does not apply to this map");
        *given(value) = *measured;
        return 1;
    });
}

char* warren_map_text(const warren_map* map, warren_error* error) {
    return guarded(error, [&] { return copyOf(given(map)->map.text()); });
}

char* warren_map_json(const warren_map* map, warren_error* error) {
    return guarded(error, [&] { return copyOf(given(map)->map.json()); });
}

void warren_string_free(char* text) {
    operator delete(text);
}
