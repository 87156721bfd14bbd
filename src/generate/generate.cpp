#include "generate/generate.hpp"

#include "generate/design_conflicts.hpp"
#include "generate/drawn_rooms.hpp"
#include "generate/fixtures.hpp"
#include "generate/stages.hpp"
#include "generate/stairs.hpp"

namespace wrn {
namespace {

std::optional<Problem> verify(const Build& build) {
    const Dungeon& map = build.map;
    build.stage("Verify");
    for (int steps = 0; build.trace != nullptr && steps <= map.farthest; ++steps) {
        build.record({Event::Kind::Wave, {}, steps});
    }
    if (map.connected && map.start != map.goal) return std::nullopt;
    return Problem{ProblemKind::NoStartAndGoal, "width"};
}

/// Wide corridors and a design may need more space than the recipe leaves. So each retry widens the gap,
/// until a corridor can run between any two rooms, and the later ones draw fewer rooms.
std::optional<Recipe> loosened(const Recipe& settings, int retries) {
    if (retries == 0 || settings.corridor != Corridor::Routed || !generatorOf(settings).traits.paired ||
        !(isSpacious(settings) || hasFixtures(settings) || hasDrawnRooms(settings)))
        return std::nullopt;
    Recipe looser = settings;
    looser.gap = std::max(settings.gap, std::min(settings.gap + retries, laneWidth(settings)));
    looser.drawnPercent = std::min(settings.drawnPercent, 100 * 2 * (kMaxRetries - retries) / kMaxRetries);
    return looser;
}

std::optional<Problem> conflictOnFloor(const Recipe& recipe) {
    const Recipe laid = inBand(recipe);
    std::optional<Problem> problem = generatorOf(laid).conflict(laid);
    if (!problem && (!laid.design.empty() || isSpacious(laid) || laid.alignStairs))
        problem = designConflict(resolved(laid));
    if (!problem) return problem;
    if (const Band* band = bandOf(recipe)) {
        problem->bandFrom = band->from;
        problem->band = band->name;
    }
    return problem;
}

}  // namespace

std::optional<Problem> generate(const Recipe& recipe, Dungeon& map, Workspace& work, Cancel cancel,
                                Trace* trace) {
    if (auto conflict = conflictOnFloor(recipe)) return conflict;
    map.settings = resolved(recipe);
    map.settings.stairs = stairsOf(recipe);
    const FloorRecipe& settings = map.settings;
    const GeneratorInfo& generator = generatorOf(settings);
    const Point size = generator.mapSize(settings);
    map.recipe = recipe;
    map.recipe.stairs = settings.stairs;
    for (map.retries = 0;; ++map.retries) {
        if (trace != nullptr) trace->clear();
        map.reset(size.x, size.y);
        const std::optional<Recipe> looser = loosened(settings, map.retries);
        const Build build{
            looser ? *looser : settings, seedOfTry(recipe, map.retries), map, work, trace, cancel};
        std::optional<Problem> problem = generator.pipeline(build);
        if (!problem) problem = verify(build);
        if (!problem) {
            warnOfUnalignedStairs(build);
            furnish(build);
            return std::nullopt;
        }
        if (map.retries == kMaxRetries) {
            problem->tries = kMaxRetries + 1;
            blameCrowdingRoom(settings, *problem);
            return problem;
        }
    }
}

std::optional<Problem> findConflict(const Recipe& recipe) {
    std::optional<Problem> problem = conflictOnFloor(recipe);
    if (problem || recipe.design.empty()) return problem;
    // Maps only grow, so what fits the first floor of a band fits them all.
    Recipe first = recipe;
    first.stairs = {};
    first.floor = 1;
    problem = conflictOnFloor(first);
    for (const Band& band : recipe.design->bands) {
        first.floor = band.from;
        if (!problem) problem = conflictOnFloor(first);
    }
    return problem;
}

bool hasContents(const Recipe& recipe) {
    return recipe.locks + recipe.items + recipe.enemies + recipe.enemyGrowth > 0 || !recipe.design.empty();
}

bool asksForLocks(const Recipe& recipe) {
    const auto anyLocked = [](const auto& rooms) {
        return std::any_of(rooms.begin(), rooms.end(),
                           [](const auto& room) { return room.role.door == DoorKind::Locked; });
    };
    if (generatorOf(recipe).traits.flow) {
        const std::vector<FlowRoom>& rooms = recipe.design->flow.rooms;
        return std::any_of(rooms.begin(), rooms.end(), [](const FlowRoom& room) { return room.key >= 0; });
    }
    return recipe.locks > 0 || anyLocked(recipe.design->specialRooms) || anyLocked(recipe.design->pins);
}

bool asksForEnemies(const Recipe& recipe) {
    const auto anyEnemy = [](const auto& things) {
        return std::any_of(things.begin(), things.end(),
                           [](const auto& thing) { return thing.kind == EntityKind::Enemy; });
    };
    const std::vector<Shape>& shapes = recipe.design->shapes;
    return recipe.enemies + recipe.enemyGrowth > 0 || anyEnemy(recipe.design->spawns) ||
           std::any_of(shapes.begin(), shapes.end(),
                       [&](const Shape& shape) { return anyEnemy(shape.drawing().marks); });
}

Point mapSize(const Recipe& recipe) {
    const FloorRecipe settings = resolved(recipe);
    return generatorOf(settings).mapSize(settings);
}

long long workEstimate(const Recipe& recipe) {
    const Point size = mapSize(recipe);
    const long long tiles = 1LL * size.x * size.y;
    const FloorRecipe settings = resolved(recipe);
    return generatorOf(settings).cost(settings, tiles) + (hasContents(settings) ? tiles : 0);
}

}  // namespace wrn
