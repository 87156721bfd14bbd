#include <algorithm>
#include <cstring>
#include <new>

#include "warren/warren.h"
#include "warren/warren.hpp"

struct warren_recipe {
    warren::Recipe recipe;
};

/// Every array is filled at once, so that reading needs no lock.
struct warren_map {
    explicit warren_map(const warren::Map& made) : map(made), warnings(map.warnings()) {
        tiles.reserve(static_cast<size_t>(map.width()) * map.height());
        for (int y = 0; y < map.height(); ++y) {
            for (int x = 0; x < map.width(); ++x) tiles.push_back(static_cast<uint8_t>(map.tile(x, y)));
        }
        for (const warren::Room& r : map.rooms()) rooms.push_back({r.x, r.y, r.width, r.height});
        for (const warren::Link& link : map.links())
            links.push_back({link.from, link.to, static_cast<int32_t>(link.kind)});
        for (const warren::Entity& e : map.entities())
            entities.push_back({static_cast<int32_t>(e.kind), e.at.x, e.at.y, e.level, e.lock});
        for (const warren::Warning& warning : warnings) messages.push_back(warning.message.c_str());
        const warren::Board board = map.board();
        exit = {board.exit.x, board.exit.y};
        for (const warren::BoardRoom& r : board.rooms) {
            const int doors = int{r.right} | int{r.down} << 1 | int{r.left} << 2 | int{r.up} << 3;
            cells.push_back({r.cell.x, r.cell.y, static_cast<int32_t>(r.kind), doors});
        }
    }

    warren::Map map;
    std::vector<warren::Warning> warnings;
    std::vector<const char*> messages;
    std::vector<uint8_t> tiles;
    std::vector<warren_room> rooms;
    std::vector<warren_link> links;
    std::vector<warren_entity> entities;
    std::vector<warren_cell> cells;
    warren_point exit{};
};

namespace {

void report(warren_error* error, int code, std::string_view message) {
    if (error == nullptr) return;
    size_t length = std::min(message.size(), sizeof error->message - 1);
    // A long message is cut between UTF-8 characters, never inside one.
    while (length > 0 && length < message.size() && (message[length] & 0xC0) == 0x80) --length;
    error->code = code;
    error->message[message.copy(error->message, length)] = '\0';
}

/// The result of `work`, or null or 0 if it throws.
template <class Work>
auto guarded(warren_error* error, Work work) noexcept -> decltype(work()) {
    try {
        report(error, 0, "");
        return work();
    } catch (const warren::NoMap& failure) {
        report(error, WARREN_NO_MAP, failure.what());
    } catch (const std::bad_alloc&) {
        report(error, WARREN_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& failure) {
        report(error, WARREN_BAD_INPUT, failure.what());
    }
    return {};
}

template <class T>
T* given(T* pointer) {
    if (pointer == nullptr) throw warren::Error("an argument is NULL");
    return pointer;
}

template <class T>
const T* arrayOf(const warren_map* map, std::vector<T> warren_map::* member, size_t* count) {
    if (count != nullptr) *count = map == nullptr ? 0 : (map->*member).size();
    return map == nullptr ? nullptr : (map->*member).data();
}

char* copyOf(const std::string& text) {
    return static_cast<char*>(std::memcpy(operator new(text.size() + 1), text.c_str(), text.size() + 1));
}

warren_point plainPoint(warren::Point p) {
    return {p.x, p.y};
}

}  // namespace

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
    return arrayOf(map, &warren_map::tiles, nullptr);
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
