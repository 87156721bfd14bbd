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
    const GeneratorInfo& generator = generatorOf(recipe);
    const Recipe settings = grown(recipe);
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
    return generatorOf(recipe).conflict(recipe);
}

Recipe grown(const Recipe& recipe) {
    if (recipe.floor == 1) return recipe;
    Recipe r = recipe;
    const int floorsDown = recipe.floor - 1;
    // Growth stops at the limit, but never lowers a value that was already above it.
    const auto grow = [floorsDown](int& value, int percent, int limit) {
        const long long wanted = value + (1LL * value * percent * floorsDown + 50) / 100;
        value = std::max(value, static_cast<int>(std::min<long long>(wanted, limit)));
    };
    for (int* side : {&r.width, &r.height}) grow(*side, r.mapGrowth, kMaxMapSide);
    for (int* count : {&r.targetRooms, &r.targetRoomsMax}) grow(*count, r.roomCountGrowth, kMaxRooms);
    grow(r.attempts, r.roomCountGrowth, kMaxAttempts);
    grow(r.sideRooms, r.roomCountGrowth, kMaxSideRooms);

    const Point largest = generatorOf(r).largestRoom(r);
    for (int* size : {&r.roomWidthMin, &r.roomWidthMax}) grow(*size, r.roomSizeGrowth, largest.x);
    for (int* size : {&r.roomHeightMin, &r.roomHeightMax}) grow(*size, r.roomSizeGrowth, largest.y);
    for (int* length : {&r.routeLengthMin, &r.routeLengthMax})
        *length = std::min(kMaxRouteLength, *length + r.routeGrowth * floorsDown);
    r.enemies += r.enemyGrowth * floorsDown;
    r.mapGrowth = r.roomCountGrowth = r.roomSizeGrowth = r.routeGrowth = r.enemyGrowth = 0;
    return r;
}

Point mapSize(const Recipe& recipe) {
    return generatorOf(recipe).mapSize(grown(recipe));
}

long long workEstimate(const Recipe& recipe) {
    const Point size = mapSize(recipe);
    const long long tiles = 1LL * size.x * size.y;
    return generatorOf(recipe).cost(grown(recipe), tiles) + (hasContents(recipe) ? tiles : 0);
}

}  // namespace wrn
