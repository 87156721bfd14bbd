#include <queue>
#include <set>

#include "core/text.hpp"
#include "generate/bucket_queue.hpp"
#include "generate/neighborhoods.hpp"
#include "generate/router.hpp"
#include "generate/stages.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

TEST_CASE("a bucket queue gives what a heap gives", "[generate]") {
    Random random(4);
    BucketQueue<int> queue;
    for (int search = 0; search < 50; ++search) {
        queue.clear();
        std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> heap;
        int least = random.below(3000);
        for (int step = 0; step < 300; ++step) {
            for (int pushes = random.below(3); pushes > 0; --pushes) {
                const std::pair entry(least + random.below(3) * random.below(9), random.below(50));
                heap.push(entry);
                queue.push(entry.first, entry.second);
            }
            REQUIRE(queue.empty() == heap.empty());
            if (heap.empty()) continue;
            REQUIRE(queue.pop() == heap.top());
            least = heap.top().first;
            heap.pop();
        }
    }
}

TEST_CASE("the table of a few rooms and the search among many agree on what is near", "[generate]") {
    Workspace work;
    for (int seed = 0; seed < 40; ++seed) {
        Dungeon map =
            mapOf(cat("width=130 height=60 attempts=500 pairing=nearest target_rooms=", 2 + seed * 3 / 2,
                      " seed=", seed));
        const Build build{map.settings, 0, map, work, nullptr, {}};
        TabledNeighborhoods<64> table(build);
        SearchedNeighborhoods search(build);
        const int rooms = static_cast<int>(map.rooms.size());
        const auto asSet = [](std::span<const RoomId> ids) { return std::set(ids.begin(), ids.end()); };
        Random random(seed);
        for (RoomId room = 0; room < rooms; ++room) {
            table.standAt(room);
            search.standAt(room);
            REQUIRE(asSet(table.nearest()) == asSet(search.nearest()));
            int wrong = 0;
            for (RoomId other = 0; other < rooms; ++other)
                wrong += int{table.hopsTo(other) != search.hopsTo(other)};
            REQUIRE(wrong == 0);
            if (room % 8 != 7) continue;
            const RoomId other = random.below(room);
            table.link(room, other);
            search.link(room, other);
        }
    }
}

TEST_CASE("a straight corridor that is found without a search is the one that the search finds",
          "[generate]") {
    Dungeon map;
    Workspace work;
    int straight = 0;
    for (int seed = 0; seed < trials(300); ++seed) {
        map.settings = {
            recipeOf(cat("room_shape=mixed room_width_min=2 room_height_min=2 gap=", 1 + seed % 4))};
        map.reset(map.settings.width, map.settings.height);
        const Build build{map.settings, static_cast<uint32_t>(seed), map, work, nullptr, {}};
        placeRooms(build);
        shapeRooms(build);
        Router router(build);
        Random random(seed);
        const int rooms = static_cast<int>(map.rooms.size());
        for (int pair = 0; pair < 60; ++pair) {
            const RoomId from = random.below(rooms);
            const RoomId to = (from + 1 + random.below(rooms - 1)) % rooms;
            const std::optional<Route> quick = router.straightBetween(from, to);
            if (!quick) continue;
            const Route searched = router.between(from, to).value_or(Route());
            REQUIRE((searched.corners == quick->corners && searched.squared.empty()));
            router.dig(searched, LinkKind::Tree);
            ++straight;
        }
    }
    CHECK(straight > trials(300));
}

TEST_CASE("routing gives up at a room that is walled in, and only on tries that were lost", "[generate]") {
    Recipe recipe = recipeOf(
        "generator=bsp width=128 height=128 bsp_cell_width=3 bsp_cell_height=3 gap=1 room_width_min=2 "
        "room_width_max=2 room_height_min=2 room_height_max=2 pairing=sibling corridor=routed");
    // The first release joined all the rooms that it could before it gave up, and lost exactly these tries.
    const std::vector<uint32_t> lostByRelease{61,  64,  80,  101, 135, 165, 242,
                                              260, 262, 369, 375, 456, 577, 590};
    std::vector<uint32_t> lost;
    int stoppedEarly = 0;
    Dungeon map;
    Workspace work;
    for (recipe.seed = 0; recipe.seed < 600; ++recipe.seed) {
        map.reset(recipe.width, recipe.height);
        const Build build{recipe, recipe.seed, map, work, nullptr, {}};
        partitionRooms(build);
        pairRooms(build);
        if (routeCorridors(build)) continue;
        lost.push_back(recipe.seed);
        stoppedEarly += int{map.links.size() + 20 < map.rooms.size()};
    }
    CHECK(lost == lostByRelease);
    CHECK(stoppedEarly >= 7);
}

}  // namespace wrn::test
