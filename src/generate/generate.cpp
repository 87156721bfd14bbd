#include "generate/generate.hpp"

#include "core/text.hpp"
#include "generate/board_route.hpp"
#include "generate/stages.hpp"
#include "parameters/conditions.hpp"

namespace wrn {
namespace {

/// Why one try failed: the parameter to change, and how.
struct Failure {
    const char* parameter;
    const char* advice;
};
using Outcome = std::optional<Failure>;

uint32_t seedOf(const Recipe& recipe, int retries) {
    const uint32_t seed =
        recipe.floor == 1 ? recipe.seed : deriveSeed(recipe.seed, Stream::Floor, recipe.floor);
    return retries == 0 ? seed : deriveSeed(seed, Stream::Retry, retries);
}

/// The cell to start on, if it is not drawn. The exit of the floor above is found by walking the route of
/// each floor down to that one.
std::optional<Point> boardEntrance(const Build& build) {
    std::optional<Point> entrance = cellOf(build.recipe.startCell);
    Recipe above = build.map.recipe;
    for (above.floor = 1; above.startOnExit && above.floor < build.recipe.floor; ++above.floor) {
        std::vector<Point> walk;
        for (int retries = 0; walk.empty() && retries <= kMaxRetries; ++retries)
            walk = walkRoute(
                {grown(above), seedOf(above, retries), build.map, build.work, nullptr, build.cancel},
                entrance);
        if (!walk.empty()) entrance = walk.back();
    }
    return entrance;
}

Outcome connectRooms(const Build& build) {
    shapeRooms(build);
    pairRooms(build);
    if (build.recipe.corridor != Corridor::Routed) {
        addLoopLinks(build);
        digCorridors(build);
        chooseEnds(build);
    } else if (!routeCorridors(build)) {
        return Failure{
            "gap", "a room could not be reached by a clean corridor; raise gap or the smallest room size"};
    }
    hangDoors(build);
    return {};
}

Outcome makeRooms(const Build& build) {
    placeRooms(build);
    if (build.map.rooms.empty()) {
        return Failure{"attempts",
                       "no room fitted; raise attempts, or lower room_width_max and room_height_max"};
    }
    return connectRooms(build);
}

Outcome makeBsp(const Build& build) {
    partitionRooms(build);
    return connectRooms(build);
}

Outcome makeCaves(const Build& build) {
    fillCaves(build);
    smoothCaves(build);
    if (connectCaves(build)) return {};
    return Failure{"cave_wall_percent",
                   "no cave was left; lower cave_wall_percent or cave_min_region, or raise width and height"};
}

Outcome makeBoard(const Build& build) {
    const std::vector<Point> walk = walkRoute(build, boardEntrance(build));
    if (walk.empty()) return Failure{"route_length_max", "no route was found; lower route_length_max"};
    makeBoardOf(build, walk);
    return {};
}

Outcome makeLayout(const Build& build) {
    constexpr std::array kPipelines{makeRooms, makeBsp, makeCaves, makeBoard};  // By Generator.
    const Point size = mapSize(build.recipe);
    build.map.reset(size.x, size.y);
    return kPipelines[static_cast<size_t>(build.recipe.generator)](build);
}

Outcome verify(const Build& build) {
    const Dungeon& map = build.map;
    build.stage("Verify");
    for (int steps = 0; build.trace != nullptr && steps <= map.farthest; ++steps) {
        build.record({Event::Kind::Wave, {}, steps});
    }
    if (map.connected && map.start != map.goal) return {};
    return Failure{"width", "there was no connected floor for a start and a goal; raise width and height"};
}

}  // namespace

std::optional<Problem> generate(const Recipe& recipe, Dungeon& map, Workspace& work, Cancel cancel,
                                Trace* trace) {
    if (auto conflict = findConflict(recipe)) return conflict;
    map.recipe = recipe;
    const Recipe settings = grown(recipe);
    for (map.retries = 0;; ++map.retries) {
        if (trace != nullptr) trace->clear();
        const Build build{settings, seedOf(recipe, map.retries), map, work, trace, cancel};
        Outcome failure = makeLayout(build);
        if (!failure) failure = verify(build);
        if (!failure) {
            furnish(build);
            return std::nullopt;
        }
        if (map.retries == kMaxRetries) {
            return Problem{failure->parameter,
                           cat("no map in ", kMaxRetries + 1, " tries: ", failure->advice)};
        }
    }
}

long long workEstimate(const Recipe& recipe) {
    const Point size = mapSize(recipe);
    const long long tiles = 1LL * size.x * size.y;
    return tiles * ((when::kRouted.holds(recipe) ? 4 : 1) + (when::kFurnished.holds(recipe) ? 1 : 0)) +
           (when::kScattered.holds(recipe) ? 2LL * grown(recipe).attempts : 0);
}

}  // namespace wrn
