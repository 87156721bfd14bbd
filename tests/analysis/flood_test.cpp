#include "analysis/flood.hpp"
#include "analysis/distances.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

TEST_CASE("the bit-parallel search, the queue and the distance map agree", "[analysis]") {
    Random random(1);
    Workspace work;
    for (int trial = 0; trial < trials(4000); ++trial) {
        BitGrid open(random.between(3, 200), random.between(3, 70));
        const Rect inner = open.bounds().grown(-1);
        const int share = random.between(55, 100);
        forEachTile(inner, [&](Point p) {
            if (random.below(100) < share) open.set(p);
        });
        const auto anywhere = [&] {
            return Point{random.between(1, inner.right()), random.between(1, inner.bottom())};
        };
        const Point from = anywhere();
        open.set(from);
        std::vector<Point> targets(random.below(6));
        for (Point& target : targets) target = anywhere();

        const Flood found = flood(open, from, targets, work);
        REQUIRE(found == floodByQueue(open, from, targets, work));
        const Distances distances = distancesFrom(open, from);
        REQUIRE(distances[found.farthestTile] == found.farthest);
        REQUIRE(pathTo(distances, found.farthestTile).size() == found.farthest + 1U);
        for (const Point target : targets) REQUIRE(distances[target] <= found.targetSteps);
    }
}

TEST_CASE("distances stay on the map, from any tile of its edge and whether that is open or not",
          "[analysis]") {
    for (const Point size : {Point{1, 1}, Point{2, 5}, Point{64, 3}, Point{9, 7}}) {
        const BitGrid solid(size.x, size.y);
        BitGrid hall = solid;
        hall.fill(hall.bounds());
        int wrong = 0;
        forEachTile(solid.bounds(), [&](Point from) {
            const Distances inHall = distancesFrom(hall, from);
            const Distances inRock = distancesFrom(solid, from);
            forEachTile(solid.bounds(), [&](Point to) {
                wrong +=
                    int{inHall[to] != manhattan(from, to)} + int{inRock[to] != (to == from ? 0 : kUnreached)};
            });
        });
        CHECK(wrong == 0);
    }
}

}  // namespace wrn::test
