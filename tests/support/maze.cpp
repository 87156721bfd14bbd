#include "support/maze.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace wrn::oracle {
namespace {

struct Player {
    int place = 0;
    unsigned keys = 0;
    unsigned secrets = 0;  ///< Those that they have passed.
};

/// Numbers the states of a player in the order in which they are first seen.
class PlayerStates {
public:
    int numberOf(Player player) {
        const uint64_t packed = (uint64_t{player.secrets} << kFlowKeys | player.keys) << 32 | player.place;
        const auto [entry, added] = numbers_.emplace(packed, count());
        if (added) players_.push_back(player);
        return entry->second;
    }
    int count() const { return static_cast<int>(players_.size()); }
    Player operator[](int number) const { return players_[number]; }

private:
    std::unordered_map<uint64_t, int> numbers_;
    std::vector<Player> players_;
};

Player entering(const Maze& maze, Player player, Maze::Way way) {
    player.place = way.to;
    if (maze.places[way.to].key >= 0) player.keys |= 1U << maze.places[way.to].key;
    if (way.secret >= 0) player.secrets |= 1U << way.secret;
    return player;
}

bool lacksKey(Player player, Maze::Way way) {
    return way.lock >= 0 && (player.keys >> way.lock & 1U) == 0;
}

Grid<const Entity*> entitiesByTile(const Dungeon& map) {
    Grid<const Entity*> things(map.tiles.width(), map.tiles.height());
    for (const Entity& entity : map.entities) things[entity.at] = &entity;
    return things;
}

bool isOfKind(const Entity* thing, EntityKind kind) {
    return thing != nullptr && thing->kind == kind;
}

bool turnsBack(const Entity* thing, Point step) {
    return isOfKind(thing, EntityKind::OneWay) && kSteps.at(thing->side) != step;
}

}  // namespace

Maze mazeOfTiles(const Dungeon& map) {
    Maze maze;
    const Grid<const Entity*> things = entitiesByTile(map);
    Grid<Maze::Way> wayOnto(map.tiles.width(), map.tiles.height());
    int secrets = 0;
    map.tiles.open.forEach([&](Point tile) {
        const Entity* thing = things[tile];
        wayOnto[tile] = {static_cast<int>(maze.places.size()),
                         isOfKind(thing, EntityKind::Lock) ? thing->lock : -1,
                         isOfKind(thing, EntityKind::Secret) ? secrets++ : -1};
        maze.places.push_back({.key = isOfKind(thing, EntityKind::Key) ? thing->lock : -1});
    });
    map.tiles.open.forEach([&](Point tile) {
        for (const Point step : kSteps) {
            const Point next = tile + step;
            if (map.tiles.walkable(next) && !turnsBack(things[tile], step) && !turnsBack(things[next], step))
                maze.places[wayOnto[tile].to].ways.push_back(wayOnto[next]);
        }
    });
    maze.start = wayOnto[map.start].to;
    maze.goal = wayOnto[map.goal].to;
    return maze;
}

Maze mazeOfRooms(const Flow& flow) {
    Maze maze{std::vector<Maze::Place>(flow.rooms.size()), flow.start, flow.goal};
    for (int room = 0; room < std::ssize(flow.rooms); ++room) {
        if (flow.rooms[room].key < 0) continue;
        maze.places[room].ways.push_back({static_cast<int>(maze.places.size())});
        maze.places.push_back({{{room}}, flow.rooms[room].key});
    }
    int secrets = 0;
    for (const FlowLink& link : flow.links) {
        const int lock = link.gate == Gate::Lock ? link.key : -1;
        const int secret = link.gate == Gate::Secret ? secrets++ : -1;
        maze.places[link.from].ways.push_back({link.to, lock, secret});
        if (link.gate != Gate::OneWay) maze.places[link.to].ways.push_back({link.from, lock, secret});
    }
    return maze;
}

int fewestMoves(const Maze& maze) {
    PlayerStates states;
    states.numberOf(entering(maze, {}, {maze.start}));
    std::vector<int> moves{0};
    for (int state = 0; state < states.count(); ++state) {
        const Player player = states[state];
        if (player.place == maze.goal) return moves[state];
        for (const Maze::Way way : maze.places[player.place].ways) {
            if (way.secret >= 0 || lacksKey(player, way)) continue;
            if (states.numberOf(entering(maze, player, way)) == std::ssize(moves))
                moves.push_back(moves[state] + 1);
        }
    }
    return -1;
}

Prospects prospectsIn(const Maze& maze) {
    PlayerStates states;
    states.numberOf(entering(maze, {}, {maze.start}));
    std::vector<bool> visited(maze.places.size());
    std::vector<std::vector<int>> comesFrom(1);  // By moves that find no new secret door.
    std::deque<int> hopeful;
    for (int state = 0; state < states.count(); ++state) {
        const Player player = states[state];
        visited[player.place] = true;
        if (player.place == maze.goal) hopeful.push_back(state);
        for (const Maze::Way way : maze.places[player.place].ways) {
            if (lacksKey(player, way)) continue;
            const int next = states.numberOf(entering(maze, player, way));
            comesFrom.resize(states.count());
            if (states[next].secrets == player.secrets) comesFrom[next].push_back(state);
        }
    }
    std::vector<bool> canFinish(states.count());
    for (; !hopeful.empty(); hopeful.pop_front()) {
        const int state = hopeful.front();
        if (canFinish[state]) continue;
        canFinish[state] = true;
        hopeful.insert(hopeful.end(), comesFrom[state].begin(), comesFrom[state].end());
    }
    return {.reachesAll = std::count(visited.begin(), visited.end(), false) == 0,
            .canGetStuck = std::count(canFinish.begin(), canFinish.end(), false) > 0};
}

bool isLawful(const Dungeon& map, const std::vector<Point>& walk) {
    if (walk.empty() || walk.front() != map.start || walk.back() != map.goal) return false;
    const Grid<const Entity*> things = entitiesByTile(map);
    std::array<bool, kFlowKeys> held{};
    for (size_t i = 1; i < walk.size(); ++i) {
        if (manhattan(walk[i - 1], walk[i]) != 1 || !map.tiles.walkable(walk[i])) return false;
        const Point step = walk[i] - walk[i - 1];
        const Entity* thing = things[walk[i]];
        if (turnsBack(things[walk[i - 1]], step) || turnsBack(thing, step)) return false;
        if (isOfKind(thing, EntityKind::Secret)) return false;
        if (isOfKind(thing, EntityKind::Lock) && !held.at(thing->lock)) return false;
        if (isOfKind(thing, EntityKind::Key)) held.at(thing->lock) = true;
    }
    return true;
}

}  // namespace wrn::oracle
