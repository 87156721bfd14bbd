#include <set>

#include "core/text.hpp"
#include "generate/generate.hpp"
#include "support/catch.hpp"
#include "support/designs.hpp"
#include "support/oracle.hpp"

namespace wrn::test {
namespace {

Recipe unbandedDesign(Random& random, const Overrides& fixed = {}) {
    return edited(randomDesign(random, fixed), [](Design& design) { design.bands.clear(); });
}

std::vector<Entity> thingsNamed(const Dungeon& map, std::string_view name) {
    std::vector<Entity> things = map.entities;
    std::erase_if(things, [&](const Entity& thing) { return thing.name != name; });
    return things;
}

/// Whether two maps have the same tiles, rooms and things, whatever their recipes say.
bool lookAlike(const Dungeon& a, const Dungeon& b) {
    return std::tie(a.tiles, a.rooms, a.links, a.start, a.goal, a.entities, a.warnings) ==
           std::tie(b.tiles, b.rooms, b.links, b.start, b.goal, b.entities, b.warnings);
}

}  // namespace

TEST_CASE("contents_seed keeps the layout and rerolls what stands on it", "[generate]") {
    Random random(22);
    int compared = 0;
    int changed = 0;
    for (int trial = 0; trial < trials(500); ++trial) {
        Recipe recipe = unbandedDesign(random, Overrides("items=3"));
        const std::optional<Dungeon> map = firstTry(recipe);
        if (!map) continue;
        ++recipe.contentsSeed;
        const Dungeon other = mapOf(recipe);
        if (std::tie(map->tiles, map->rooms, map->links, map->start, map->goal) !=
            std::tie(other.tiles, other.rooms, other.links, other.start, other.goal))
            FAIL(reportOf(*map) << reportOf(other));
        ++compared;
        changed += int{other.entities != map->entities};
    }
    CHECK(compared > trials(400));
    CHECK(changed > compared * 0.95);
}

TEST_CASE("contents_seed moves keys, items, enemies and spawns, and no mark or lock", "[generate]") {
    Recipe recipe = cryptDesign();
    const Dungeon first = mapOf(recipe);
    std::set<std::string> moved;
    for (recipe.contentsSeed = 1; recipe.contentsSeed < 20; ++recipe.contentsSeed) {
        for (const Entity& thing : mapOf(recipe).entities) {
            if (std::find(first.entities.begin(), first.entities.end(), thing) == first.entities.end())
                moved.insert(thing.name.empty() ? cat(nameOf(thing.kind)) : thing.name);
        }
    }
    CHECK(moved == std::set<std::string>{"coin", "enemy", "ghoul", "item", "key"});
}

TEST_CASE("adding a spawn moves no other unless both want a tile", "[generate]") {
    Random random(23);
    int compared = 0;
    int undisturbed = 0;
    for (int trial = 0; trial < trials(600); ++trial) {
        const Recipe recipe = unbandedDesign(random);
        const std::optional<Dungeon> map = firstTry(recipe);
        if (!map || recipe.design->spawns.empty()) continue;
        const Spawn newcomer{EntityKind::Prop, "newcomer"};
        Dungeon last = mapOf(edited(recipe, [&](Design& design) { design.spawns.push_back(newcomer); }));
        std::erase_if(last.entities, [&](const Entity& thing) { return thing.name == newcomer.name; });
        if (last.tiles != map->tiles || last.entities != map->entities)
            FAIL(reportOf(*map) << reportOf(last));

        // The first in the list chooses first. It can take another's tile, or make one beside it a
        // bottleneck.
        const Dungeon first = mapOf(
            edited(recipe, [&](Design& design) { design.spawns.insert(design.spawns.begin(), newcomer); }));
        std::vector<Entity> others = first.entities;
        std::erase_if(others, [&](const Entity& thing) { return thing.name == newcomer.name; });
        ++compared;
        undisturbed += int{others == map->entities};
        if (others == map->entities) continue;
        const Point taken = thingsNamed(first, newcomer.name).at(0).at;
        const auto isNear = [&](const Entity& thing) { return Rect::of(taken).grown(1).contains(thing.at); };
        if (std::none_of(map->entities.begin(), map->entities.end(), isNear) &&
            std::none_of(others.begin(), others.end(), isNear))
            FAIL(reportOf(*map) << reportOf(first));
    }
    CHECK(compared > trials(350));
    CHECK(undisturbed > compared * 0.85);
}

TEST_CASE("a parameter or a list that does not apply to a design has no effect", "[generate]") {
    Random random(24);
    int compared = 0;
    for (int trial = 0; trial < trials(800); ++trial) {
        const Recipe recipe = unbandedDesign(random);
        const std::optional<Dungeon> map = firstTry(recipe);
        if (!map) continue;
        const Recipe donor = randomDesign(random);
        Recipe changed = edited(recipe, [&](Design& design) {
            const std::string_view generator = generatorOf(recipe).name;
            if (generator != "rooms") design.pins.clear();
            if (generator == "board") design.specialRooms.clear();
            if (recipe.drawnPercent == 0 || !parameterNamed("drawn_percent").applies.holds(recipe))
                design.drawnShapes.clear();
            design.shapes.push_back(randomShape(random, "unused", 9));
            design.spawns.push_back({.name = "deeper", .floors = Interval{50, 60}});
            design.bands.push_back({.name = "far below", .from = 50, .spawns = std::vector<Spawn>()});
        });
        for (const Parameter& parameter : parameters()) {
            if (!parameter.applies.holds(recipe)) parameter.field.set(changed, parameter.get(donor));
        }
        const Dungeon other = mapOf(changed);
        if (!lookAlike(*map, other)) FAIL(reportOf(*map) << reportOf(other));
        ++compared;
    }
    CHECK(compared > trials(640));
}

}  // namespace wrn::test
