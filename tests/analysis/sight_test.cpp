#include "analysis/sight.hpp"
#include "analysis/shadowcaster.hpp"
#include "core/text.hpp"
#include "parameters/parameters.hpp"
#include "play/explorer.hpp"
#include "play/walker.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

BitGrid viewFrom(const BitGrid& clear, Point eye, Sight sight) {
    std::vector<Point> seen;
    look(clear, eye, sight, seen);
    BitGrid view(clear.width(), clear.height());
    for (const Point tile : seen) view.set(tile);
    return view;
}

int sizeOf(const BitGrid& view) {
    int size = 0;
    view.forEach([&](Point) { ++size; });
    return size;
}

}  // namespace

TEST_CASE("a line of sight is symmetric between floor tiles", "[analysis]") {
    for (int seed = 0; seed < trials(30); ++seed) {
        const BitGrid open =
            mapOf(cat("generator=caves width=30 height=20 cave_wall_percent=30 cave_rounds=", seed % 3,
                      " seed=", seed))
                .tiles.open;
        Grid<BitGrid> views(open.width(), open.height());
        open.forEach([&](Point eye) { views[eye] = viewFrom(open, eye, {SightShape::Line, 3 + seed}); });
        int oneWay = 0;
        open.forEach(
            [&](Point a) { views[a].forEach([&](Point b) { oneWay += int{open[b] && !views[b][a]}; }); });
        REQUIRE(oneWay == 0);
    }
}

TEST_CASE("each sight has its shape, and walls block only a line", "[analysis]") {
    BitGrid clear(21, 21);
    clear.fill(clear.bounds().grown(-1));
    CHECK(sizeOf(viewFrom(clear, {10, 10}, {SightShape::Line, 3})) == 37);
    CHECK(sizeOf(viewFrom(clear, {2, 3}, {SightShape::Line, 32})) == 21 * 21);
    clear.clear({11, 10});
    CHECK(sizeOf(viewFrom(clear, {10, 10}, {SightShape::Square, 3})) == 49);
    CHECK(sizeOf(viewFrom(clear, {10, 10}, {SightShape::Diamond, 3})) == 25);
    const BitGrid view = viewFrom(clear, {10, 10}, {SightShape::Line, 6});
    CHECK(view[{11, 10}]);
    CHECK_FALSE(view.any({13, 9, 4, 3}));
    CHECK(view[{13, 13}]);
}

TEST_CASE("a shadowcaster reveals each tile once, when a plain look first has it", "[analysis]") {
    Random random(2);
    for (int trial = 0; trial < trials(200); ++trial) {
        BitGrid clear(random.between(1, 90), random.between(1, 70));
        const int share = random.between(70, 100);
        forEachTile(clear.bounds(), [&](Point p) {
            if (random.below(100) < share) clear.set(p);
        });
        const Sight sight{SightShape::Line, 1 + trial % Shadowcaster::kMaxRadius};
        Shadowcaster caster(clear, sight.radius);
        BitGrid expected(clear.width(), clear.height());
        BitGrid revealed = expected;
        std::vector<Point> fresh;
        int repeats = 0;
        const auto anywhere = [&] {
            return Point{random.below(clear.width()), random.below(clear.height())};
        };
        const std::array eyes{anywhere(), anywhere(), anywhere()};
        for (int turn = 0; turn < 9; ++turn) {
            const Point eye = eyes[turn % eyes.size()];
            const Point opened = turn % 2 == 0 ? eye : anywhere();
            clear.set(opened);
            caster.makeClear(opened);
            caster.reveal(eye, fresh);
            for (const Point tile : fresh) {
                repeats += int{revealed[tile]};
                revealed.set(tile);
            }
            viewFrom(clear, eye, sight).forEach([&](Point tile) { expected.set(tile); });
            REQUIRE(revealed == expected);
        }
        REQUIRE(repeats == 0);
    }
    CHECK(parameterNamed("sight_radius").range.max == Shadowcaster::kMaxRadius);
}

TEST_CASE("after each step and change of sight, a walker has in view what a fresh look has", "[analysis]") {
    const Dungeon map = mapOf("generator=caves width=40 height=24");
    Random random(8);
    Walker walker(map, {SightShape::Square, 2});
    const std::vector<Point> trail = explore(map).trail;
    REQUIRE(trail.size() > 30);
    for (int round = 0; round < 6; ++round) {
        for (size_t i = 1; i < trail.size(); ++i) {
            if (random.below(8) == 0)
                walker.setSight({static_cast<SightShape>(random.below(3)), random.between(1, 32)});
            REQUIRE(walker.stepTo(trail[round % 2 == 0 ? i : trail.size() - 1 - i]));
            const BitGrid fresh = viewFrom(map.tiles.open, walker.at(), walker.sight());
            int wrong = 0;
            forEachTile(fresh.bounds(), [&](Point p) { wrong += int{walker.inView(p) != fresh[p]}; });
            REQUIRE(wrong == 0);
        }
    }
}

}  // namespace wrn::test
