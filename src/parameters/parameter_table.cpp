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

std::vector<Choice> generatorChoices() {
    std::vector<Choice> choices;
    for (const GeneratorInfo& generator : generators())
        choices.push_back({generator.name, generator.label, generator.help});
    return choices;
}

std::vector<Choice> startCellChoices() {
    // A Choice only views its words, so those of the cells are kept here.
    static const auto cells = [] {
        std::vector<std::array<std::string, 3>> words;
        forEachTile(kBoardCells, [&](Point cell) {
            words.push_back({canonical(cellId(cell)), cellId(cell),
                             cat("The route starts in column ", cell.x + 1, " from the left and row ",
                                 cell.y + 1, " from the top.")});
        });
        return words;
    }();
    std::vector<Choice> choices{
        {"drawn", "From the area", "Each seed draws its own cell from the start area."}};
    for (const auto& [name, label, help] : cells) choices.push_back({name, label, help});
    return choices;
}

std::vector<Choice> offAndOn(std::string_view offHelp, std::string_view onHelp) {
    return {{"false", "Off", offHelp}, {"true", "On", onHelp}};
}

constexpr Range kPercent{0, 100};
constexpr Range kContentCount{0, 100'000};
constexpr Range kMapSide{5, kMaxMapSide};
constexpr Range kRoomSide{2, kMaxMapSide - 2};

// Rows are in the order of the window. Choices are in the order of their enum.
// clang-format off
std::vector<Parameter> layoutRows() {
    return {
    {.name = "generator", .label = "Generator", .stage = "", .field = field<&Recipe::generator>(),
     .help = "How the layout is made.",
     .choices = generatorChoices()},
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
     .help = "How many times over the map may be cut in two. Each level can double the rooms.",
     .range = {0, 24}, .applies = when::kBsp},
    {.name = "bsp_cell_width", .label = "Cell width", .stage = "Partition", .field = field<&Recipe::bspCellWidth>(),
     .help = "Narrowest cell that a cut may leave; never less than the narrowest room and its gap.",
     .range = {3, kMaxMapSide}, .slider = {3, 40}, .applies = when::kBsp},
    {.name = "bsp_cell_height", .label = "Cell height", .stage = "Partition", .field = field<&Recipe::bspCellHeight>(),
     .help = "Shortest cell that a cut may leave; never less than the shortest room and its gap.",
     .range = {3, kMaxMapSide}, .slider = {3, 40}, .applies = when::kBsp},
    {.name = "bsp_unevenness", .label = "Unevenness", .stage = "Partition", .field = field<&Recipe::bspUnevenness>(),
     .help = "How far from the middle a cut may fall: 0 halves a cell, 100 cuts anywhere.",
     .range = kPercent, .applies = when::kBsp, .unit = "%"},

    {.name = "cave_wall_percent", .label = "Wall share", .stage = "Caves", .field = field<&Recipe::caveWallPercent>(),
     .help = "Chance that a tile starts as wall, before smoothing. More gives narrower caves.",
     .range = kPercent, .slider = {30, 60}, .applies = when::kCaves, .unit = "%"},
    {.name = "cave_rounds", .label = "Rounds", .stage = "Caves", .field = field<&Recipe::caveRounds>(),
     .help = "Rounds of smoothing, in which each tile becomes what most of the nine tiles in its block are.",
     .range = {0, 16}, .slider = {0, 10}, .applies = when::kCaves},
    {.name = "cave_min_region", .label = "Smallest cave", .stage = "Caves", .field = field<&Recipe::caveMinRegion>(),
     .help = "A separate cave with fewer floor tiles than this is filled with wall.",
     .range = {2, 1'000'000}, .slider = {2, 100}, .applies = when::kCaves},
    {.name = "cave_repair", .label = "Repair", .stage = "Caves", .field = field<&Recipe::caveRepair>(),
     .help = "What is done about caves that are cut off from each other.",
     .choices = {
         {"tunnels", "Dig tunnels", "Separate caves are joined to each other by short tunnels."},
         {"largest", "Keep largest", "All caves but the largest are filled with wall."}},
     .applies = when::kCaves},

    {.name = "start_area", .label = "Start area", .stage = "Board", .field = field<&Recipe::startArea>(),
     .help = "Where the route may start: the 28 outer cells, C3 to F6, either, or anywhere.",
     .choices = {
         {"edge_or_center", "Edge or centre", "The route starts on an outer cell, or on one of the 16 in the middle."},
         {"edge", "Edge", "The route starts on one of the 28 outer cells."},
         {"center", "Centre", "The route starts on one of the 16 cells in the middle, C3 to F6."},
         {"any", "Anywhere", "The route starts on any of the 64 cells."}},
     .applies = when::kBoard},
    {.name = "start_cell", .label = "Start cell", .stage = "Board", .field = field<&Recipe::startCell>(),
     .help = "One cell to start on, in place of one drawn from the start area.",
     .choices = startCellChoices(), .applies = when::kBoard},
    {.name = "route_length_min", .label = "Route length", .stage = "Board", .field = field<&Recipe::routeLengthMin>(),
     .help = "Fewest rooms on the main route, start and goal included.",
     .range = {2, kMaxRouteLength}, .applies = when::kBoard, .upper = "route_length_max"},
    {.name = "route_length_max", .label = "Route length max", .stage = "Board", .field = field<&Recipe::routeLengthMax>(),
     .help = "Most rooms on the main route.",
     .range = {2, kMaxRouteLength}, .applies = when::kBoard},
    {.name = "side_rooms", .label = "Side rooms", .stage = "Board", .field = field<&Recipe::sideRooms>(),
     .help = "Rooms off the main route.",
     .range = {0, kMaxSideRooms}, .slider = {0, 40}, .applies = when::kBoard},
    {.name = "side_branching", .label = "Long branches", .stage = "Board", .field = field<&Recipe::sideBranching>(),
     .help = "0 puts each side room right beside the route; 100 strings them into long branches.",
     .range = kPercent, .applies = when::kBoard, .unit = "%"},

    {.name = "route_turn", .label = "Turns", .stage = "Route scoring", .field = field<&Recipe::routeTurn>(),
     .help = "How much the route likes to turn, most of all after a straight stretch.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_space", .label = "Free space", .stage = "Route scoring", .field = field<&Recipe::routeSpace>(),
     .help = "How much the route likes a cell that has free cells beside it.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_branch_room", .label = "Branch room", .stage = "Route scoring", .field = field<&Recipe::routeBranchRoom>(),
     .help = "How much the route likes a cell with free cells up to two away, where side rooms can grow.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_straight", .label = "Avoid straights", .stage = "Route scoring", .field = field<&Recipe::routeStraight>(),
     .help = "How much the route avoids long straight runs.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_dead_end", .label = "Avoid traps", .stage = "Route scoring", .field = field<&Recipe::routeDeadEnd>(),
     .help = "How much the route avoids a cell with one way on, or none.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_crowding", .label = "Avoid crowding", .stage = "Route scoring", .field = field<&Recipe::routeCrowding>(),
     .help = "How much the route avoids running beside its earlier part.",
     .range = kPercent, .applies = when::kBoard},
    {.name = "route_noise", .label = "Noise", .stage = "Route scoring", .field = field<&Recipe::routeNoise>(),
     .help = "How much chance counts, against the route's likes and dislikes, at each step.",
     .range = kPercent, .applies = when::kBoard},
    };
}

