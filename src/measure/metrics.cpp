#include "measure/metrics.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/clearance.hpp"
#include "analysis/contents.hpp"
#include "analysis/corridors.hpp"
#include "analysis/counts.hpp"
#include "analysis/gated_walk.hpp"
#include "core/text.hpp"
#include "measure/intended.hpp"
#include "parameters/conditions.hpp"

namespace wrn {
namespace {

template <auto Member>
double stored(Subject& subject) {
    return subject.map().*Member;
}

double rooms(Subject& subject) {
    return static_cast<double>(subject.map().rooms.size());
}

double corridorTiles(Subject& subject) {
    return countTiles(subject.map().tiles.open) - countTiles(subject.map().tiles.floor);
}

double floorPercent(Subject& subject) {
    const Tiles& tiles = subject.map().tiles;
    return 100.0 * countTiles(tiles.open) / tiles.bounds().area();
}

double deadEnds(Subject& subject) {
    return countDeadEnds(subject.walledTiles());
}

/// A map that is known to be connected needs no search.
double regions(Subject& subject) {
    return subject.map().connected ? 1 : static_cast<double>(subject.regions().sizes.size());
}

double unreachableTiles(Subject& subject) {
    const Dungeon& map = subject.map();
    if (map.connected || !map.hasEnds()) return 0;
    const Regions& all = subject.regions();
    return countTiles(map.tiles.open) - all.sizes[regionAt(all, map.start)];
}

/// To four decimals, so that a long run tallies few distinct values.
double openness(Subject& subject) {
    constexpr double kParts = 10'000;
    const BitGrid& open = subject.map().tiles.open;
    return std::round(kParts * countTiles(blockCenters(open)) / std::max(1, countTiles(open))) / kParts;
}

double pathLength(Subject& subject) {
    return subject.map().pathLength == kNoPath ? std::nan("") : subject.map().pathLength;
}

double loops(Subject& subject) {
    return countLoops(subject.walledTiles(), static_cast<int>(regions(subject))) -
           countPillars(subject.map());
}

double breaches(Subject& subject) {
    const Dungeon& map = subject.map();
    if (hasWideDoorways(map)) return static_cast<double>(findUnintendedBreaches(map).size());
    return countBreaches(map.tiles.open, map.rooms);
}

double crossings(Subject& subject) {
    return countTiles(findCrossings(subject.map()));
}

double doors(Subject& subject) {
    return countTiles(subject.map().tiles.doors);
}

double routeLength(Subject& subject) {
    const std::optional<Board>& board = subject.map().board;
    return board ? board->routeLength : 0;
}

double routeShortest(Subject& subject) {
    const std::optional<Board>& board = subject.map().board;
    return board ? shortestRoute(*board) : 0;
}

template <EntityKind Kind>
double entities(Subject& subject) {
    const std::vector<Entity>& all = subject.map().entities;
    return static_cast<double>(
        std::count_if(all.begin(), all.end(), [](const Entity& entity) { return entity.kind == Kind; }));
}

double enemyLevels(Subject& subject) {
    double sum = 0;
    for (const Entity& entity : subject.map().entities) sum += entity.level;
    return sum;
}

double solveLength(Subject& subject) {
    const Dungeon& map = subject.map();
    if (!map.outside) return map.pathLength + map.detours;
    const std::optional<int> steps = gatedWalkLength(map, subject.cancel());
    return steps ? *steps : std::nan("");
}

double explorerSteps(Subject& subject) {
    return subject.exploration().steps();
}

/// To a tenth, so that a long run tallies few distinct values.
template <double Exploration::* Share>
double explorerShare(Subject& subject) {
    return std::round(10 * (subject.exploration().*Share)) / 10;
}

double plannedLoops(Subject& subject) {
    const std::vector<Link>& links = subject.map().links;
    return static_cast<double>(std::count_if(links.begin(), links.end(),
                                             [](const Link& link) { return link.kind == LinkKind::Loop; }));
}

double diagonalGaps(Subject& subject) {
    return countDiagonalGaps(subject.walledTiles());
}

template <int (*Search)(const Dungeon&, Cancel)>
double searched(Subject& subject) {
    return Search(subject.map(), subject.cancel());
}

double emptyDeadEnds(Subject& subject) {
    return countEmptyDeadEnds(subject.map());
}

constexpr Condition kHasAnyRooms{"maps with rooms", [](const Recipe& recipe) {
                                     return when::kHasRooms.holds(recipe) ||
                                            !recipe.design->specialRooms.empty();
                                 }};

}  // namespace

const Exploration& Subject::exploration() {
    if (!exploration_) exploration_ = explore(map_, cancel_);
    return *exploration_;
}

const Regions& Subject::regions() {
    if (!regions_) regions_ = findRegions(map_.tiles.open, cancel_);
    return *regions_;
}

const BitGrid& Subject::walledTiles() {
    if (!map_.outside) return map_.tiles.open;
    if (!walledTiles_) walledTiles_ = walledIn(map_.tiles.open);
    return *walledTiles_;
}

double Metric::resolution() const {
    return std::pow(10., -decimals);
}

std::span<const Metric> metrics() {
    // clang-format off
    static const std::vector<Metric> table{
    {"rooms", "Rooms", "The number of rooms. In an outside map that gives none, a room is a connected group of open blocks of 3 x 3 tiles.", rooms, when::kHasRooms.orOutside()},
    {"corridor_tiles", "Corridor tiles", "Walkable tiles outside the rooms and caves: corridors, tunnels and doors.", corridorTiles},
    {.name = "floor_percent", .label = "Floor %", .help = "Walkable tiles as a share of the whole map.",
     .measure = floorPercent, .decimals = 1},
    {"farthest", "Farthest tile", "Steps from the start to the tile that is the longest walk away. That need not be the goal, so it is never less than the path length.", stored<&Dungeon::farthest>},
    {"dead_ends", "Dead ends", "Walkable tiles with exactly one walkable neighbour.", deadEnds},
    {"connected", "Connected", "1 if every walkable tile can be reached from the start.", stored<&Dungeon::connected>},
    {"path_length", "Path to goal", "Steps on the shortest way from the start to the goal, as if every door were open.", pathLength},
    {"loops", "Loops", "Blocks of wall that can be walked all the way round, whether planned or dug by accident. The pillars of drawn shapes do not count.", loops},
    {"breaches", "Breaches", "Holes two or more tiles wide in the rooms' walls, where a corridor runs along a room instead of entering it. A doorway as wide as the corridors does not count.", breaches, when::kHasRooms},
    {"planned_loops", "Planned loops", "Loops made on purpose: links between rooms beyond those needed to join them all.", plannedLoops, when::kHasRooms},
    {"crossings", "Crossings", "Tiles where two corridors run straight through each other.", crossings, when::kPaired},
    {"doors", "Doors", "Door tiles, locked ones included.", doors},
    {"route_length", "Route length", "Rooms on the board's main route.", routeLength, when::kBoard},
    {"route_shortest", "Shortest route", "Rooms on the shortest way through the doors from start to goal.", routeShortest, when::kBoard},
    {"locks", "Locks", "Locked doors. In a flow, several may share a key.", entities<EntityKind::Lock>},
    {"solve_length", "Solving route", "Steps on the shortest way from the start to the goal that fetches the keys it needs, and leads through no secret door and against no one-way door.", solveLength},
    {"items", "Items", "Items placed.", entities<EntityKind::Item>},
    {"enemies", "Enemies", "Enemies placed.", entities<EntityKind::Enemy>},
    {"enemy_levels", "Enemy levels", "The sum of all enemies' levels.", enemyLevels},
    {.name = "explorer_steps", .label = "Explorer steps", .help = "Steps to the goal for a simulated player who knows only what they have seen.",
     .measure = explorerSteps, .applies = when::kExplorable, .onRequest = true, .cost = {.explores = true}},
    {.name = "explorer_backtrack_percent", .label = "Backtracking %", .help = "Share of the simulated player's steps that go onto a tile already walked on, to a tenth.",
     .measure = explorerShare<&Exploration::backtrackPercent>, .applies = when::kExplorable, .decimals = 1, .onRequest = true, .cost = {.explores = true}},
    {.name = "explorer_seen_percent", .label = "Explored %", .help = "Share of the walkable tiles that the simulated player sees on the way to the goal, to a tenth.",
     .measure = explorerShare<&Exploration::seenPercent>, .applies = when::kExplorable, .decimals = 1, .onRequest = true, .cost = {.explores = true}},
    {"retries", "Retries", "Tries that gave no sound map, and were thrown away before this one.", stored<&Dungeon::retries>, Condition()},
    {.name = "diagonal_gaps", .label = "Diagonal gaps", .help = "Corners where two walkable tiles meet only diagonally, so that a game with diagonal moves has a way through.",
     .measure = diagonalGaps, .onRequest = true},
    {.name = "clearance", .label = "Clearance", .help = "The side of the largest square creature, up to 16 tiles, that gets from the start to the goal. Doors, their necks and drawn shapes do not hold it up.",
     .measure = searched<clearanceOf>, .onRequest = true, .cost = {.perTile = 3}},
    {.name = "key_steps", .label = "Key to lock", .help = "The fewest steps between any key and a lock that it opens, as if every door were open.",
     .measure = searched<fewestKeySteps>, .applies = when::kLocks, .onRequest = true, .cost = {.perTileAndLock = 1}},
    {.name = "unguarded_keys", .label = "Unguarded keys", .help = "Keys with no enemy in their room or, outside rooms, within four steps.",
     .measure = searched<countUnguardedKeys>, .applies = when::kLocks, .onRequest = true, .cost = {.perTileAndLock = 1}},
    {.name = "empty_dead_ends", .label = "Empty dead ends", .help = "Rooms with one opening that hold neither the start, the goal nor anything else.",
     .measure = emptyDeadEnds, .applies = kHasAnyRooms.orOutside(), .onRequest = true, .cost = {.perTile = 1}},
    {.name = "regions", .label = "Regions", .help = "Areas of walkable tiles that no walk joins to each other. Warren's own maps have one.",
     .measure = regions, .onRequest = true, .usualOutside = true},
    {.name = "unreachable_tiles", .label = "Unreachable tiles", .help = "Walkable tiles that no walk from the start reaches, even if every door is open.",
     .measure = unreachableTiles, .onRequest = true, .usualOutside = true},
    {.name = "openness", .label = "Openness", .help = "The share of the walkable tiles whose eight neighbours are all walkable: 0 for a maze, and near 1 for one great hall.",
     .measure = openness, .decimals = 3, .onRequest = true, .usualOutside = true},
    };
    // clang-format on
    return table;
}

const Metric& metricNamed(std::string_view name) {
    return rowNamed(metrics(), "metric", name);
}

std::string doesNotApply(const Metric& metric, Voice voice) {
    const std::string subject = voice == Voice::Names ? cat("the metric ", metric.name) : cat(metric.label);
    const bool listsLabels = voice == Voice::Labels && metric.applies.trait != nullptr;
    return cat(subject, " does not apply to this recipe; it ",
               listsLabels ? "needs one of these generators: " : "is for ", metric.applies.text(voice));
}

std::optional<std::string> whyNot(const Metric& metric, const Recipe& recipe, Voice voice) {
    if (metric.applies.holds(recipe)) return std::nullopt;
    return doesNotApply(metric, voice);
}

void requireApplies(const Metric& metric, const Recipe& recipe) {
    if (const auto reason = whyNot(metric, recipe)) throw BadInput(*reason);
}

std::vector<Measurement> measureAll(const Dungeon& map, Cancel cancel) {
    Subject subject(map, cancel);
    std::vector<Measurement> values;
    for (const Metric& metric : metrics()) {
        if (!metric.isUsual(map.outside.has_value()) || !metric.applies.holds(map)) continue;
        if (const double value = metric.measure(subject); !std::isnan(value))
            values.push_back({&metric, value});
    }
    return values;
}

}  // namespace wrn
