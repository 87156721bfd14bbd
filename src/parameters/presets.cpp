#include "parameters/presets.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "parameters/designed_presets.hpp"
#include "parameters/parameters.hpp"

namespace wrn {
namespace {

std::vector<Preset> makePresets() {
    const auto with = [](std::string_view settings) { return Overrides(settings).appliedTo({}); };
    std::vector<Preset> table{
        {"classic", "Classic", "Scattered rooms joined by L-shaped corridors.", Recipe{}},
        {"looped", "Looped", "A small, tangled level with many ways round.",
         with("width=40 room_width_min=3 room_width_max=8 attempts=200 target_rooms=8 target_rooms_max=12 "
              "pairing=order loop_percent=25 bend=random start_goal=farthest_pair")},
        {"corners", "Corners", "A square level pinned down by a room in each corner.",
         with("width=48 height=48 room_height_min=4 room_height_max=9 attempts=600 target_rooms=16 "
              "corner_rooms=true pairing=order")},
        {"bsp", "Partition", "Rooms spread evenly, like the floor of a building.",
         with("generator=bsp width=64 height=36 room_width_min=5 room_width_max=12 room_height_min=4 "
              "room_height_max=8 bsp_cell_width=11 bsp_cell_height=8 pairing=sibling corridor=routed "
              "loop_percent=15 loop_choice=short door_percent=50 start_goal=farthest_pair")},
        {"caves", "Caves", "Natural caverns, joined by short tunnels.",
         with("generator=caves width=80 height=44 cave_wall_percent=48 cave_rounds=5 cave_min_region=16")},
        {"board", "Board", "One room for each cell of an 8x8 board, along a main route.",
         with("generator=board room_width_min=5 room_height_min=5 room_height_max=9")},
        {"keep", "Keep", "A level to ship: clean corridors, short loops, doors, locks and enemies.",
         with("width=72 height=40 room_width_min=5 room_width_max=9 room_height_min=4 room_height_max=7 "
              "attempts=400 "
              "gap=3 room_shape=mixed corridor=routed loop_percent=15 loop_choice=short chokepoints=3 "
              "door_percent=50 "
              "locks=3 items=6 enemies=10 map_growth=8 room_count_growth=20 enemy_growth=3")},
        {"fortress", "Fortress",
         "A designed level: a great hall, guarded keys, a locked treasury and a boss.", fortressRecipe(), 2},
        {"descent",
         "Descent",
         "Ten floors down through cellars, caverns and a fortress, with aligned stairs.",
         {},
         2},
        {"crypt", "Crypt", "A drawn flow: two keys, a one-way door back to the nave, and a hidden hoard.",
         cryptRecipe(), 2},
    };
    // Its bands point into the table, whose rows stay where they are when it is moved.
    const auto descent =
        std::find_if(table.begin(), table.end(), [](const Preset& row) { return row.name == "descent"; });
    descent->recipe =
        descentRecipe(rowNamed(table, "preset", "caves"), rowNamed(table, "preset", "fortress"));
    return table;
}

}  // namespace

std::span<const Preset> presets() {
    static const std::vector<Preset> table = makePresets();
    return table;
}

const Preset& presetNamed(std::string_view name) {
    return rowNamed(presets(), "preset", name);
}

}  // namespace wrn