std::vector<Parameter> roomRows() {
    return {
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
    {.name = "target_rooms_max", .label = "Target rooms max", .stage = "Rooms", .field = field<&Recipe::targetRoomsMax>(),
     .help = "If not 0, each map draws its target between the lower target and this.",
     .range = {0, kMaxRooms}, .slider = {0, 60}, .applies = when::kScattered, .zeroText = "the same"},
    {.name = "extra_rooms", .label = "Extra rooms", .stage = "Rooms", .field = field<&Recipe::extraRooms>(),
     .help = "Side rooms that are hung on the flow's rooms at random. None opens a new way round.",
     .range = {0, kMaxExtraRooms}, .slider = {0, 20}, .applies = when::kFlow, .since = 2},
    {.name = "gap", .label = "Gap", .stage = "Rooms", .field = field<&Recipe::gap>(),
     .help = "Fewest wall tiles between two rooms.",
     .range = {1, 16}, .slider = {1, 8}, .applies = when::kPaired},
    {.name = "room_shape", .label = "Shape", .stage = "Rooms", .field = field<&Recipe::roomShape>(),
     .help = "The floor inside each room's rectangle.",
     .choices = {
         {"rect", "Rectangle", "Each room fills its whole rectangle."},
         {"round", "Round", "Each room is the oval that fits its rectangle."},
         {"notched", "Notched", "Corners are cut away, which leaves an L, a T, a Z or a cross."},
         {"mixed", "Mixed", "Each room is a rectangle, round or notched, by chance."}},
     .applies = when::kPaired},
    {.name = "drawn_percent", .label = "Drawn rooms", .stage = "Rooms", .field = field<&Recipe::drawnPercent>(),
     .help = "Share of the ordinary rooms that take one of the drawn shapes, if the design lists some for them.",
     .range = kPercent, .applies = when::kRoutedOrFlow, .unit = "%", .since = 2},
    {.name = "corner_rooms", .label = "Corner rooms", .stage = "Rooms", .field = field<&Recipe::cornerRooms>(),
     .help = "Put a room in each corner first. They count toward the target.",
     .choices = offAndOn("All rooms are placed at random.", "Each corner of the map gets a room before the rest are placed."),
     .applies = when::kScattered},
    {.name = "corner_width", .label = "Corner width", .stage = "Rooms", .field = field<&Recipe::cornerWidth>(),
     .help = "Width of the corner rooms, shrunk to fit.",
     .range = kRoomSide, .slider = {2, 24}, .applies = when::kCorners},
    {.name = "corner_height", .label = "Corner height", .stage = "Rooms", .field = field<&Recipe::cornerHeight>(),
     .help = "Height of the corner rooms, shrunk to fit.",
     .range = kRoomSide, .slider = {2, 24}, .applies = when::kCorners},

    {.name = "pairing", .label = "Pairing", .stage = "Links", .field = field<&Recipe::pairing>(),
     .help = "How the rooms are paired into links. Each link gets a corridor.",
     .choices = {
         {"order", "In order", "Each room is joined to the one made before it, however far away that is."},
         {"nearest", "Nearest chain", "One chain visits all rooms, going each time to the nearest that it has not visited."},
         {"mst", "Spanning tree", "All rooms are joined by the shortest total length of links, which gives many branches."},
         {"sibling", "Siblings", "The map is halved again and again, and one corridor joins each two halves. That gives wings and districts."}},
     .applies = when::kPaired},
    {.name = "loop_links", .label = "Loop links", .stage = "Links", .field = field<&Recipe::loopLinks>(),
     .help = "Extra links between rooms that are not yet linked. Each gives a second way round.",
     .range = {0, 10'000}, .slider = {0, 20}, .applies = when::kPaired},
    {.name = "loop_percent", .label = "Loop share", .stage = "Links", .field = field<&Recipe::loopPercent>(),
     .help = "More loop links, as a share of the room count. 20 to 30% is usual.",
     .range = kPercent, .applies = when::kPaired, .unit = "%"},
    {.name = "loop_choice", .label = "Loop choice", .stage = "Links", .field = field<&Recipe::loopChoice>(),
     .help = "Which pairs of rooms get the loop links.",
     .choices = {
         {"random", "Any pair", "A loop link joins any two rooms by chance, however far apart they are."},
         {"short", "Short cuts", "A loop link joins two rooms that lie close together but are a long walk apart."}},
     .applies = when::kPaired},
    {.name = "corridor", .label = "Corridors", .stage = "Links", .field = field<&Recipe::corridor>(),
     .help = "How the corridor of each link is dug.",
     .choices = {
         {"elbow", "Elbow", "A corridor is an L from centre to centre, dug through whatever lies in its way."},
         {"edge", "Wall to wall", "A corridor runs straight between rooms that face each other and otherwise bends once, through whatever lies in its way."},
         {"routed", "Routed", "A corridor finds its way round other rooms and corridors, and keeps a wall between itself and them."}},
     .applies = when::kPaired},
    {.name = "bend", .label = "Bend", .stage = "Links", .field = field<&Recipe::bend>(),
     .help = "Which leg of an L-shaped corridor is dug first.",
     .choices = {
         {"horizontal_first", "Across first", "A corridor goes left or right first, and then up or down."},
         {"vertical_first", "Down first", "A corridor goes up or down first, and then left or right."},
         {"random", "Either way", "Chance decides for each corridor which way it goes first."}},
     .applies = when::kBends},
    {.name = "chokepoints", .label = "Chokepoints", .stage = "Links", .field = field<&Recipe::chokepoints>(),
     .help = "Corridors that every way from the start to the goal must pass, as locks need. A loop link that would leave fewer is skipped.",
     .range = {0, 64}, .slider = {0, 8}, .applies = when::kRouted},
    {.name = "door_percent", .label = "Doors", .stage = "Links", .field = field<&Recipe::doorPercent>(),
     .help = "Share of doorways that get a door. No two doors touch.",
     .range = kPercent, .applies = when::kCorridors, .unit = "%"},

    {.name = "corridor_width", .label = "Corridor width", .stage = "Finish", .field = field<&Recipe::corridorWidth>(),
     .help = "A square of this size can walk from the start to the goal, but for the necks in which doors sit. Rooms are at least this wide.",
     .range = {1, kMaxCorridorWidth}, .applies = when::kWidening, .since = 2},
    {.name = "side_corridor_width", .label = "Side corridors", .stage = "Finish", .field = field<&Recipe::sideCorridorWidth>(),
     .help = "Width of the corridors off the way to the goal; 0 for the same as those on it.",
     .range = {0, kMaxCorridorWidth}, .applies = when::kRoutedOrFlow, .zeroText = "the same", .since = 2},
    {.name = "wall_thickness", .label = "Wall thickness", .stage = "Finish", .field = field<&Recipe::wallThickness>(),
     .help = "No wall between two open tiles of a row or column is thinner, outside drawn shapes. Small autotile sets need 2.",
     .range = {1, kMaxWallThickness}, .applies = when::kWidening, .since = 2},
    {.name = "tidy", .label = "Tidy", .stage = "Finish", .field = field<&Recipe::tidy>(),
     .help = "No diagonal gaps, no crowded or pointless doors, nothing standing in the way, and keys well away from their locks.",
     .choices = offAndOn("Doors, keys, items and enemies stand wherever chance puts them.",
                         "Diagonal gaps are opened, doors keep apart, things stand clear of the way, and cave tunnels wander."),
     .since = 2},
    };
}

std::vector<Parameter> contentRows() {
    return {
    {.name = "start_goal", .label = "Start and goal", .stage = "Contents", .field = field<&Recipe::startGoal>(),
     .help = "Which two room centres are the start and the goal.",
     .choices = {
         {"first_farthest", "First, farthest", "The start is in the first room made, and the goal in the room that is the longest walk from it."},
         {"first_last", "First, last", "The start is in the first room made and the goal in the last, however near they are."},
         {"farthest_pair", "Farthest pair", "They are in the two rooms that are the longest walk apart, which is estimated above 64 rooms."},
         {"crow_flies", "As the crow flies", "They are in the two rooms that lie farthest apart in a straight line, so every pairing has the same ends."}},
     .applies = when::kPaired},
    {.name = "floor", .label = "Floor", .stage = "Contents", .field = field<&Recipe::floor>(),
     .help = "Which floor of the dungeon to make. Each is the same whether or not the others were made.",
     .range = {1, kMaxFloor}, .slider = {1, 20}},
    {.name = "start_on_exit", .label = "Start on exit", .stage = "Contents", .field = field<&Recipe::startOnExit>(),
     .help = "A floor starts on the exit cell of the one before. Off, every floor starts as floor 1 does.",
     .choices = offAndOn("Every floor takes its start from the start cell or the start area.",
                         "Each floor after the first starts on the cell where the one before had its exit."),
     .applies = when::kBoard},
    {.name = "align_stairs", .label = "Align stairs", .stage = "Contents", .field = field<&Recipe::alignStairs>(),
     .help = "A floor starts on the tile where the one above ended, and its end rooms are built round the two tiles.",
     .choices = offAndOn("Each floor chooses its own start and goal.", "Each floor starts on the tile where the one above had its goal."),
     .applies = when::kSized, .since = 2},
    {.name = "contents_seed", .label = "Contents seed", .stage = "Contents", .field = field<&Recipe::contentsSeed>(),
     .help = "Picks other keys, items, enemies and spawns for the same layout.",
     .range = {0, UINT32_MAX}, .slider = {0, 100}, .applies = when::kFurnished, .since = 2},
    {.name = "locks", .label = "Locks", .stage = "Contents", .field = field<&Recipe::locks>(),
     .help = "Locked doors that every way to the goal must pass. Each has a key in a side branch before it.",
     .range = {0, kMaxLocks}, .applies = when::kNotFlow},
    {.name = "items", .label = "Items", .stage = "Contents", .field = field<&Recipe::items>(),
     .help = "Things to pick up. They favour places off the way to the goal.",
     .range = kContentCount, .slider = {0, 40}},
    {.name = "enemies", .label = "Enemies", .stage = "Contents", .field = field<&Recipe::enemies>(),
     .help = "Enemies on floor 1. An enemy's level is the floor's number, plus 0 to 2 by its distance from the start.",
     .range = kContentCount, .slider = {0, 60}},
    {.name = "safe_steps", .label = "Safe walk", .stage = "Contents", .field = field<&Recipe::safeSteps>(),
     .help = "No enemy is this many steps or fewer from the start.",
     .range = {0, 10'000}, .slider = {0, 40}, .applies = when::kEnemies},

    {.name = "map_growth", .label = "Larger map", .stage = "Growth", .field = field<&Recipe::mapGrowth>(),
     .help = "Each floor adds this share of floor 1's width and height.",
     .range = kPercent, .slider = {0, 30}, .applies = when::kSized, .unit = "%"},
    {.name = "room_count_growth", .label = "More rooms", .stage = "Growth", .field = field<&Recipe::roomCountGrowth>(),
     .help = "Each floor adds this share of floor 1's attempts and room target, or of its side rooms or extra rooms.",
     .range = kPercent, .applies = when::kCountable, .unit = "%"},
    {.name = "room_size_growth", .label = "Larger rooms", .stage = "Growth", .field = field<&Recipe::roomSizeGrowth>(),
     .help = "Each floor adds this share of floor 1's room sizes. Let the map grow too, or fewer rooms fit.",
     .range = kPercent, .slider = {0, 20}, .applies = when::kHasRooms, .unit = "%"},
    {.name = "route_growth", .label = "Longer route", .stage = "Growth", .field = field<&Recipe::routeGrowth>(),
     .help = "Rooms that each floor adds to the main route, up to 63.",
     .range = {0, kMaxRouteLength - 2}, .slider = {0, 8}, .applies = when::kBoard},
    {.name = "enemy_growth", .label = "More enemies", .stage = "Growth", .field = field<&Recipe::enemyGrowth>(),
     .help = "Enemies that each floor adds.", .range = {0, 1000}, .slider = {0, 10}},
    {.name = "level_growth", .label = "Higher levels", .stage = "Growth", .field = field<&Recipe::levelGrowth>(),
     .help = "Enemy levels that each floor adds, on top of the usual one.",
     .range = {0, 100}, .slider = {0, 5}, .applies = when::kEnemies},

    {.name = "sight", .label = "Sight", .stage = "Sight", .field = field<&Recipe::sight>(),
     .help = "What the player and the explorer see. Walls and shut doors block only a line of sight.",
     .choices = {
         {"line", "Line of sight", "Tiles within the radius are seen unless a wall or a shut door is in the way."},
         {"square", "Square", "All tiles in a square round the viewer are seen, even through walls."},
         {"diamond", "Diamond", "All tiles in a diamond round the viewer are seen, even through walls."}}},
    {.name = "sight_radius", .label = "Sight radius", .stage = "Sight", .field = field<&Recipe::sightRadius>(),
     .help = "How far the player and the explorer see, in tiles.", .range = {1, 32}, .slider = {1, 20}},
    };
}
// clang-format on

std::vector<Parameter> completeTable() {
    std::vector<Parameter> table = layoutRows();
    for (Parameter& row : roomRows()) table.push_back(std::move(row));
    for (Parameter& row : contentRows()) table.push_back(std::move(row));
    for (Parameter& row : table) {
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
