#include <set>

#include "core/text.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

namespace {

struct RouteShape {
    double turns = 0;
    double longestRun = 0;
    double crowding = 0;
    double freeBeside = 0;
    double freeNear = 0;
    double traps = 0;
    double stubs = 0;
    std::set<std::string> routes;
};

/// Totals over many boards, from their cells.
RouteShape shapeWith(const std::string& settings) {
    RouteShape shape;
    for (uint32_t seed = 0; seed < 300; ++seed) {
        const Board board =
            mapOf(cat("route_length_min=20 route_length_max=20 seed=", seed, ' ', settings), "board")
                .board.value_or(Board());
        int run = 1;
        int longest = 1;
        std::string route;
        for (int i = 2; i < board.routeLength; ++i) {
            const Point cell = board.rooms[i].cell;
            const auto wasFree = [&](Point p) {
                return kBoardCells.contains(p) && (board.roomAt(p) < 0 || board.roomAt(p) > i);
            };
            const bool turned =
                cell - board.rooms[i - 1].cell != board.rooms[i - 1].cell - board.rooms[i - 2].cell;
            run = turned ? 1 : run + 1;
            longest = std::max(longest, run);
            shape.turns += turned ? 1 : 0;
            int ways = 0;
            for (const Point step : kSteps) ways += int{wasFree(cell + step)};
            shape.freeBeside += ways;
            shape.traps += ways <= 1 ? 1 : 0;
            forEachTile(Rect::of(cell).grown(2), [&](Point p) { shape.freeNear += wasFree(p) ? 1 : 0; });
            for (int j = 0; j < i - 2; ++j)
                shape.crowding += manhattan(cell, board.rooms[j].cell) == 1 ? 1 : 0;
            route += cellId(cell);
        }
        shape.longestRun += longest;
        shape.routes.insert(route);
        for (const BoardRoom& room : board.rooms)
            shape.stubs += room.kind == CellKind::Side && room.parent < board.routeLength ? 1 : 0;
    }
    return shape;
}

}  // namespace

TEST_CASE("every route length succeeds from every start area, at the first try", "[generate]") {
    for (const char* area : {"edge_or_center", "edge", "center", "any"}) {
        std::set<std::string> starts;
        for (int length = 2; length <= 63; ++length) {
            for (int seed = 0; seed < (length >= 60 ? trials(200) : 12); ++seed) {
                const Dungeon map =
                    mapOf(cat("generator=board start_area=", area, " route_length_min=", length,
                              " route_length_max=", length, " seed=", 1000 * length + seed));
                const Board board = map.board.value_or(Board());
                REQUIRE(std::pair(board.routeLength, map.retries) == std::pair(length, 0));
                starts.insert(cellId(board.rooms[0].cell));
            }
        }
        CHECK(starts.size() == std::map<std::string, size_t>{
                                   {"edge_or_center", 44}, {"edge", 28}, {"center", 16}, {"any", 64}}[area]);
    }
    CHECK_THROWS_WITH(recipeOf("route_length_max=64"), mentions("2 to 63"));
}

TEST_CASE("each scoring weight moves what it claims to", "[generate]") {
    const std::string none =
        "route_turn=0 route_space=0 route_branch_room=0 route_straight=0 route_dead_end=0 route_crowding=0 ";
    const RouteShape plain = shapeWith(none);
    CHECK(shapeWith(none + "route_turn=100").turns > 1.15 * plain.turns);
    CHECK(shapeWith(none + "route_straight=100").longestRun < 0.8 * plain.longestRun);
    CHECK(shapeWith(none + "route_crowding=100").crowding < 0.5 * plain.crowding);
    CHECK(shapeWith(none + "route_space=100").freeBeside > 1.1 * plain.freeBeside);
    CHECK(shapeWith(none + "route_branch_room=100").freeNear > 1.05 * plain.freeNear);
    CHECK(shapeWith(none + "route_dead_end=100").traps < 0.6 * plain.traps);
    CHECK(shapeWith("route_noise=0").routes.size() < 45);
    CHECK(plain.routes.size() > 290);
    CHECK(shapeWith("").turns / (300 * 18) == Approx(0.55).margin(0.1));  // A turn now and then.
    CHECK(shapeWith("side_branching=100").stubs < 0.5 * shapeWith("side_branching=0").stubs);
}

TEST_CASE("the debug map and the JSON tell the same board", "[generate]") {
    const Dungeon map = mapOf("route_length_min=2 route_length_max=2 side_rooms=1", "board");
    const Json board = Json::parse(mapJson(map))["board"];
    const std::vector<std::string> lines = split(boardText(map.board.value_or(Board())), '\n');
    REQUIRE(lines.size() == 11);
    const auto symbolAt = [&](const std::string& id) { return split(lines[id[1] - '1'], ' ')[id[0] - 'A']; };
    CHECK(cat(symbolAt(board["route"][0]), symbolAt(board["route"][1]), symbolAt(board["rooms"][2]["id"]),
              symbolAt(board["exit"])) == "▲▼◆◯");
    CHECK(board["rooms"][1]["doors"].size() == 2);
    CHECK(board["rooms"][1]["neighbors"] == Json::array({board["route"][0]}));
    CHECK_THAT(lines[9], mentions(board["exit"].get<std::string>() + " (exit)"));
}

}  // namespace wrn::test
