#pragma once

#include <optional>

#include "support/oracle.hpp"

/// What the oracle reads from rows of tiles about rooms, shapes, sight and wide creatures.
namespace wrn::oracle {

/// One character for each tile, as the bytes that it takes. By y, then x.
using Symbols = std::vector<std::vector<std::string>>;

/// A drawing's rows, mirrored and turned, with `#` for every wall.
Symbols turned(const Drawing& drawing, int orientation);
/// The same for a drawn room of the map.
Symbols symbolsOf(const Dungeon& map, const Room& room);
/// The things that the marks of the map's drawn rooms ask for. A level of 0 leaves it open.
std::vector<Entity> marksOf(const Dungeon& map);
/// Whether all of `area` lies in the rectangle of one drawn room.
bool isInDrawnRoom(const Dungeon& map, Rect area);

/// The room whose rectangle holds the tile, or null.
const Room* roomHolding(const Dungeon& map, Point tile);
/// What the design says that the room is for, whatever the room itself says.
RoomRole roleAskedOf(const Dungeon& map, const Room& room);

/// A run of open tiles just outside a room, each with an open tile of the room beside it.
struct Opening {
    Point outward;
    std::vector<Point> outside;
};
std::vector<Opening> openingsIn(const Rows& rows, Rect room);
/// It has one opening, and holds neither end.
bool endsBlind(const Dungeon& map, const Rows& rows, Rect room);

Rows walledUp(Rows rows, Rect area);
/// -1 if there is no way.
int stepsBetween(const Rows& rows, Point from, Point to);
/// The groups of tiles with one of these symbols that hang together.
std::vector<std::vector<Point>> regionsOf(Rows rows, std::string_view symbols);

/// The tiles of the room that holds `tile`, or outside rooms those within four steps of it.
std::vector<Point> surroundingsOf(const Dungeon& map, const Rows& rows, Point tile);

/// Whether the recipe's sight shows the tile from the start, with doors open. A line that grazes a wall is
/// taken to be blocked.
bool isSeenFromStart(const Dungeon& map, const Rows& rows, Point tile);

/// Marks with `o` each tile that a square creature can come to cover from the start. It may squeeze along
/// doors, necks and the floor of drawn rooms.
Rows reachOfSquare(const Dungeon& map, const Rows& rows, int side);

}  // namespace wrn::oracle
