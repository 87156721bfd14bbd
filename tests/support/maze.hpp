#pragma once

#include <vector>

#include "core/dungeon.hpp"

/// What a player can do among keys and doors, found by trying every state that they can be in.
namespace wrn::oracle {

/// Places, and the ways between them. A player who enters a place takes its key.
struct Maze {
    struct Way {
        int to = 0;
        int lock = -1;    ///< The key that it needs.
        int secret = -1;  ///< The number of its secret door, which both directions share.
    };
    struct Place {
        std::vector<Way> ways{};
        int key = -1;
    };

    std::vector<Place> places;
    int start = 0;
    int goal = 0;
};

/// A place for each open tile.
Maze mazeOfTiles(const Dungeon& map);
/// A place for each room. Each key lies in a place beside its room, so that a player can walk past it.
Maze mazeOfRooms(const Flow& flow);

/// The fewest moves to the goal without a secret door, or -1.
int fewestMoves(const Maze& maze);

struct Prospects {
    bool reachesAll = false;  ///< Each place can be reached by a player who finds the secret doors.
    /// Somewhere the goal is out of reach for a player who finds no more secret doors than they have passed.
    bool canGetStuck = false;
};

/// Its work doubles with each key and each secret door.
Prospects prospectsIn(const Maze& maze);

/// Whether a walk leads from the start to the goal in single steps, with each key before its locks, through
/// no secret door and against no one-way door.
bool isLawful(const Dungeon& map, const std::vector<Point>& walk);

}  // namespace wrn::oracle
