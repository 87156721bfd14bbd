#include "generate/generate.hpp"

#include "generate/stages.hpp"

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

}  // namespace

std::optional<Problem> generate(const Recipe& recipe, Dungeon& map, Workspace& work, Cancel cancel,
                                Trace* trace) {
    if (auto conflict = findConflict(recipe)) return conflict;
    map.settings = resolved(recipe);
    const FloorRecipe& settings = map.settings;
    const GeneratorInfo& generator = generatorOf(settings);
    const Point size = generator.mapSize(settings);
    map.recipe = recipe;
    for (map.retries = 0;; ++map.retries) {
        if (trace != nullptr) trace->clear();
        map.reset(size.x, size.y);
        const Build build{settings, seedOfTry(recipe, map.retries), map, work, trace, cancel};
        std::optional<Problem> problem = generator.pipeline(build);
        if (!problem) problem = verify(build);
        if (!problem) {
            furnish(build);
            return std::nullopt;
        }
        if (map.retries == kMaxRetries) {
            problem->tries = kMaxRetries + 1;
            return problem;
        }
    }
}

std::optional<Problem> findConflict(const Recipe& recipe) {
    const Recipe laid = inBand(recipe);
    return generatorOf(laid).conflict(laid);
}

bool hasContents(const Recipe& recipe) {
    return recipe.locks + recipe.items + recipe.enemies + recipe.enemyGrowth > 0 || !recipe.design.empty();
}

bool asksForLocks(const Recipe& recipe) {
    const auto anyLocked = [](const auto& rooms) {
        return std::any_of(rooms.begin(), rooms.end(), [](const auto& room) { return room.role.door == DoorKind::Locked; });
    };
    return recipe.locks > 0 || anyLocked(recipe.design->specialRooms) || anyLocked(recipe.design->pins);
}

bool asksForEnemies(const Recipe& recipe) {
    const auto anyEnemy = [](const auto& things) {
        return std::any_of(things.begin(), things.end(), [](const auto& thing) { return thing.kind == EntityKind::Enemy; });
    };
    const std::vector<Shape>& shapes = recipe.design->shapes;
    return recipe.enemies + recipe.enemyGrowth > 0 || anyEnemy(recipe.design->spawns) ||
           std::any_of(shapes.begin(), shapes.end(), [&](const Shape& shape) { return anyEnemy(shape.drawing().marks); });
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
