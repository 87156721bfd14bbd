#include <set>
#include <thread>

#include "core/text.hpp"
#include "generate/generate.hpp"
#include "serial/map_json.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "wording/wording.hpp"

namespace wrn::test {

namespace {

/// Makes the map for many seeds, and holds each to every rule.
std::vector<Dungeon> soundMaps(const std::string& settings, int seeds = trials(200),
                               const char* preset = "classic") {
    std::vector<Dungeon> maps;
    for (int seed = 0; seed < seeds; ++seed) {
        maps.push_back(mapOf(cat(settings, " seed=", seed), preset));
        if (const std::string broken = oracle::brokenRule(maps.back()); !broken.empty()) FAIL(broken);
    }
    return maps;
}

}  // namespace

TEST_CASE("odd sizes and thick caves are connected", "[generate]") {
    for (const char* generator : {"rooms", "bsp", "caves", "board"}) {
        for (const char* size : {" width=42 height=16", " width=200 height=7"})
            CHECK(soundMaps(cat("generator=", generator, size))[0].connected);
    }
    for (int wall = 50; wall <= 55; ++wall)
        CHECK(soundMaps(cat("generator=caves width=47 height=22 cave_wall_percent=", wall))[0].connected);
}

TEST_CASE("a tiny size gives a sound map, or an error that names the parameter", "[generate]") {
    for (const char* settings : {"generator=rooms", "generator=bsp", "generator=caves",
                                 "corner_rooms=true corridor=routed room_width_min=2 room_height_min=2"}) {
        forEachTile({1, 1, 12, 12}, [&](Point size) {
            const std::string text = cat(settings, " width=", size.x, " height=", size.y);
            if (size.x < 5 || size.y < 5) {
                CHECK_THROWS_WITH(recipeOf(text), mentions(size.x < 5 ? "width" : "height"));
                return;
            }
            Dungeon map;
            Workspace work;
            const auto problem = generate(recipeOf(text), map, work);
            CHECK((problem ? describe(*problem, Voice::Names).find(problem->parameter) != std::string::npos
                           : oracle::brokenRule(map).empty()));
        });
    }
}

TEST_CASE("a large map is the same on threads that compete", "[generate]") {
    for (const char* preset : {"keep", "bsp", "caves"}) {
        const Recipe recipe = recipeOf("width=400 height=400 attempts=6000", preset);
        std::array<std::string, 4> texts;
        {
            std::vector<std::jthread> threads;
            threads.reserve(texts.size());
            for (std::string& text : texts) threads.emplace_back([&] { text = mapJson(mapOf(recipe)); });
        }
        CHECK(std::set(texts.begin(), texts.end()).size() == 1);
    }
}

TEST_CASE("large maps keep the rules, with every pairing and corridor", "[generate]") {
    for (const char* generator : {"rooms", "bsp"}) {
        for (const Choice& pairing : parameterNamed("pairing").choices) {
            for (const char* rest :
                 {"corridor=edge loop_percent=20", "corridor=routed gap=1 room_shape=mixed loop_percent=10",
                  "corridor=routed loop_percent=30 loop_choice=short"}) {
                CHECK(soundMaps(cat("width=260 height=200 attempts=4000 generator=", generator,
                                    " pairing=", pairing.name, ' ', rest),
                                1)[0]
                          .rooms.size() > 200);
            }
        }
    }
}

TEST_CASE("a map with too few rooms says how many of how many", "[generate]") {
    for (const char* settings :
         {"width=40 height=30 target_rooms=99 attempts=1000000",
          "width=20 height=15 room_width_min=6 room_height_min=6 room_height_max=9 target_rooms=10"}) {
        const Dungeon map = mapOf(settings);
        CHECK_THAT(describe(map.warnings.at(0), Voice::Names),
                   mentions(cat(map.rooms.size(), " of ", map.recipe.targetRooms)));
    }
}

TEST_CASE("one room, two rooms or a line of rooms take 100% loops", "[generate]") {
    for (const char* corridor : {"elbow", "edge", "routed"}) {
        for (const char* choice : {"random", "short"}) {
            const std::string loops = cat("loop_percent=100 corridor=", corridor, " loop_choice=", choice);
            CHECK(soundMaps(loops + " target_rooms=1", 10)[0].warnings.at(0).got == 0);
            CHECK(soundMaps(loops + " target_rooms=2", 10)[0].warnings.at(0).asked == 2);
            CHECK(soundMaps(loops + " height=5 room_height_max=3", 10)[0].rooms.size() > 2);
        }
    }
}

TEST_CASE("room sizes count floor, and every size in the range occurs", "[generate]") {
    for (const char* generator : {"rooms", "bsp", "board"}) {
        for (const auto& [low, high] : {std::pair(4, 4), std::pair(2, 7), std::pair(5, 12)}) {
            std::set<int> widths;
            std::set<int> heights;
            for (const Dungeon& map :
                 soundMaps(cat("height=60 generator=", generator, " room_width_min=", low,
                               " room_width_max=", high, " room_height_min=", low, " room_height_max=", high),
                           60)) {
                for (const Rect room : map.rooms) {
                    widths.insert(room.width);
                    heights.insert(room.height);
                }
            }
            CHECK(widths.size() == high - low + 1U);
            CHECK(heights == widths);
        }
    }
}

TEST_CASE("in a crush no two doors touch, and routed corridors stay clean", "[generate]") {
    for (const char* corridor : {"elbow", "routed"}) {
        const Tiles tiles =
            soundMaps(cat("attempts=160 gap=1 pairing=order door_percent=100 corridor=", corridor))[0].tiles;
        CHECK(tiles.doors.any(tiles.bounds()));
    }
}

TEST_CASE("a discarded try leaves nothing behind", "[generate]") {
    int retried = 0;
    for (const Dungeon& map : soundMaps("attempts=2 room_width_max=90 target_rooms=5", 100)) {
        if (map.retries == 0) continue;
        ++retried;
        Recipe direct = map.recipe;
        direct.seed = deriveSeed(direct.seed, Stream::Retry, map.retries);
        CHECK(mapOf(direct).tiles == map.tiles);
        CHECK(mapOf(direct).warnings == map.warnings);
    }
    CHECK(retried > 3);
}

TEST_CASE("keep gets all that it asks for on 95% of seeds", "[generate]") {
    const std::vector<Dungeon> maps = soundMaps("", trials(2000), "keep");
    CHECK(std::count_if(maps.begin(), maps.end(), [](const Dungeon& map) { return map.warnings.empty(); }) >=
          trials(1900));
}

TEST_CASE("siblings are joined by their closest rooms", "[generate]") {
    const Dungeon map = mapOf("generator=bsp pairing=sibling width=200 height=150");
    for (size_t i = 0; i < map.splits.size(); ++i) {
        std::tuple best(1 << 20, 0, 0);
        for (RoomId a = map.splits[i].begin; a < map.splits[i].middle; ++a) {
            for (RoomId b = map.splits[i].middle; b < map.splits[i].end; ++b)
                best = std::min(best, {manhattan(map.rooms[a].center(), map.rooms[b].center()), a, b});
        }
        REQUIRE(std::pair(map.links[i].from, map.links[i].to) ==
                std::pair(std::get<1>(best), std::get<2>(best)));
    }
}

TEST_CASE("a cave round is the 3x3 majority rule", "[generate]") {
    Trace trace;
    Dungeon map;
    Workspace work;
    REQUIRE_FALSE(generate(recipeOf("generator=caves width=130"), map, work, {}, &trace));
    const Tiles before = trace.stages()[0].result.value_or(Tiles());
    const Tiles after = trace.stages()[1].result.value_or(Tiles());
    int wrong = 0;
    forEachTile(before.bounds().grown(-1), [&](Point p) {
        int open = 0;
        forEachTile(Rect::of(p).grown(1), [&](Point q) { open += int{before.open[q]}; });
        wrong += int{after.open[p] != (open >= 5)};
    });
    CHECK(wrong == 0);
}

TEST_CASE("a large routed map gets its random loop links", "[generate]") {
    for (const char* generator : {"rooms", "bsp"}) {
        const std::string settings =
            "width=256 height=256 attempts=2900 corridor=routed loop_percent=25 generator=";
        for (const Dungeon& map : soundMaps(settings + generator, 2)) CHECK(map.warnings.empty());
    }
}

TEST_CASE("a way with too few chokepoints still gets the loops that cost none", "[generate]") {
    int looped = 0;
    for (const Dungeon& map : soundMaps("chokepoints=64", 20, "keep"))
        looped += int{map.links.size() >= map.rooms.size()};
    CHECK(looped >= 15);
}

TEST_CASE("seeds that are near on the random cycle give unrelated caves", "[generate]") {
    // One row further on, for a fill that drew its tiles in one run.
    const Dungeon first = mapOf("generator=caves seed=0");
    const Dungeon second = mapOf(cat("generator=caves seed=", 58 * Random::kIncrement));
    int same = 0;
    const Rect inner = first.tiles.bounds().grown(-5);
    forEachTile(inner,
                [&](Point p) { same += int{second.tiles.open[p] == first.tiles.open[p + Point{0, 1}]}; });
    CHECK(same < 0.8 * inner.area());
}

}  // namespace wrn::test
