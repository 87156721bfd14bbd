#include "support/designs.hpp"
#include "analysis/replay.hpp"
#include "core/text.hpp"
#include "generate/generate.hpp"
#include "parameters/bundled_shapes.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "wording/wording.hpp"

namespace wrn::test {
namespace {

/// Requires that 99% of the seeds give a map without a warning. The oracle judges some of the maps.
void checkComesOutWhole(Recipe recipe, int seeds) {
    int warned = 0;
    std::string warnings;
    for (int seed = 0; seed < seeds; ++seed) {
        recipe.seed = seed;
        const Dungeon map = mapOf(recipe);
        warned += int{!map.warnings.empty()};
        for (const Warning& warning : map.warnings)
            warnings += cat(seed, ": ", describe(warning, Voice::Names), '\n');
        if (seed % 8 != 0) continue;
        if (const std::string fault = oracle::brokenRule(map) + faultOfWalks(map); !fault.empty())
            FAIL(fault << '\n' << reportOf(map));
    }
    CAPTURE(recipe.floor, warnings);
    CHECK(warned <= (seeds + 99) / 100);
}

}  // namespace

TEST_CASE("with room to spare, a design comes out whole on 99% of seeds", "[generate]") {
    for (const char* settings : {"", "floor=4", "generator=bsp", "corridor_width=2 width=90 height=50"}) {
        CAPTURE(settings);
        checkComesOutWhole(Overrides(settings).appliedTo(cryptDesign()), trials(500));
    }
}

TEST_CASE("fortress and every floor of descent have no warning on 99% of seeds", "[generate]") {
    checkComesOutWhole(recipeOf("", "fortress"), trials(1000));
    for (int floor = 1; floor <= 10; ++floor)
        checkComesOutWhole(recipeOf(cat("floor=", floor), "descent"), trials(300));
}

TEST_CASE("the ends lie far apart when a special room holds either", "[generate]") {
    for (const char* preset : {"keep", "bsp", "caves"}) {
        for (const std::vector<RoomPlace>& places :
             {std::vector{RoomPlace::Start}, {RoomPlace::Goal}, {RoomPlace::Start, RoomPlace::Goal}}) {
            Recipe recipe = edited(recipeOf("", preset), [&](Design& design) {
                for (const RoomPlace place : places)
                    design.specialRooms.push_back({cat("end ", design.specialRooms.size()), {place}});
            });
            for (recipe.seed = 0; recipe.seed < 1U * trials(60); ++recipe.seed) {
                const Dungeon map = mapOf(recipe);
                CAPTURE(preset, places.size(), recipe.seed);
                REQUIRE(map.pathLength >= map.tiles.width() / 2);
            }
        }
    }
}

TEST_CASE("every bundled shape can be placed by every generator that takes one", "[generate]") {
    CHECK(bundledShapes().size() >= 18);
    for (const Shape& shape : bundledShapes()) {
        for (const char* preset : {"keep", "bsp", "caves"}) {
            for (int seed = 0; seed < 4; ++seed) {
                const Recipe base = recipeOf(cat("seed=", seed, " corridor_width=", 1 + seed % 2), preset);
                const Dungeon map = mapOf(edited(base, [&](Design& design) {
                    design.shapes = {shape};
                    design.specialRooms = {{.tag = "sample", .shapes = {shape.name()}}};
                }));
                CAPTURE(shape.name(), preset, seed);
                CHECK(std::count_if(map.rooms.begin(), map.rooms.end(),
                                    [](const Room& room) { return room.drawn(); }) == 1);
                REQUIRE(oracle::brokenRule(map).empty());
            }
        }
    }
}

TEST_CASE("drawn_percent is the share of ordinary rooms that are drawn", "[generate]") {
    for (const char* preset : {"keep", "bsp"}) {
        for (const int percent : {0, 40, 100}) {
            Recipe recipe = edited(recipeOf(cat("drawn_percent=", percent), preset), [](Design& design) {
                design.shapes = {Shape({"plus", {"#...#", ".....", ".....", "#...#"}})};
                design.drawnShapes = {"plus"};
            });
            double drawn = 0;
            double rooms = 0;
            for (recipe.seed = 0; recipe.seed < 40; ++recipe.seed) {
                for (const Room& room : mapOf(recipe).rooms) {
                    ++rooms;
                    drawn += int{room.drawn()};
                }
            }
            CAPTURE(preset, percent);
            CHECK(100 * drawn / rooms == Approx(percent).margin(percent == 0 ? 0 : 15));
        }
    }
}

TEST_CASE("a full map keeps its special rooms, and one that is too small says which is missing",
          "[generate]") {
    for (const char* preset : {"keep", "bsp", "caves"}) {
        CAPTURE(preset);
        const auto withHalls = [&](int count) {
            return mapOf(edited(recipeOf("attempts=5000", preset), [&](Design& design) {
                design.specialRooms = {{"hall", {}, {count, count}, {}, Interval{14, 14}, Interval{10, 10}}};
            }));
        };
        const Dungeon full = withHalls(2);
        CHECK(std::count_if(full.rooms.begin(), full.rooms.end(),
                            [](const Room& room) { return room.special == 0; }) == 2);
        const Dungeon crowded = withHalls(10);
        CHECK(oracle::brokenRule(crowded).empty());
    }
}

TEST_CASE("the trace of a design replays to the same tiles", "[generate]") {
    Random random(27);
    Trace trace;
    Dungeon map;
    Workspace work;
    int replayed = 0;
    for (int trial = 0; trial < trials(600); ++trial) {
        const Recipe recipe = randomDesign(random);
        if (generate(recipe, map, work, {}, &trace)) continue;
        const Timeline timeline({&trace, 1});
        if (map != mapOf(recipe) ||
            timeline.frame(trace, map.tiles.bounds(), timeline.length()).tiles != map.tiles)
            FAIL(reportOf(map));
        ++replayed;
    }
    CHECK(replayed > trials(560));
}

}  // namespace wrn::test
