#include "generate/stages.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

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
