#include "play/explorer.hpp"
#include "core/text.hpp"
#include "measure/metrics.hpp"
#include "play/walker.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

/// S start, G goal, a key, A its lock, m enemy, + door, ? secret door, & prop.
Dungeon hallOf(std::string_view row) {
    Dungeon map;
    map.reset(static_cast<int>(row.size()) + 2, 3);
    for (Point at{1, 1}; const char symbol : row) {
        map.tiles.carve(Rect::of(at), Tile::Floor);
        if (symbol == '+' || symbol == 'A' || symbol == '?') map.tiles.carve(Rect::of(at), Tile::Door);
        if (symbol == 'S') map.start = at;
        if (symbol == 'G') map.goal = at;
        if (symbol == '?') map.entities.push_back({EntityKind::Secret, at});
        if (symbol == '&') map.entities.push_back({EntityKind::Prop, at});
        if (symbol == 'm') map.entities.push_back({EntityKind::Enemy, at, 4});
        if (symbol == 'a' || symbol == 'A')
            map.entities.push_back({symbol == 'a' ? EntityKind::Key : EntityKind::Lock, at, 0, 0});
        ++at.x;
    }
    return map;
}

}  // namespace

TEST_CASE("a shut door hides, a lock needs its key, and an enemy is cleared", "[play]") {
    const Dungeon map = hallOf("a+SAmG");
    Walker walker(map, {});
    CHECK_FALSE(walker.knowledge().seen({1, 1}));
    CHECK_FALSE(walker.stepTo({4, 1}));
    CHECK_FALSE(walker.stepTo({3, 0}));
    for (const int x : {2, 1, 2, 3}) REQUIRE(walker.stepTo({x, 1}));
    CHECK(walker.inView({1, 1}));
    for (const int x : {4, 5}) REQUIRE(walker.stepTo({x, 1}));
    CHECK(walker.entityAt({5, 1}) == nullptr);
    CHECK(walker.progress().enemies == std::map<int, int>{{4, 1}});
}

TEST_CASE("a secret door passes for wall until it is walked into, and a prop stays", "[play]") {
    const Dungeon map = hallOf("..?S&G");
    Walker walker(map, {});
    CHECK(walker.hidden({3, 1}));
    CHECK_FALSE(walker.knowledge().seen({2, 1}));
    REQUIRE(walker.stepTo({3, 1}));
    CHECK_FALSE(walker.hidden({3, 1}));
    CHECK(walker.knowledge().seen({1, 1}));
    for (const int x : {4, 5}) REQUIRE(walker.stepTo({x, 1}));
    CHECK(walker.entityAt({5, 1}) != nullptr);
}

TEST_CASE("the explorer's metrics count its walk, and only on request", "[play]") {
    const Dungeon map = hallOf("a+SAG+..");
    Subject subject(map);
    CHECK(metricNamed("explorer_steps").measure(subject) == 6);
    CHECK(metricNamed("explorer_backtrack_percent").measure(subject) == 33.3);
    CHECK(metricNamed("explorer_seen_percent").measure(subject) == 75);
    for (const Measurement& usual : measureAll(map)) CHECK_FALSE(usual.metric->name.starts_with("explorer"));
}

TEST_CASE("every metric on request agrees with a count over the tiles or the explorer's trail", "[play]") {
    Random random(7);
    for (int seed = 0; seed < trials(300); ++seed) {
        const Dungeon map =
            mapOf(cat("seed=", seed, " sight=", std::array{"line", "square", "diamond"}[seed % 3],
                      " sight_radius=", random.between(1, 12)),
                  std::array{"keep", "caves", "board", "looped"}[seed % 4]);
        Subject subject(map);
        auto expected = oracle::metricsOfWalk(map, subject.exploration().trail);
        expected.merge(oracle::designMetricsOf(map));
        for (const Metric& metric : metrics()) {
            if (!metric.cost.explores) continue;
            CAPTURE(seed, metric.name);
            const double value = metric.measure(subject);
            const bool wallsHide =
                metric.name == "explorer_seen_percent" && map.recipe.sight == SightShape::Line;
            REQUIRE((wallsHide ? value <= expected.at(cat(metric.name))
                               : value == expected.at(cat(metric.name))));
        }
    }
}

TEST_CASE("the explorer uses nothing that it has not seen", "[play]") {
    Random random(6);
    int diverged = 0;
    for (int seed = 0; seed < trials(300); ++seed) {
        const Dungeon map =
            mapOf(cat("seed=", seed, " sight=", std::array{"line", "square", "diamond"}[seed % 3]),
                  seed % 2 == 0 ? "keep" : "caves");
        const std::vector<Point> trail = explore(map).trail;
        const size_t steps = 1 + random.below(static_cast<int>(trail.size()) - 1);
        Walker witness(map, Sight::of(map.recipe));
        for (size_t i = 1; i < steps; ++i) REQUIRE(witness.stepTo(trail[i]));

        // All that is unseen before that step is replaced by noise. The step must stay the same.
        // Light can cross a tile without showing it, so open tiles within a line's reach stay open.
        Dungeon other = map;
        const auto mayBeLit = [&](Point p) {
            return map.recipe.sight == SightShape::Line && map.tiles.open[p] &&
                   std::any_of(trail.data(), trail.data() + steps, [&](Point eye) {
                       return Rect::of(eye).grown(map.recipe.sightRadius).contains(p);
                   });
        };
        const auto unseen = [&](Point p) { return !witness.knowledge().seen(p); };
        std::erase_if(other.entities, [&](const Entity& entity) { return unseen(entity.at); });
        forEachTile(map.tiles.bounds().grown(-1), [&](Point p) {
            if (!unseen(p)) return;
            other.tiles.doors.clear(p);
            other.tiles.carve(Rect::of(p), random.below(3) == 0 && !mayBeLit(p) ? Tile::Wall : Tile::Floor);
            if (unseen(map.goal) && other.tiles.open[p]) other.goal = p;
        });
        const std::vector<Point> otherTrail = explore(other).trail;
        REQUIRE(otherTrail.size() > steps);
        REQUIRE(std::equal(trail.data(), trail.data() + steps + 1, otherTrail.data()));
        diverged += int{otherTrail != trail};
    }
    CHECK(diverged > trials(150));
}

}  // namespace wrn::test
