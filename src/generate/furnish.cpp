#include "core/packed_key.hpp"
#include "generate/stages.hpp"
#include "generate/ways.hpp"

namespace wrn {
namespace {

/// An item takes the tile with the longest detour out of this many random ones. More would hide items better,
/// but heap them in the same far corner.
constexpr int kDrawsPerItem = 3;
/// The distances from the start are cut into this many bands, and enemies gain a level in each.
constexpr int kLevelBands = 3;

/// The floor tiles that hold nothing yet and suit a purpose, to be drawn without repeats.
class Vacancies {
public:
    template <class Suits>
    Vacancies(const Build& build, Suits suits) {
        const Dungeon& map = build.map;
        BitGrid& vacant = build.work.marks;
        vacant = map.tiles.floor;
        for (const Point end : {map.start, map.goal}) vacant.clear(end);
        for (const Entity& entity : map.entities) vacant.clear(entity.at);
        vacant.forEach([&](Point p) {
            if (suits(p)) tiles_.emplace_back(p);
        });
    }

    int count() const { return static_cast<int>(tiles_.size()); }
    Point operator[](int index) const { return tiles_[index].unpack(); }

    Point take(int index) {
        const Point tile = (*this)[index];
        tiles_[index] = tiles_.back();
        tiles_.pop_back();
        return tile;
    }

private:
    std::vector<PackedPoint> tiles_;
};

void placeItems(const Build& build, const Ways& ways) {
    if (build.recipe.items == 0) return;
    Vacancies vacant(build, [](Point) { return true; });
    const int count = std::min(build.recipe.items, vacant.count());
    Random random = build.stream(Stream::Items);
    for (int i = 0; i < count; ++i) {
        int best = random.below(vacant.count());
        for (int draw = 1; draw < kDrawsPerItem; ++draw) {
            const int other = random.below(vacant.count());
            if (ways.detour(vacant[other]) > ways.detour(vacant[best])) best = other;
        }
        build.map.entities.push_back({EntityKind::Item, vacant.take(best)});
    }
    build.warnIfShort({WarningKind::Items, "items", build.recipe.items, count, Advice::ItemsNeedFloor});
}

void placeEnemies(const Build& build, const Ways& ways) {
    const Recipe& recipe = build.recipe;
    if (recipe.enemies == 0) return;
    Vacancies vacant(build, [&](Point tile) { return ways.fromStart(tile) > recipe.safeSteps; });
    const int count = std::min(recipe.enemies, vacant.count());
    const int lowest = recipe.floor + (recipe.floor - 1) * recipe.levelGrowth;
    Random random = build.stream(Stream::Enemies);
    for (int i = 0; i < count; ++i) {
        const Point tile = vacant.take(random.below(vacant.count()));
        build.map.entities.push_back(
            {EntityKind::Enemy, tile,
             lowest + kLevelBands * ways.fromStart(tile) / (build.map.farthest + 1)});
    }
    build.warnIfShort({WarningKind::Enemies, "enemies", recipe.enemies, count, Advice::EnemiesNeedFloor});
}

}  // namespace

void furnish(const Build& build) {
    if (build.recipe.locks + build.recipe.items + build.recipe.enemies == 0) return;
    const Ways ways(build);
    placeLocks(build, ways);
    placeItems(build, ways);
    placeEnemies(build, ways);
}

}  // namespace wrn
