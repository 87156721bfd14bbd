#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// What can go wrong with a recipe, as data. The `wording` layer turns it into sentences.
namespace wrn {

enum class ProblemKind : uint8_t {
    // Settings that conflict, whatever the seed.
    InvertedRange,    ///< The lower end `parameter`, at `value`, is above the upper end `other`, at `limit`.
    RoomTooLarge,     ///< The room size `parameter`, at `value`, cannot fit the map side `other`, at `limit`.
    CornersTooLarge,  ///< Four corner rooms need a map of at least `limit` tiles a side.
    TooManyAttempts,  ///< The smallest rooms would be packed too tightly to route; `limit` attempts would do.
    BoardTooLarge,    ///< The room size `parameter` makes the map too large; `limit` would do.

    // Designs that cannot work. `subject` is the room, pin or shape at fault, and `parameter` is its list.
    NeedsRouted,
    UnknownShape,     ///< `otherSubject` is the name that no shape has.
    TwoEnds,          ///< `subject` and `otherSubject` both have the place `other`.
    SeveralAtEnd,     ///< The place `other` is asked of `value` rooms.
    DoorOffDeadEnd,   ///< It has a locked or secret door, and is no dead end.
    NoWayThrough,     ///< It comes before the goal, and its shape `otherSubject` has one entrance.
    PinOffMap,        ///< It needs the map side `other` to be `value`, or starts before `limit`.
    PinsTooClose,     ///< It is less than `limit` tiles from `otherSubject`.
    PinTooNarrow,     ///< It is narrower than corridors of width `limit`.
    SpecialTooLarge,  ///< It needs the map side `other` to be `value`.
    DesignTooLarge,   ///< The rooms need `value` tiles, and the map has `limit`.
    TooManyLocks,     ///< There may be `value`.
    StairsOffMap,     ///< The recorded stairs `parameter` are not inside the outer wall.
    CorridorTooWide,  ///< The width `parameter` cannot fit the map.

    // Flows that cannot work. `subject` is the room or link at fault.
    FlowLacksEnd,       ///< No room is its `other`: the start or the goal.
    FlowTooLong,        ///< It has up to `value` rooms.
    TooManyLinks,       ///< `value` links meet at the room.
    RepeatedLink,       ///< It joins the same rooms as `otherSubject`, and neither has a gate.
    TooFewEntrances,    ///< The room has `value` links, and its shape `otherSubject` takes `limit`.
    CrowdedEntrances,   ///< The same, where the shape's entrances are too close for the corridors.
    NoFloorForThings,   ///< The room's shape `otherSubject` lacks `value` free tiles for its key and ends.
    KeyTwice,           ///< Key `value` is in `otherSubject` too.
    LockWithoutKey,     ///< No room holds key `value`.
    KeyBehindLock,      ///< Its key `value` cannot be fetched before the lock `otherSubject`.
    RoomUnlinked,       ///< No links lead from the start to the rooms in `culprits`.
    RoomAgainstOneWay,  ///< The only way to the room leads against the one-way door `otherSubject`.
    GoalBehindSecret,   ///< Without the secret doors in `culprits`, the goal cannot be reached.
    PlayerStranded,     ///< It leads one way into `otherSubject`. Key `value` would have helped, unless -1.
    LinksCross,         ///< Those in `culprits` must cross. `value` is 1 if removing `subject` is enough.
    LayoutTooLarge,     ///< The flow's map would be `value` tiles a side.

    // Why the last of `tries` tries gave no map.
    NoRoomFitted,
    RoomUnreachable,
    DesignUnreachable,
    NoRoomBesideDesign,
    NoCaveLeft,
    NoRoute,
    NoStartAndGoal,

    // Why enforcing gave no map.
    RuleDoesNotApply,  ///< The metric of `rule` means nothing for the recipe.
    RulesUnmet,        ///< Of `tries` maps none met all rules, and `rule` was broken most: by `value` maps.
};

/// Why a recipe gives no map. Its kind says which of the other members are set.
struct Problem {
    ProblemKind kind{};
    std::string_view parameter{};  ///< The name of the parameter to change first, or empty.
    int value = 0;
    std::string_view other{};  ///< The name of the parameter that it conflicts with.
    int limit = 0;
    int tries = 0;
    std::string rule{};    ///< As it is saved.
    int earlierFloor = 0;  ///< If not 0, the problem is on this floor, on whose exit the next one starts.

    /// An entry of one of the design's lists.
    struct Subject {
        std::string_view noun{};  ///< Such as "pin".
        int number = 0;           ///< In its list, from 1.
        std::string name{};       ///< The user's text, or empty. Of a flow's link, the room it leads from.
        std::string to{};         ///< Of a flow's link, the room it leads to.

        bool operator==(const Subject&) const = default;
    };
    Subject subject{};
    Subject otherSubject{};
    int bandFrom = 0;  ///< If not 0, the problem is in the band that starts on this floor.
    std::string band{};

    std::vector<Subject> culprits{};
    std::vector<int> flowRooms{};  ///< Those to mark in a diagram, as indexes into the flow in force.
    std::vector<int> flowLinks{};  ///< Likewise. If `subject` is a link, it comes first.

    bool operator==(const Problem&) const = default;
};

/// What a map has too few of.
enum class WarningKind : uint8_t {
    Rooms,
    SideRooms,
    LoopLinks,
    Chokepoints,
    Locks,
    Items,
    Enemies,
    MissingRoom,
    Spawns,
    Stairs
};

/// What would make up for it.
enum class Advice : uint8_t {
    RoomsNeedAttempts,
    SideRoomsNeedCells,
    LoopsNeedRooms,
    LoopsNeedFewerChokepoints,
    LoopsNeedGap,
    ChokepointsNeedLongerWay,
    LocksNeedNarrowCaves,
    LocksNeedSparseBoard,
    LocksNeedLongerWay,
    LocksNeedChokepoints,
    ItemsNeedFloor,
    EnemiesNeedFloor,
    SpecialRoomsNeedSpace,
    SideKeysNeedRooms,
    SpawnsNeedFloor,
    StairsNeedAlignedNeighbor,
    StairsNeedSpace,
    ExtraRoomsNeedEntrances,
};

/// The map has less of something than the recipe asked for.
struct Warning {
    WarningKind kind{};
    std::string_view parameter{};  ///< The name of the parameter that asked.
    int asked = 0;
    int got = 0;
    Advice advice{};
    int entry = -1;         ///< If `parameter` is a list of the design: the index of the entry that asked.
    std::string subject{};  ///< That entry's tag or name, which is the user's text.

    bool operator==(const Warning&) const = default;
};

}  // namespace wrn
