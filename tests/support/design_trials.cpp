#include "analysis/zones.hpp"
#include "core/text.hpp"
#include "generate/generate.hpp"
#include "play/explorer.hpp"
#include "serial/json.hpp"
#include "serial/map_text.hpp"
#include "support/demands.hpp"
#include "support/designs.hpp"
#include "support/maze.hpp"

namespace wrn::test {
namespace {

/// Counts a message by its words alone, without the numbers and places that follow them.
void tally(std::map<std::string, std::pair<int, std::string>>& counts, const std::string& message,
           const std::string& example) {
    std::string words = message.substr(0, message.find(" ["));
    std::erase_if(words, [](char letter) { return letter >= '0' && letter <= '9'; });
    auto& [count, first] = counts[words];
    if (count++ == 0) first = cat(message, '\n', example);
}

/// Whether a refusal says what to change: a parameter, or a room or a shape of the design.
bool namesSubject(const std::string& refusal, const Problem& problem, const Design& design) {
    const auto names = [&](std::string_view name) {
        return !name.empty() && refusal.find(name) != std::string::npos;
    };
    return names(problem.parameter) || names("pin ") ||
           std::any_of(design.specialRooms.begin(), design.specialRooms.end(),
                       [&](const SpecialRoom& room) { return names(room.tag); }) ||
           std::any_of(design.shapes.begin(), design.shapes.end(),
                       [&](const Shape& shape) { return names(shape.name()); });
}

}  // namespace

std::string reportOf(const Dungeon& map) {
    return cat(jsonText(recipeJson(map.recipe)), '\n', mapText(map));
}

std::string faultOfWalks(const Dungeon& map) {
    if (!oracle::isLawful(map, explore(map).trail))
        return "the explorer reaches the goal without a secret door";
    const std::vector<Point> route = solvingRoute(map);
    const bool passesSideLock =
        !oracle::isMadeBy(map.settings, "flow") &&
        std::any_of(map.entities.begin(), map.entities.end(), [&](const Entity& lock) {
            return lock.kind == EntityKind::Lock && lock.lock >= map.routeLocks &&
                   oracle::holds(route, lock.at);
        });
    if (!oracle::isLawful(map, route) || passesSideLock ||
        std::ssize(route) != oracle::stepsToSolve(map, oracle::rowsOf(map)) + 1)
        return "the solving route is the shortest, and needs no secret door and no key of a dead end";
    return "";
}

DesignTrials tryRandomDesigns(uint32_t seed, int count, const Overrides& fixed) {
    DesignTrials result;
    Random random(seed);
    Dungeon map;  // Reused, so that leftovers would show.
    Workspace work;
    for (int trial = 0; trial < count; ++trial) {
        const Recipe recipe = randomDesign(random, fixed);
        if (const auto problem = generate(recipe, map, work)) {
            const std::string refusal = describe(*problem, Voice::Names);
            const std::string json = jsonText(recipeJson(recipe));
            tally(result.refusals, refusal, json);
            if (!namesSubject(refusal, *problem, *oracle::askedOnFloor(recipe).design))
                tally(result.faults, cat("a refusal names its subject [", refusal, ']'), json);
            continue;
        }
        ++result.made;
        result.whole +=
            int{std::none_of(map.warnings.begin(), map.warnings.end(), [](const Warning& warning) {
                return warning.kind == WarningKind::MissingRoom;
            })};
        std::string fault = oracle::brokenRule(map);
        if (fault.empty() && trial % 4 == 0) fault = faultOfWalks(map);
        if (fault.empty() && trial % 8 == 0 && map != mapOf(map.recipe))
            fault = "a map's recipe makes it again";
        if (!fault.empty()) tally(result.faults, fault, reportOf(map));
    }
    return result;
}

}  // namespace wrn::test
