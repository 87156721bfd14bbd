#include "measure/enforce_budget.hpp"

#include <algorithm>

#include "parameters/conditions.hpp"

namespace wrn {
namespace {

// A unit is about the work of one tile of the classic generator.
constexpr long long kBudget = 200'000'000;
constexpr long long kMostTries = 10'000;

// For each tile, on top of its own unit.
constexpr int kRoutingCost = 5;
constexpr int kFlowLayoutCost = 15;
constexpr int kExploringCost = 5;
constexpr int kSightTilesPerUnit = 40;  // Of the sight radius squared.
constexpr int kSearchesPerUnit = 8;     // Of searches from a room's centre.
constexpr int kSpecialRoomCost = 3;     // With special rooms or pins, or with stairs to align.
constexpr int kTidyingCost = 3;
constexpr int kWideningCost = 3;  // With wide corridors or thick walls.
constexpr int kSpawnsPerUnit = 2;

// For each loop link.
constexpr long long kDugLoopCost = 400;
constexpr long long kRoutedLoopCost = 3000;

/// With more routed loop links than this between random pairs, many routes are taken to have failed.
constexpr int kManyRandomLoops = 8;
/// The failed routes then count as this many more loop links.
constexpr int kFailedLoops = 200;
/// Up to this many rooms, the farthest pair is paid for as a search from every room.
constexpr size_t kMostSearchedRooms = 64;

/// For each tile, each time that the start and goal are chosen.
int costOfChoosingEnds(const Dungeon& map) {
    const bool fromEveryRoom = when::kPaired.holds(map.settings) &&
                               map.settings.startGoal == StartGoal::FarthestPair &&
                               map.rooms.size() <= kMostSearchedRooms;
    return fromEveryRoom ? static_cast<int>(map.rooms.size()) / kSearchesPerUnit : 0;
}

long long costOfLoops(const Dungeon& map) {
    const Recipe& recipe = map.settings;
    if (!when::kPaired.holds(recipe)) return 0;
    const long long loops = std::count_if(map.links.begin(), map.links.end(),
                                          [](const Link& link) { return link.kind == LinkKind::Loop; });
    if (!when::kRouted.holds(recipe)) return kDugLoopCost * loops;

    const bool fellShort = std::any_of(map.warnings.begin(), map.warnings.end(), [](const Warning& warning) {
        return warning.kind == WarningKind::LoopLinks;
    });
    const bool manyFailed =
        fellShort || (recipe.loopChoice == LoopChoice::Random && loops > kManyRandomLoops);
    // To keep the chokepoints, the start and goal are chosen again for each route.
    const int perRoute = 1 + (recipe.chokepoints > 0 ? costOfChoosingEnds(map) : 0);
    return kRoutedLoopCost * (loops + (manyFailed ? kFailedLoops : 0)) * perRoute;
}

/// For each tile. It is 0 for every recipe of the first release.
int costOfDesign(const Recipe& recipe) {
    const Design& design = *recipe.design;
    const bool placesRooms = !design.specialRooms.empty() || !design.pins.empty() || recipe.alignStairs;
    const int spawns = static_cast<int>(design.spawns.size());
    return (placesRooms ? kSpecialRoomCost : 0) + (recipe.tidy ? kTidyingCost : 0) +
           (isSpacious(recipe) ? kWideningCost : 0) + (spawns + kSpawnsPerUnit - 1) / kSpawnsPerUnit;
}

/// For each tile.
int costOfMeasuring(const Dungeon& map, MetricCost cost) {
    const auto locks = std::count_if(map.entities.begin(), map.entities.end(),
                                     [](const Entity& entity) { return entity.kind == EntityKind::Lock; });
    const int radius = map.settings.sightRadius;
    return cost.perTile + cost.perTileAndLock * static_cast<int>(locks) +
           (cost.explores ? kExploringCost + radius * radius / kSightTilesPerUnit : 0);
}

long long costOfTry(const Dungeon& map, MetricCost measuring) {
    const Recipe& recipe = map.settings;
    int perTile = 1 + costOfChoosingEnds(map) + costOfDesign(recipe) + costOfMeasuring(map, measuring);
    if (when::kRouted.holds(recipe)) perTile += kRoutingCost;
    if (when::kFlow.holds(recipe)) perTile += kFlowLayoutCost;
    const long long attempts = when::kScattered.holds(recipe) ? recipe.attempts : 0;
    const long long layout = 1LL * map.tiles.bounds().area() * perTile + attempts;
    return std::max(kBudget / kMostTries, layout * (1 + map.retries) + costOfLoops(map));
}

}  // namespace

EnforceBudget::EnforceBudget(std::span<const Rule> rules) : left_(kBudget) {
    for (const Rule& rule : rules) {
        const MetricCost cost = rule.metric().cost;
        measuring_.perTile += cost.perTile;
        measuring_.perTileAndLock += cost.perTileAndLock;
        measuring_.explores = measuring_.explores || cost.explores;
    }
}

void EnforceBudget::charge(const Dungeon& map) {
    lastCost_ = costOfTry(map, measuring_);
    left_ -= lastCost_;
}

}  // namespace wrn
