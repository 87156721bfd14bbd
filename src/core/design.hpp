#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/flow.hpp"
#include "core/shape.hpp"

/// The part of a recipe that is not parameters: shapes, special rooms, pins, spawns, bands and the flow.
namespace wrn {

struct Recipe;

inline constexpr size_t kMaxShapes = 256;
inline constexpr size_t kMaxSpecialRooms = 64;   ///< Entries of the list.
inline constexpr int kMaxSpecialRoomCount = 64;  ///< Of one entry.
inline constexpr size_t kMaxPins = 256;
inline constexpr size_t kMaxSpawns = 256;
inline constexpr int kMaxSpawnCount = 1000;  ///< For each spot.
inline constexpr size_t kMaxBands = 100;
inline constexpr int kMaxEnemyLevel = 10'000;  ///< Of a mark or a spawn.
inline constexpr size_t kMaxNameBytes = 100;   ///< Of a tag, and of the name of a shape, a thing or a band.

enum class RoomPlace : uint8_t { Anywhere, Start, Goal, BeforeGoal, DeadEnd };
enum class DoorKind : uint8_t { Plain, Locked, Secret };
enum class SpawnPlace : uint8_t { Anywhere, EachRoom, DeadEndRooms, Keys, Goal, Tag };

// As files spell them, in the order of their enums.
inline constexpr std::array<std::string_view, 5> kRoomPlaceNames{"anywhere", "start", "goal", "before_goal",
                                                                 "dead_end"};
inline constexpr std::array<std::string_view, 3> kDoorKindNames{"plain", "locked", "secret"};
inline constexpr std::array<std::string_view, 6> kSpawnPlaceNames{"anywhere", "each_room", "dead_end_rooms",
                                                                  "keys",     "goal",      "tag"};

/// What a room is for.
struct RoomRole {
    RoomPlace place = RoomPlace::Anywhere;
    DoorKind door = DoorKind::Plain;  ///< Only a dead end can have another.
    /// Without it, the room holds only its marks and the spawns that name its tag.
    bool randomContents = true;

    bool operator==(const RoomRole&) const = default;
};

/// Rooms that every map must have, wherever its seed puts them.
struct SpecialRoom {
    std::string tag;
    RoomRole role{};
    Interval count{};
    std::vector<std::string> shapes{};  ///< The names to draw from. With none, it is a rectangle.
    std::optional<Interval> width{};    ///< Of the rectangle, if not that of ordinary rooms.
    std::optional<Interval> height{};

    bool operator==(const SpecialRoom&) const = default;
};

/// A room, or solid rock, at the same place for every seed.
struct Pin {
    Rect area;  ///< With a shape, only its corner counts: see `Design::boundsOf`.
    bool rock = false;
    std::string tag{};
    RoomRole role{};      ///< See `Design::roleOf`.
    std::string shape{};  ///< A name, or empty for a rectangle.
    int orientation = 0;

    bool operator==(const Pin&) const = default;
};

struct Spawn {
    EntityKind kind = EntityKind::Enemy;
    std::string name{};
    Interval count{};  ///< For each spot that `place` names.
    SpawnPlace place = SpawnPlace::Anywhere;
    std::string tag{};  ///< With `SpawnPlace::Tag`.
    std::optional<Interval> floors{};
    int level = 0;  ///< Of an enemy, or 0 for the level that its floor and its place give.

    bool operator==(const Spawn&) const = default;
};

/// A band's value for one parameter. `parameters/bands.hpp` makes these.
struct BandSetting {
    std::string_view parameter;
    long long value = 0;
    void (*apply)(Recipe&, long long) = nullptr;

    bool operator==(const BandSetting& other) const {
        return parameter == other.parameter && value == other.value;
    }
};

/// What lies over the base recipe from floor `from` until the next band.
struct Band {
    std::string name;
    int from = 1;

    std::string_view preset{};             ///< A name, or empty.
    const Recipe* presetRecipe = nullptr;  ///< Of that preset. The table of presets owns it.
    std::vector<BandSetting> settings{};   ///< In the order of the parameter table.

    std::vector<Shape> shapes{};  ///< These are merged with the base's by name.
    // Each of these that is there replaces the base's, even if it is empty.
    std::optional<std::vector<std::string>> drawnShapes{};
    std::optional<std::vector<SpecialRoom>> specialRooms{};
    std::optional<std::vector<Pin>> pins{};
    std::optional<std::vector<Spawn>> spawns{};
    std::optional<std::vector<std::string>> rules{};  ///< As `Rule::text` writes them.
    std::optional<Flow> flow{};

    bool operator==(const Band&) const = default;
};

struct Design {
    std::vector<Shape> shapes{};
    std::vector<std::string> drawnShapes{};  ///< The names of those that ordinary rooms may take.
    std::vector<SpecialRoom> specialRooms{};
    std::vector<Pin> pins{};
    std::vector<Spawn> spawns{};
    std::vector<Band> bands{};  ///< By rising `from`, no two the same.
    Flow flow{};

    const Flow& flowInForce() const { return flow.empty() ? defaultFlow() : flow; }
    /// The index of the shape with exactly this name, or -1.
    int findShape(std::string_view name) const;
    /// Adds a shape, in the place of one with the same name if there is one.
    void mergeShape(const Shape& shape);
    /// The index of the first special room with this tag, or -1. An empty tag matches none.
    int findSpecialRoom(std::string_view tag) const;

    /// The rectangle that a pin covers: that of its shape as it is turned, if it has a known one.
    Rect boundsOf(const Pin& pin) const;
    /// The pin's role. What it leaves at the default comes from the special room of its tag.
    RoomRole roleOf(const Pin& pin) const;

    bool operator==(const Design&) const = default;
};

/// A Design that never changes, so that recipes can share it. An empty one costs nothing to copy.
class SharedDesign {
public:
    SharedDesign() = default;
    explicit SharedDesign(Design design);

    bool empty() const { return design_ == nullptr; }
    bool hasBands() const { return design_ != nullptr && !design_->bands.empty(); }
    const Design& operator*() const { return design_ != nullptr ? *design_ : nothing(); }
    const Design* operator->() const { return &**this; }

    /// Replaces the design with a copy that `change` has been run on.
    template <class Change>
    void edit(const Change& change) {
        Design changed = **this;
        change(changed);
        *this = SharedDesign(std::move(changed));
    }

    bool operator==(const SharedDesign& other) const { return design_ == other.design_ || **this == *other; }

private:
    static const Design& nothing();

    std::shared_ptr<const Design> design_;
};

}  // namespace wrn
