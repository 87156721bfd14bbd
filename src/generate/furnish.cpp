#include "analysis/counts.hpp"
#include "core/packed_key.hpp"
#include "generate/contents.hpp"
#include "generate/generators.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// An item takes the tile with the longest detour out of this many random ones. More would hide items better,
/// but heap them in the same far corner.
constexpr int kDrawsPerItem = 3;

/// The floor tiles that hold nothing yet and suit a purpose, to be drawn without repeats.
class Vacancies {
public:
    template <class Suits>
    Vacancies(const Build& build, Suits suits) {
        BitGrid& vacant = build.work.marks;
        findVacantFloor(build.map, vacant);
        tiles_.resize(countTiles(vacant), PackedPoint({}));
        PackedPoint* end = tiles_.data();
        vacant.forEach([&](Point p) {
            *end = PackedPoint(p);
            end += int{suits(p)};
        });
        tiles_.erase(tiles_.begin() + (end - tiles_.data()), tiles_.end());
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

/// `standing` is null where things may stand on any vacant floor.
void placeItems(const Build& build, const Ways& ways, StandingRoom* standing) {
    if (build.recipe.items == 0) return;
    Vacancies vacant(build, [](Point) { return true; });
    Random random = build.contentsStream(Stream::Items);
    int count = 0;
    while (count < build.recipe.items && vacant.count() > 0) {
        int best = random.below(vacant.count());
        for (int draw = 1; draw < kDrawsPerItem; ++draw) {
            const int other = random.below(vacant.count());
            if (ways.detour(vacant[other]) > ways.detour(vacant[best])) best = other;
        }
        const Point tile = vacant.take(best);
        if (standing != nullptr && !standing->take(tile, EntityKind::Item)) continue;
        build.map.entities.push_back({EntityKind::Item, tile});
        ++count;
    }
    build.warnIfShort({WarningKind::Items, "items", build.recipe.items, count, Advice::ItemsNeedFloor});
}

void placeEnemies(const Build& build, const Ways& ways, StandingRoom* standing) {
    const Recipe& recipe = build.recipe;
    if (recipe.enemies == 0) return;
    Vacancies vacant(build, [&](Point tile) { return ways.fromStart(tile) > recipe.safeSteps; });
    Random random = build.contentsStream(Stream::Enemies);
    int count = 0;
    while (count < recipe.enemies && vacant.count() > 0) {
        const Point tile = vacant.take(random.below(vacant.count()));
        if (standing != nullptr && !standing->take(tile, EntityKind::Enemy)) continue;
        build.map.entities.push_back({EntityKind::Enemy, tile, enemyLevelAt(build, ways, tile)});
        ++count;
    }
    build.warnIfShort({WarningKind::Enemies, "enemies", recipe.enemies, count, Advice::EnemiesNeedFloor});
}

void placeMarks(const Build& build, const Ways& ways) {
    for (const Room& room : build.map.rooms) {
        const Shape* shape = build.map.shapeOf(room);
        if (shape == nullptr || shape->drawing().marks.empty()) continue;
        forEachTile(room, [&](Point tile) {
            const Shape::Cell cell = shape->cell(tile - room.corner(), room.orientation);
            if (cell.mark < 0) return;
            const Mark& mark = shape->drawing().marks[cell.mark];
            addNamedThing(build, ways,
                          {.kind = mark.kind, .at = tile, .level = mark.level, .name = mark.name});
        });
    }
}

}  // namespace

void furnish(const Build& build) {
    const Recipe& recipe = build.recipe;
    const bool designed = !recipe.design.empty();
    if (recipe.locks + recipe.items + recipe.enemies == 0 && !designed) return;
    const Ways ways(build);
    const size_t firstMark = build.map.entities.size();
    if (designed) placeMarks(build, ways);
    const size_t marks = build.map.entities.size() - firstMark;
    if (generatorOf(recipe).traits.flow) placeFlowKeys(build, ways);
    placeLocks(build, ways);
    if (designed) shutDeadEnds(build, ways);

    std::optional<StandingRoom> standing;
    if (recipe.tidy || !recipe.design->spawns.empty())
        standing.emplace(build.map, std::span(build.map.entities).subspan(firstMark, marks));
    placeItems(build, ways, recipe.tidy ? &*standing : nullptr);
    placeEnemies(build, ways, recipe.tidy ? &*standing : nullptr);
    if (standing) placeSpawns(build, ways, *standing);
}

}  // namespace wrn
