/* Warren's C interface, in the shared library warren_c.
 *
 * There is no global state. Any number of threads may use the same handle through const pointers; a call that
 * changes or frees a handle must be alone with it. Text is UTF-8. No exception crosses the interface.
 * A call that fails returns NULL or 0, and fills in `error` unless that is NULL. A NULL handle is such a
 * failure. Structures never change. Enumerations may gain values, which only new parameters will produce. */
#ifndef WARREN_H
#define WARREN_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(WARREN_BUILDING_C)
#define WARREN_API __declspec(dllexport)
#elif defined(__GNUC__)
#define WARREN_API __attribute__((visibility("default")))
#else
#define WARREN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-using, performance-enum-size): this is C. */

typedef struct warren_recipe warren_recipe;
typedef struct warren_map warren_map;

enum { WARREN_NO_MAP = 1, WARREN_BAD_INPUT = 2, WARREN_OUT_OF_MEMORY = 3 };
enum { WARREN_TILE_WALL, WARREN_TILE_FLOOR, WARREN_TILE_CORRIDOR, WARREN_TILE_DOOR };
enum { WARREN_LINK_TREE, WARREN_LINK_LOOP };
enum {
    WARREN_ENTITY_ENEMY,
    WARREN_ENTITY_ITEM,
    WARREN_ENTITY_KEY,
    WARREN_ENTITY_LOCK,
    WARREN_ENTITY_EXIT,
    WARREN_ENTITY_PROP,
    WARREN_ENTITY_SECRET,
    WARREN_ENTITY_ONE_WAY
};
enum { WARREN_CELL_START, WARREN_CELL_MAIN, WARREN_CELL_SIDE, WARREN_CELL_GOAL };
enum { WARREN_DOOR_RIGHT = 1, WARREN_DOOR_DOWN = 2, WARREN_DOOR_LEFT = 4, WARREN_DOOR_UP = 8 };
enum { WARREN_SIDE_RIGHT, WARREN_SIDE_DOWN, WARREN_SIDE_LEFT, WARREN_SIDE_UP };

typedef struct warren_error {
    int32_t code;
    char message[508]; /* The cause and the cure. */
} warren_error;

typedef struct warren_point {
    int32_t x, y;
} warren_point;

/* Its middle, (x + width / 2, y + height / 2), is floor unless the room has a drawn shape. The tile that
 * warren_map_room_center gives is always floor. */
typedef struct warren_room {
    int32_t x, y, width, height;
} warren_room;

/* A gap in the wall round a room. x, y is the first tile outside the room, at the left or top end of the gap.
 */
typedef struct warren_opening {
    int32_t x, y, side, width;
} warren_opening;

typedef struct warren_link {
    int32_t from, to, kind;
} warren_link;

/* `level` is an enemy's, else 0. A key and its locks share `lock`, which is else -1. */
typedef struct warren_entity {
    int32_t kind, x, y, level, lock;
} warren_entity;

typedef struct warren_cell {
    int32_t x, y, kind, doors;
} warren_cell;

/* The seed that --seed-text makes of some words: their 32-bit FNV-1a hash. NULL counts as no words. */
WARREN_API uint32_t warren_seed_of_text(const char* text);

/* From the text of a recipe file or of a map's JSON. "{}" gives the defaults. */
WARREN_API warren_recipe* warren_recipe_parse(const char* json, warren_error* error);
WARREN_API void warren_recipe_free(warren_recipe* recipe);
/* These return 1, or 0 with the recipe unchanged. Names are those that `warren-cli params` lists. */
WARREN_API int warren_recipe_set(warren_recipe* recipe, const char* parameter, const char* value,
                                 warren_error* error);
WARREN_API int warren_recipe_set_number(warren_recipe* recipe, const char* parameter, int64_t value,
                                        warren_error* error);
WARREN_API int warren_recipe_add_rule(warren_recipe* recipe, const char* rule, warren_error* error);

WARREN_API warren_map* warren_generate(const warren_recipe* recipe, warren_error* error);
/* Rerolls from derived seeds, a bounded number of times, until the map meets the recipe's rules. */
WARREN_API warren_map* warren_generate_enforced(const warren_recipe* recipe, warren_error* error);
WARREN_API void warren_map_free(warren_map* map);

WARREN_API int32_t warren_map_width(const warren_map* map);
WARREN_API int32_t warren_map_height(const warren_map* map);
WARREN_API warren_point warren_map_start(const warren_map* map);
WARREN_API warren_point warren_map_goal(const warren_map* map);

