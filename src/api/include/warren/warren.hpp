// Warren's C++ interface: the maps of a recipe, the same as in the window and on every platform.
// It needs C++17, starts no threads and opens no files. Any number of threads may share a const object.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace warren {

/// A recipe, name or value that cannot be used. `what()` names the cause and the cure.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The recipe is sound, but this seed gave no map, or none that meets the rules.
struct NoMap : Error {
    using Error::Error;
};

class Map;

/// The seed that `--seed-text` and the window make of some words: the 32-bit FNV-1a hash of their UTF-8
/// bytes.
std::uint32_t seedOfText(std::string_view text);

/// Parameters, a design and rules. Parameters go by the names that `warren-cli params` lists. A call that
/// throws Error leaves the recipe as it was.
class Recipe {
public:
    /// The defaults.
    Recipe();
    // Moving copies, so there is no empty state.
    Recipe(const Recipe&) = default;
    Recipe& operator=(const Recipe&) = default;

    static Recipe preset(std::string_view name);
    /// From the text of a recipe file, or of a map's JSON. The window's view, panes and stars are passed
    /// over.
    static Recipe fromJson(std::string_view json);

    /// The value counts on every floor, whatever a band said before.
    Recipe& set(std::string_view parameter, std::string_view value);
    Recipe& set(std::string_view parameter, long long value);
    /// Parameters are whole numbers: 25% is 25. A fraction would be cut off without a word.
    template <class Real, std::enable_if_t<std::is_floating_point_v<Real>, int> = 0>
    Recipe& set(std::string_view parameter, Real value) = delete;
    /// Such as "rooms >= 15", for every floor. Only `generateEnforced` looks at rules.
    Recipe& addRule(std::string_view rule);

    /// The value in the band of the recipe's floor, as `set` takes it.
    std::string get(std::string_view parameter) const;
    std::string json() const;

    /// Both throw Error if the parameters conflict, and NoMap.
    Map generate() const;
    /// Rerolls from derived seeds, a bounded number of times, until the map meets the rules.
    Map generateEnforced() const;

private:
    friend class Map;
    struct Data;
    explicit Recipe(Data data);
    std::shared_ptr<const Data> data_;
};

/// x grows to the right and y downward, from 0.
struct Point {
    int x, y;
};

/// Later releases may add values to the enumerations, which only new parameters will produce.
enum class Tile : std::uint8_t { Wall, Floor, Corridor, Door };
enum class LinkKind : std::uint8_t { Tree, Loop };
enum class EntityKind : std::uint8_t { Enemy, Item, Key, Lock, Exit, Prop, Secret, OneWay };
enum class CellKind : std::uint8_t { Start, Main, Side, Goal };
enum class Direction : std::uint8_t { Right, Down, Left, Up };

/// The rectangle of a room's floor. Its centre is always floor: in a drawn room, the unmarked floor tile
/// nearest the middle.
struct Room {
    int x, y, width, height;
    Point center;
};

/// A gap in the wall round a room.
struct Opening {
    Point at;  ///< The first tile outside the room, at the left or top end of the gap.
    Direction side;
    int width;
};

/// `from` and `to` are indexes of `Map::rooms()`.
struct Link {
    int from, to;
    LinkKind kind;
};

struct Entity {
    EntityKind kind;
    Point at;
    int level;  ///< Of an enemy; else 0.
    int lock;   ///< Shared by a key and its locks: from 0 at the start, or 0 for a flow's key a. Else -1.
};

struct BoardRoom {
    Point cell;
    CellKind kind;
    bool right, down, left, up;  ///< The sides with a door. The goal's include the one to the exit.
};

struct Board {
    std::vector<BoardRoom> rooms;  ///< As `Map::rooms()`: the route in order, then the side rooms.
    int routeLength;
    Point exit;  ///< A cell.
};

/// The map has only `got` of the `asked` that `parameter` calls for.
struct Warning {
    std::string code, parameter;
    int asked, got;
    std::string message;
};

/// A finished map. It never changes, and copies are cheap.
class Map {
public:
    Map(const Map&) = default;
    Map& operator=(const Map&) = default;

    int width() const;
    int height() const;
    /// Wall outside the map.
    Tile tile(int x, int y) const;
    Point start() const;
    Point goal() const;

    /// All tiles in one buffer. Here and in the other buffers, x, y is at index `y * width() + x`.
    std::vector<Tile> tiles() const;
    /// The generator in force on this floor, and the name of the floor's band if it lies in one.
    std::string generator() const;
    std::optional<std::string> band() const;

    std::vector<Room> rooms() const;
    std::vector<Link> links() const;
    std::vector<Entity> entities() const;
    std::vector<Warning> warnings() const;
    /// Other generators give one without rooms, whose exit is (-1, -1).
    Board board() const;

    // These take an index of `rooms()`, `entities()` or `warnings()`, and throw Error for one that is not
    // there. A text is empty where the design gives none.
    std::string roomTag(std::size_t room) const;
    /// The id of its room in the flow, which the rooms of a chain share.
    std::string roomId(std::size_t room) const;
    /// The name of its drawn shape.
    std::string roomShape(std::size_t room) const;
    std::vector<Opening> roomOpenings(std::size_t room) const;
    std::string entityName(std::size_t entity) const;
    /// The index of the room whose floor it stands on, or -1.
    int entityRoom(std::size_t entity) const;
    /// The direction in which a one-way door is passed. Other entities have none.
    std::optional<Direction> entitySide(std::size_t entity) const;
    /// The tag or name of the special room or spawn that the warning is about.
    std::string warningSubject(std::size_t warning) const;

    // These are worked out on each call, so keep the result.
    /// For each tile, the index of the room whose floor it is, or -1.
    std::vector<int> roomsByTile() const;
    /// For each tile: 0 before any lock, n + 1 on and behind lock n, and -1 for wall.
    std::vector<int> zonesByTile() const;
    /// For each tile, the steps from x, y as if every door were open, and -1 for wall. Throws Error if x, y
    /// is wall.
    std::vector<int> distancesFrom(int x, int y) const;
    /// A shortest walk from the start to the goal as if every door were open, with both ends.
    std::vector<Point> path() const;
    /// The same by way of every key that the goal needs, through no secret door and against no one-way door.
    std::vector<Point> solvingRoute() const;

    /// Measured on each call. Nothing if it does not apply to this map; throws Error for an unknown name.
    std::optional<double> metric(std::string_view name) const;
    /// Makes this very map again: after enforcing, it has the seed that worked.
    Recipe recipe() const;

    /// As `warren-cli generate` prints them.
    std::string text() const;
    std::string json() const;

private:
    friend class Recipe;
    struct Data;
    explicit Map(std::shared_ptr<const Data> data);
    std::shared_ptr<const Data> data_;
};

}  // namespace warren
