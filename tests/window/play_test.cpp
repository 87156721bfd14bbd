#include <utility>

#include "analysis/zones.hpp"
#include "core/text.hpp"
#include "play/walker.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "window/driver.hpp"

namespace wrn::test {
namespace {

std::string keyFor(Point step, size_t keyset) {
    const size_t way = std::find(kSteps.begin(), kSteps.end(), step) - kSteps.begin();
    return split(std::array{"Right Down Left Up", "d s a w", "l j h k"}[keyset % 3], ' ')[way];
}

/// Holds each plain floor tile on the screen to its state of fog, and returns how many were in each state.
std::array<int, 3> checkFog(Driver& window, const Dungeon& map, const Walker& twin) {
    const Image screen = window.screen();
    const Color lit = kDarkPalette[Tile::Floor];
    const Color dark = kDarkPalette[Tile::Wall];
    std::array<int, 3> counts{};
    int wrong = 0;
    map.tiles.floor.forEach([&](Point tile) {
        const Point pixel = window.tileAt(0, map, tile);
        if (!Rect{0, 80, 1280, 540}.contains(pixel) || tile == twin.at() || tile == map.goal ||
            twin.entityAt(tile) != nullptr)
            return;
        const size_t state = twin.inView(tile) ? 0 : twin.knowledge().seen(tile) ? 1 : 2;
        const Color seen = screen[pixel];
        wrong +=
            int{!std::array{seen == lit, seen.b > dark.b + 30 && seen.b < lit.b / 2, seen == dark}[state]};
        ++counts[state];
    });
    CHECK(wrong == 0);
    return counts;
}

}  // namespace

TEST_CASE("a floor is played by keys, through a lock, to the next floor, and Esc returns to tuning") {
    const Sandbox box;
    Driver window(box, "--preset keep --width 40 --height 22 --locks 1 --items 0 --enemies 0 --tab none");
    const Document tuned = window.document();
    const Dungeon map = mapOf(tuned.recipe);
    REQUIRE(map.entities.size() == 2);
    window.moveTo(window.at("map0"));
    window.key("equal");
    const Point zoomed = window.at("map0", 1, 1);
    window.moveTo({640, 710});

    window.key("p");
    Walker twin(map, {});
    const std::vector<Point> route = solvingRoute(map);
    std::string keys;  // They go in bursts, of which the window must lose none.
    for (size_t i = 1; i < route.size(); ++i) {
        if (route[i] == map.entities[1].at) {
            window.key(std::exchange(keys, {}));
            for (const int tiles : checkFog(window, map, twin)) CHECK(tiles > 0);
        }
        keys += keyFor(route[i] - route[i - 1], i) + ' ';
        REQUIRE(twin.stepTo(route[i]));
    }
    window.key(keys);
    CHECK(window.has("play/summary"));
    window.click(window.at("play/next"));
    window.moveTo({640, 710});
    REQUIRE(window.has("play/floor2"));

    const Dungeon below = mapOf(Overrides("floor=2").appliedTo(tuned.recipe));
    checkFog(window, below, Walker(below, {}));
    const Point middle = window.tileAt(0, below, below.start);
    window.click(window.tileAt(0, below, below.start + Point{2, 0}));
    CHECK(manhattan(window.tileAt(0, below, below.start + Point{2, 0}), middle) <= 2);

    window.key("Escape");
    CHECK(window.document() == tuned);
    CHECK(window.at("map0", 1, 1) == zoomed);
}

TEST_CASE("Esc closes a dialog that is open over a walk, and only the next Esc ends the walk") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--seed 3"));
    window.key("p");
    window.key("F1");
    REQUIRE_FALSE(window.report().value("dialog", "").empty());
    window.key("Escape");
    CHECK(window.report().value("dialog", "").empty());
    CHECK(window.has("play/leave"));
    window.key("Escape");
    CHECK_FALSE(window.has("play/leave"));
}

TEST_CASE("a walk is drawn without a cursor, as it is for a screenshot") {
    const Sandbox box;
    Driver window(box, "--seed 3");
    window.key("p");
    window.key("F12");
    const Dungeon map = mapOf("seed=3");
    const Point beside = window.tileAt(0, map, map.start + Point{1, 0});
    CHECK(readPng(box / "warren-001.png")[beside] == kDarkPalette[Tile::Floor]);
}

}  // namespace wrn::test