/* Arrays belong to the map. The tile at x, y is at index y * width + x. */
WARREN_API const uint8_t* warren_map_tiles(const warren_map* map);
WARREN_API const warren_room* warren_map_rooms(const warren_map* map, size_t* count);
WARREN_API const warren_link* warren_map_links(const warren_map* map, size_t* count);
WARREN_API const warren_entity* warren_map_entities(const warren_map* map, size_t* count);
/* The messages of the map's warnings. */
WARREN_API const char* const* warren_map_warnings(const warren_map* map, size_t* count);
/* The board's cell for each room: the route in order, then the side rooms. None for other generators. */
WARREN_API const warren_cell* warren_map_board(const warren_map* map, size_t* count);
/* A cell, or -1, -1 without a board. */
WARREN_API warren_point warren_map_board_exit(const warren_map* map);

/* These texts and arrays belong to the map too. A text is empty where the design gives none. An index that is
 * not there gives NULL or -1. */
WARREN_API const char* warren_map_generator(const warren_map* map);
/* The name of the floor's band, or NULL if it lies in none. */
WARREN_API const char* warren_map_band(const warren_map* map);
WARREN_API warren_point warren_map_room_center(const warren_map* map, size_t room);
/* The id of its room in the flow, which the rooms of a chain share. */
WARREN_API const char* warren_map_room_id(const warren_map* map, size_t room);
WARREN_API const char* warren_map_room_tag(const warren_map* map, size_t room);
WARREN_API const char* warren_map_room_shape(const warren_map* map, size_t room);
WARREN_API const warren_opening* warren_map_room_openings(const warren_map* map, size_t room, size_t* count);
WARREN_API const char* warren_map_entity_name(const warren_map* map, size_t entity);
/* The index of the room whose floor it stands on, or -1. */
WARREN_API int32_t warren_map_entity_room(const warren_map* map, size_t entity);
/* The WARREN_SIDE toward which a one-way door is passed, or -1 for any other entity. */
WARREN_API int32_t warren_map_entity_side(const warren_map* map, size_t entity);
/* Such as "missing_room". */
WARREN_API const char* warren_map_warning_code(const warren_map* map, size_t warning);
/* The tag or name of the special room or spawn that the warning is about. */
WARREN_API const char* warren_map_warning_subject(const warren_map* map, size_t warning);

/* Each of these works out a list, copies as much of it as `capacity` allows to your buffer, and returns its
 * whole length, or 0 if it fails. With a capacity of 0 the buffer may be NULL. The first three have a value
 * for each tile, in the order of warren_map_tiles. */
/* The index of the room whose floor the tile is, or -1. */
WARREN_API size_t warren_map_rooms_by_tile(const warren_map* map, int32_t* buffer, size_t capacity,
                                           warren_error* error);
/* 0 before any lock, n + 1 on and behind lock n, and -1 for wall. */
WARREN_API size_t warren_map_zones_by_tile(const warren_map* map, int32_t* buffer, size_t capacity,
                                           warren_error* error);
/* The steps from x, y as if every door were open, and -1 for wall. Fails if x, y is wall. */
WARREN_API size_t warren_map_distances_from(const warren_map* map, int32_t x, int32_t y, int32_t* buffer,
                                            size_t capacity, warren_error* error);
/* A shortest walk from the start to the goal as if every door were open, with both ends. */
WARREN_API size_t warren_map_path(const warren_map* map, warren_point* buffer, size_t capacity,
                                  warren_error* error);
/* The same by way of every key that the goal needs, through no secret door and against no one-way door. */
WARREN_API size_t warren_map_solving_route(const warren_map* map, warren_point* buffer, size_t capacity,
                                           warren_error* error);

/* Returns 1, or 0 for a metric that is unknown or does not apply. */
WARREN_API int warren_map_metric(const warren_map* map, const char* name, double* value, warren_error* error);

/* As `warren-cli generate` prints them. Give the result to warren_string_free. */
WARREN_API char* warren_map_text(const warren_map* map, warren_error* error);
WARREN_API char* warren_map_json(const warren_map* map, warren_error* error);
WARREN_API void warren_string_free(char* text);

/* NOLINTEND(modernize-use-using, performance-enum-size) */
#ifdef __cplusplus
}
#endif
#endif
