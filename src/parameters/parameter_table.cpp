#include <type_traits>

#include "core/board.hpp"
#include "core/text.hpp"
#include "parameters/conditions.hpp"
#include "parameters/parameters.hpp"

namespace wrn {
namespace {

template <auto Member>
Field field() {
    using Type = std::remove_reference_t<decltype(std::declval<Recipe&>().*Member)>;
    ValueType type = ValueType::Integer;
    if (std::is_enum_v<Type>) type = ValueType::Choice;
    if (std::is_same_v<Type, bool>) type = ValueType::Switch;
    return {type, [](const Recipe& recipe) { return static_cast<Value>(recipe.*Member); },
            [](Recipe& recipe, Value value) { recipe.*Member = static_cast<Type>(value); }};
}

std::vector<Choice> startCells() {
    static const auto spellings = [] {
        std::vector<std::pair<std::string, std::string>> all{{"drawn", "From the area"}};
        forEachTile(kBoardCells,
                    [&](Point cell) { all.emplace_back(canonical(cellId(cell)), cellId(cell)); });
        return all;
    }();
    std::vector<Choice> choices;
    choices.reserve(spellings.size());
    for (const auto& [name, label] : spellings) choices.push_back({name, label});
    return choices;
}

constexpr Range kPercent{0, 100};
constexpr Range kThings{0, 100'000};
constexpr Range kMapSide{5, kMaxMapSide};
constexpr Range kRoomSide{2, kMaxMapSide - 2};

// Rows are in the order of the window. Choices are in the order of their enum.
// clang-format off
std::vector<Parameter> layoutRows() {
    return {
    {.name = "generator", .label = "Generator", .stage = "", .field = field<&Recipe::generator>(),
     .help = "How the layout is made.",
     .choices = {{"rooms", "Rooms"}, {"bsp", "Partition (BSP)"}, {"caves", "Caves"}, {"board", "8×8 board"}}},
    {.name = "seed", .label = "Seed", .stage = "", .field = field<&Recipe::seed>(),
     .help = "Picks one map out of all that these settings can make.",
     .range = {0, UINT32_MAX}, .slider = {0, 1000}},

    {.name = "width", .label = "Width", .stage = "Map", .field = field<&Recipe::width>(),
     .help = "Map width in tiles, outer wall included.",
     .range = kMapSide, .slider = {10, 200}, .applies = when::kSized},
    {.name = "height", .label = "Height", .stage = "Map", .field = field<&Recipe::height>(),
     .help = "Map height in tiles, outer wall included.",
     .range = kMapSide, .slider = {10, 200}, .applies = when::kSized},

    {.name = "bsp_depth", .label = "Depth", .stage = "Partition", .field = field<&Recipe::bspDepth>(),
     .help = "Most splits on the way to one cell.",
     .range = {0, 24}, .applies = when::kBsp},
    {.name = "bsp_cell_width", .label = "Cell width", .stage = "Partition", .field = field<&Recipe::bspCellWidth>(),
     .help = "Narrowest cell that a split may leave; never less than the narrowest room and its gap.",
     .range = {3, kMaxMapSide}, .slider = {3, 40}, .applies = when::kBsp},
    {.name = "bsp_cell_height", .label = "Cell height", .stage = "Partition", .field = field<&Recipe::bspCellHeight>(),
     .help = "Shortest cell that a split may leave; never less than the shortest room and its gap.",
     .range = {3, kMaxMapSide}, .slider = {3, 40}, .applies = when::kBsp},
    {.name = "bsp_unevenness", .label = "Unevenness", .stage = "Partition", .field = field<&Recipe::bspUnevenness>(),
     .help = "How far from the middle a split may fall: 0 halves a cell, 100 cuts anywhere.",
     .range = kPercent, .applies = when::kBsp, .unit = "%"},

    {.name = "cave_wall_percent", .label = "Wall share", .stage = "Caves", .field = field<&Recipe::caveWallPercent>(),
     .help = "Chance that a tile starts as wall.",
     .range = kPercent, .slider = {30, 60}, .applies = when::kCaves, .unit = "%"},
    {.name = "cave_rounds", .label = "Rounds", .stage = "Caves", .field = field<&Recipe::caveRounds>(),
     .help = "Rounds in which each tile follows the majority of its 3x3 block.",
     .range = {0, 16}, .slider = {0, 10}, .applies = when::kCaves},
    {.name = "cave_min_region", .label = "Smallest cave", .stage = "Caves", .field = field<&Recipe::caveMinRegion>(),
     .help = "Regions with fewer floor tiles are filled.",
     .range = {2, 1'000'000}, .slider = {2, 100}, .applies = when::kCaves},
    {.name = "cave_repair", .label = "Repair", .stage = "Caves", .field = field<&Recipe::caveRepair>(),
     .help = "Join the regions by short tunnels, or fill all but the largest.",
     .choices = {{"tunnels", "Dig tunnels"}, {"largest", "Keep largest"}}, .applies = when::kCaves},

    {.name = "start_area", .label = "Start area", .stage = "Board", .field = field<&Recipe::startArea>(),
     .help = "Where the route may start: the 28 outer cells, C3 to F6, either, or anywhere.",
     .choices = {{"edge_or_center", "Edge or centre"}, {"edge", "Edge"}, {"center", "Centre"}, {"any", "Anywhere"}},
     .applies = when::kBoard},
    {.name = "start_cell", .label = "Start cell", .stage = "Board", .field = field<&Recipe::startCell>(),
     .help = "One cell to start on, in place of one drawn from start_area.",
     .choices = startCells(), .applies = when::kBoard},
    {.name = "route_length_min", .label = "Route length", .stage = "Board", .field = field<&Recipe::routeLengthMin>(),
     .help = "Fewest rooms on the main route, start and goal included.",
     .range = {2, 63}, .applies = when::kBoard, .upper = "route_length_max"},
    {.name = "route_length_max", .label = "Route length max", .stage = "Board", .field = field<&Recipe::routeLengthMax>(),
     .help = "Most rooms on the main route.",
     .range = {2, 63}, .applies = when::kBoard},
    {.name = "side_rooms", .label = "Side rooms", .stage = "Board", .field = field<&Recipe::sideRooms>(),
     .help = "Rooms off the main route.",
     .range = {0, 61}, .slider = {0, 40}, .applies = when::kBoard},
    {.name = "side_branching", .label = "Long branches", .stage = "Board", .field = field<&Recipe::sideBranching>(),
     .help = "0 makes side rooms stubs of the route; 100 strings them into long branches.",
     .range = kPercent, .applies = when::kBoard, .unit = "%"},

    {.name = "route_turn", .label = "Turns", .stage = "Route scoring", .field = field<&Recipe::routeTurn>(),
     .help = "Reward for a turn, most of all after a straight stretch.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_space", .label = "Free space", .stage = "Route scoring", .field = field<&Recipe::routeSpace>(),
     .help = "Reward for free cells beside the next one.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_branch_room", .label = "Branch room", .stage = "Route scoring", .field = field<&Recipe::routeBranchRoom>(),
     .help = "Reward for free cells within two steps, where side rooms can grow.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_straight", .label = "Avoid straights", .stage = "Route scoring", .field = field<&Recipe::routeStraight>(),
     .help = "Penalty for long straight runs.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_dead_end", .label = "Avoid traps", .stage = "Route scoring", .field = field<&Recipe::routeDeadEnd>(),
     .help = "Penalty for a cell with one way on, or none.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_crowding", .label = "Avoid crowding", .stage = "Route scoring", .field = field<&Recipe::routeCrowding>(),
     .help = "Penalty for running beside the earlier route.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_noise", .label = "Noise", .stage = "Route scoring", .field = field<&Recipe::routeNoise>(),
     .help = "Weight of chance in each score.",
     .range = kPercent, .applies = when::kBoard},

    {.name = "room_width_min", .label = "Room width", .stage = "Rooms", .field = field<&Recipe::roomWidthMin>(),
     .help = "Narrowest room, in floor tiles.",
     .range = kRoomSide, .slider = {2, 24}, .applies = when::kHasRooms, .upper = "room_width_max"},
    {.name = "room_width_max", .label = "Room width max", .stage = "Rooms", .field = field<&Recipe::roomWidthMax>(),
     .help = "Widest room, in floor tiles.",
     .range = kRoomSide, .slider = {2, 24}, .applies = when::kHasRooms},
    {.name = "room_height_min", .label = "Room height", .stage = "Rooms", .field = field<&Recipe::roomHeightMin>(),
     .help = "Shortest room, in floor tiles.",
     .range = kRoomSide, .slider = {2, 24}, .applies = when::kHasRooms, .upper = "room_height_max"},
    {.name = "room_height_max", .label = "Room height max", .stage = "Rooms", .field = field<&Recipe::roomHeightMax>(),
     .help = "Tallest room, in floor tiles.",
     .range = kRoomSide, .slider = {2, 24}, .applies = when::kHasRooms},
    {.name = "attempts", .label = "Attempts", .stage = "Rooms", .field = field<&Recipe::attempts>(),
     .help = "Random rooms to try; one that comes too near another is dropped. More attempts only add rooms.",
     .range = {1, kMaxAttempts}, .slider = {1, 2000}, .applies = when::kScattered},
    {.name = "target_rooms", .label = "Target rooms", .stage = "Rooms", .field = field<&Recipe::targetRooms>(),
     .help = "Stop placing at this many rooms; 0 for no target.",
     .range = {0, kMaxRooms}, .slider = {0, 60}, .applies = when::kScattered, .zeroText = "no target",
     .upper = "target_rooms_max"},
    {.name = "target_rooms_max", .label = "Target max", .stage = "Rooms", .field = field<&Recipe::targetRoomsMax>(),
     .help = "If not 0, each map draws its target between target_rooms and this.",
     .range = {0, kMaxRooms}, .slider = {0, 60}, .applies = when::kScattered, .zeroText = "the same"},
    {.name = "gap", .label = "Gap", .stage = "Rooms", .field = field<&Recipe::gap>(),
     .help = "Fewest wall tiles between two rooms.",
     .range = {1, 16}, .slider = {1, 8}, .applies = when::kPaired},
    {.name = "room_shape", .label = "Shape", .stage = "Rooms", .field = field<&Recipe::roomShape>(),
     .help = "The floor inside each room's rectangle.",
     .choices = {{"rect", "Rectangle"}, {"round", "Round"}, {"notched", "Notched"}, {"mixed", "Mixed"}},
     .applies = when::kPaired},
    {.name = "corner_rooms", .label = "Corner rooms", .stage = "Rooms", .field = field<&Recipe::cornerRooms>(),
     .help = "Put a room in each corner first. They count toward the target.",
     .applies = when::kScattered},
    {.name = "corner_width", .label = "Corner width", .stage = "Rooms", .field = field<&Recipe::cornerWidth>(),
     .help = "Width of the corner rooms, shrunk to fit.",
     .range = kRoomSide, .slider = {2, 24}, .applies = when::kCorners},
    {.name = "corner_height", .label = "Corner height", .stage = "Rooms", .field = field<&Recipe::cornerHeight>(),
     .help = "Height of the corner rooms, shrunk to fit.",
     .range = kRoomSide, .slider = {2, 24}, .applies = when::kCorners},

    {.name = "pairing", .label = "Pairing", .stage = "Links", .field = field<&Recipe::pairing>(),
     .help = "Which rooms are joined by corridors.",
     .choices = {{"order", "In order"}, {"nearest", "Nearest chain"}, {"mst", "Spanning tree"}, {"sibling", "Siblings"}},
     .applies = when::kPaired},
    {.name = "loop_links", .label = "Loop links", .stage = "Links", .field = field<&Recipe::loopLinks>(),
     .help = "Extra links between rooms that are not yet linked.",
     .range = {0, 10'000}, .slider = {0, 20}, .applies = when::kPaired},
    {.name = "loop_percent", .label = "Loop share", .stage = "Links", .field = field<&Recipe::loopPercent>(),
     .help = "More loop links, as a share of the room count. 20 to 30% is usual.",
     .range = kPercent, .applies = when::kPaired, .unit = "%"},
    {.name = "loop_choice", .label = "Loop choice", .stage = "Links", .field = field<&Recipe::loopChoice>(),
     .help = "Loop links join any two rooms, or near neighbours that are many links apart.",
     .choices = {{"random", "Any pair"}, {"short", "Short cuts"}}, .applies = when::kPaired},
    {.name = "corridor", .label = "Corridors", .stage = "Links", .field = field<&Recipe::corridor>(),
     .help = "An L between centres, the shortest way from wall to wall, or a clean path round all else.",
     .choices = {{"elbow", "Elbow"}, {"edge", "Wall to wall"}, {"routed", "Routed"}}, .applies = when::kPaired},
    {.name = "bend", .label = "Bend", .stage = "Links", .field = field<&Recipe::bend>(),
     .help = "Which leg of an L-shaped corridor is dug first.",
     .choices = {{"horizontal_first", "Across first"}, {"vertical_first", "Down first"}, {"random", "Either way"}},
     .applies = when::kBends},
    {.name = "chokepoints", .label = "Chokepoints", .stage = "Links", .field = field<&Recipe::chokepoints>(),
     .help = "Skip loop links that would leave fewer corridors that each cut the start off from the goal. Locks need them.",
     .range = {0, 64}, .slider = {0, 8}, .applies = when::kRouted},
    {.name = "door_percent", .label = "Doors", .stage = "Links", .field = field<&Recipe::doorPercent>(),
     .help = "Share of doorways that get a door. No two doors touch.",
     .range = kPercent, .applies = when::kPaired, .unit = "%"},
    };
}

std::vector<Parameter> contentRows() {
    return {
    {.name = "start_goal", .label = "Start and goal", .stage = "Contents", .field = field<&Recipe::startGoal>(),
     .help = "Which two room centres are the start and the goal.",
     .choices = {{"first_farthest", "First, farthest"}, {"first_last", "First, last"}, {"farthest_pair", "Farthest pair"}},
     .applies = when::kPaired},
    {.name = "floor", .label = "Floor", .stage = "Contents", .field = field<&Recipe::floor>(),
     .help = "Which floor of the dungeon to make. Each is the same whether or not the others were made.",
     .range = {1, kMaxFloor}, .slider = {1, 20}},
    {.name = "start_on_exit", .label = "Start on exit", .stage = "Contents", .field = field<&Recipe::startOnExit>(),
     .help = "A floor starts on the exit cell of the one before. Off, every floor starts as floor 1 does.",
     .applies = when::kBoard},
    {.name = "locks", .label = "Locks", .stage = "Contents", .field = field<&Recipe::locks>(),
     .help = "Locked doors that each cut the start off from the goal, with a key each off the way.",
     .range = {0, kMaxLocks}},
    {.name = "items", .label = "Items", .stage = "Contents", .field = field<&Recipe::items>(),
     .help = "Things to pick up. They favour places off the way to the goal.",
     .range = kThings, .slider = {0, 40}},
    {.name = "enemies", .label = "Enemies", .stage = "Contents", .field = field<&Recipe::enemies>(),
     .help = "Enemies on floor 1. A level is the floor, plus 0 to 2 by distance from the start.",
     .range = kThings, .slider = {0, 60}},
    {.name = "safe_steps", .label = "Safe walk", .stage = "Contents", .field = field<&Recipe::safeSteps>(),
     .help = "No enemy is this many steps or fewer from the start.",
     .range = {0, 10'000}, .slider = {0, 40}, .applies = when::kEnemies},

    {.name = "map_growth", .label = "Larger map", .stage = "Growth", .field = field<&Recipe::mapGrowth>(),
     .help = "Each floor adds this share of floor 1's width and height.",
     .range = kPercent, .slider = {0, 30}, .applies = when::kSized, .unit = "%"},
    {.name = "room_count_growth", .label = "More rooms", .stage = "Growth", .field = field<&Recipe::roomCountGrowth>(),
     .help = "Each floor adds this share of floor 1's attempts and room target, or of its side rooms.",
     .range = kPercent, .applies = when::kCountable, .unit = "%"},
    {.name = "room_size_growth", .label = "Larger rooms", .stage = "Growth", .field = field<&Recipe::roomSizeGrowth>(),
     .help = "Each floor adds this share of floor 1's room sizes. Let the map grow too, or fewer rooms fit.",
     .range = kPercent, .slider = {0, 20}, .applies = when::kHasRooms, .unit = "%"},
    {.name = "route_growth", .label = "Longer route", .stage = "Growth", .field = field<&Recipe::routeGrowth>(),
     .help = "Rooms that each floor adds to the main route, up to 63.",
     .range = {0, 61}, .slider = {0, 8}, .applies = when::kBoard},
    {.name = "enemy_growth", .label = "More enemies", .stage = "Growth", .field = field<&Recipe::enemyGrowth>(),
     .help = "Enemies that each floor adds.", .range = {0, 1000}, .slider = {0, 10}},
    {.name = "level_growth", .label = "Higher levels", .stage = "Growth", .field = field<&Recipe::levelGrowth>(),
     .help = "Enemy levels that each floor adds, on top of the usual one.",
     .range = {0, 100}, .slider = {0, 5}, .applies = when::kEnemies},

    {.name = "sight", .label = "Sight", .stage = "Sight", .field = field<&Recipe::sight>(),
     .help = "What the player and the explorer see. Walls and shut doors block only a line of sight.",
     .choices = {{"line", "Line of sight"}, {"square", "Square"}, {"diamond", "Diamond"}}},
    {.name = "sight_radius", .label = "Sight radius", .stage = "Sight", .field = field<&Recipe::sightRadius>(),
     .help = "How far they see, in tiles.", .range = {1, 32}, .slider = {1, 20}},
    };
}
// clang-format on

std::vector<Parameter> completeTable() {
    std::vector<Parameter> table = layoutRows();
    for (Parameter& row : contentRows()) table.push_back(std::move(row));
    for (Parameter& row : table) {
        if (row.field.type == ValueType::Switch) row.choices = {{"false", "Off"}, {"true", "On"}};
        if (!row.choices.empty()) row.range = {0, static_cast<Value>(row.choices.size()) - 1};
        if (row.slider.max == 0) row.slider = row.range;
    }
    return table;
}

}  // namespace

std::span<const Parameter> parameters() {
    static const std::vector<Parameter> table = completeTable();
    return table;
}

}  // namespace wrn
