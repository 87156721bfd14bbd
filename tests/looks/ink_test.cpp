#include <set>

#include "looks/ink_hatching.hpp"
#include "looks/ink_outline.hpp"
#include "parameters/presets.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

/// The tiles whose centres lie inside a path, by the crossings of a ray along each row.
BitGrid centersInside(const Path& outline, Rect bounds) {
    BitGrid inside(bounds.width, bounds.height);
    for (int y = 0; y < bounds.height; ++y) {
        const float level = real(y) + 0.5F;
        std::vector<float> crossings;
        outline.forEachContour([&](std::span<const Vec> points) {
            for (size_t i = 0; i < points.size(); ++i) {
                const Vec a = points[i];
                const Vec b = points[(i + 1) % points.size()];
                if ((a.y > level) != (b.y > level))
                    crossings.push_back(a.x + (level - a.y) * (b.x - a.x) / (b.y - a.y));
            }
        });
        for (int x = 0; x < bounds.width; ++x) {
            if (std::ranges::count_if(crossings, [x](float at) { return at < real(x) + 0.5F; }) % 2 == 1)
                inside.set({x, y});
        }
    }
    return inside;
}

float distanceToOutline(const Path& outline, Vec point) {
    float least = 1e9F;
    outline.forEachContour([&](std::span<const Vec> points) {
        for (size_t i = 0; i < points.size(); ++i) {
            const Vec along = points[(i + 1) % points.size()] - points[i];
            const float share =
                std::clamp(dot(point - points[i], along) / std::max(dot(along, along), 1e-9F), 0.F, 1.F);
            least = std::min(least, lengthOf(points[i] + along * share - point));
        }
    });
    return least;
}

Path wholeOutline(const Dungeon& map) {
    return inkOutline(map, map.tiles, map.tiles.bounds(), 3);
}

/// A curve may pass this close by the centre of a tile on its wrong side: about the width of its own line.
constexpr float kMostTilesOff = 0.25F;

void requireOutlineHoldsFloor(const Dungeon& map) {
    const Path outline = wholeOutline(map);
    const BitGrid inside = centersInside(outline, map.tiles.bounds());
    forEachTile(map.tiles.bounds(), [&](Point tile) {
        if (inside[tile] == map.tiles.open[tile]) return;
        INFO("tile " << tile.x << ", " << tile.y << ", open " << map.tiles.open[tile]);
        REQUIRE(distanceToOutline(outline, vecOf(tile) + Vec{0.5F, 0.5F}) < kMostTilesOff);
    });
}

TEST_CASE("The ink outline has the open tiles inside it and the walls outside", "[looks]") {
    for (const Preset& preset : presets()) {
        for (int seed = 0; seed < trials(10); ++seed) {
            INFO(preset.name << ", seed " << seed);
            requireOutlineHoldsFloor(mapOf("seed=" + std::to_string(seed), preset.name));
        }
    }
    Random random(5);
    for (int trial = 0; trial < trials(300); ++trial) {
        INFO("trial " << trial);
        if (const auto map = firstTry(randomRecipe(random))) requireOutlineHoldsFloor(*map);
    }
}

TEST_CASE("Square rooms keep the edges of their tiles in ink, and round rooms and caves get curves",
          "[looks]") {
    const auto shareOnCorners = [](const Dungeon& map) {
        const Path outline = wholeOutline(map);
        const auto onCorner = [](Vec p) { return p.x == std::floor(p.x) && p.y == std::floor(p.y); };
        return real(std::ranges::count_if(outline.points, onCorner)) / real(outline.points.size());
    };
    CHECK(shareOnCorners(mapOf("room_shape=rect", "keep")) == 1);
    CHECK(shareOnCorners(mapOf("room_shape=notched", "keep")) == 1);
    CHECK(shareOnCorners(mapOf("room_shape=round", "keep")) < 0.1F);
    CHECK(shareOnCorners(mapOf("", "caves")) < 0.01F);
}

TEST_CASE("Floor on the edge of the map, and floor that touches at a corner, each get an outline",
          "[looks]") {
    const Dungeon map = mapFromPicture({".#.", "#.#", "..#"});
    CHECK(wholeOutline(map).ends.size() == 3);
    CHECK(centersInside(wholeOutline(map), map.tiles.bounds()) == map.tiles.open);
}

TEST_CASE("A stroke of hatching stays in its place when the map changes elsewhere", "[looks]") {
    const auto strokesLeftOf = [](const Dungeon& map, float limit) {
        std::set<std::pair<float, float>> ends;
        for (const Vec point : inkHatching(map.tiles, map.tiles.bounds(), HatchGrain::Fine).points) {
            if (point.x < limit) ends.emplace(point.x, point.y);
        }
        return ends;
    };
    const Dungeon before =
        mapFromPicture({"##############", "#....#########", "#....####...##", "##############"});
    const Dungeon after =
        mapFromPicture({"##############", "#....####....#", "#....####....#", "##############"});
    CHECK(strokesLeftOf(before, 7).size() > 100);
    CHECK(strokesLeftOf(before, 7) == strokesLeftOf(after, 7));
    CHECK(strokesLeftOf(before, 14) != strokesLeftOf(after, 14));
}

}  // namespace
}  // namespace wrn::test
