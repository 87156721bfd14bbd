#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/board.hpp"
#include "core/problem.hpp"
#include "core/recipe.hpp"
#include "core/room.hpp"
#include "core/tiles.hpp"

namespace wrn {

enum class LinkKind : uint8_t { Tree, Loop };

constexpr std::string_view nameOf(LinkKind kind) {
    return kind == LinkKind::Tree ? "tree" : "loop";
}

struct Link {
    RoomId from = 0;
    RoomId to = 0;
    LinkKind kind = LinkKind::Tree;
    int firstCorner = 0;  ///< With `corners`, its corridor's slice of `Dungeon::corners`.
    int corners = 0;

    bool operator==(const Link&) const = default;
};

/// A cut of the bsp generator, with the rooms on each side of it.
struct Split {
    Rect line;  ///< Of no width or no height: it runs between tiles.
    int depth = 0;
    RoomId begin = 0;   ///< The rooms from `begin` up to `middle` lie left of the line, or above it.
    RoomId middle = 0;  ///< Those from `middle` up to `end` lie on the other side.
    RoomId end = 0;

    bool operator==(const Split&) const = default;
};

/// What a map has in place of a recipe if a file or another program gave it. Unlike Warren's own, such a map
/// may have floor on its edge, lie in pieces, or have no open tile.
struct OutsideFacts {
    /// Some of the floor of a room that was found in the tiles.
    struct RoomPart {
        Rect area;
        RoomId room = 0;

        bool operator==(const RoomPart&) const = default;
    };

    std::string origin;     ///< The file, or the program's name.
    bool fromFile = false;  ///< Then the seed is only the map's number among those that were opened.
    /// Found rooms have any outline, so their rectangles may overlap. Empty if the rooms were given.
    std::vector<RoomPart> roomParts;
    std::vector<std::string> roomTags;  ///< By room, or empty.
    std::vector<Point> buried;          ///< Walls on which a start, a goal or an entity was given.

    bool operator==(const OutsideFacts&) const = default;
};

/// The `pathLength` of an outside map whose goal cannot be reached.
inline constexpr int kNoPath = -1;

/// A finished map. Reuse one across calls to `generate` and its memory is reused too.
struct Dungeon {
    Recipe recipe;         ///< Makes this very map again.
    FloorRecipe settings;  ///< What was in force on its floor. Ask this what the map is like.
    Tiles tiles;
    std::vector<Room> rooms;
    /// Those of a flow come first and in its order, before those inside chains and to extra rooms.
    std::vector<Link> links;
    std::vector<Point> corners;
    Point start;
    Point goal;
    std::vector<Entity> entities;  ///< Outside flows, keys and locks are in the order in which they are met.
    std::vector<Split> splits;     ///< Each comes after the splits inside its two halves.
    std::vector<Rect>
        necks;  ///< Where a wide corridor or a thick wall narrows to one tile for a door or a `+`.
    std::optional<Board> board;
    std::vector<Warning> warnings;
    /// With this, `recipe` and `settings` say only the seed, the sight and how the walls are to be drawn.
    std::optional<OutsideFacts> outside;

    // What the verifying search found.
    bool connected = false;
    int farthest = 0;
    int pathLength = 0;
    int detours = 0;  ///< Steps that fetching the keys adds to `pathLength`.
    int retries = 0;
    /// The locks with a number below this lie on the way to the goal, and the rest on dead ends.
    int routeLocks = 0;

    /// False only for an outside map that is all wall, whose start and goal mean nothing.
    bool hasEnds() const { return !outside || tiles.open[start]; }

    /// Null for a room that no flow asked for.
    const FlowRoom* flowRoomOf(const Room& room) const {
        return room.flowRoom >= 0 ? &settings.design->flowInForce().rooms[room.flowRoom] : nullptr;
    }
    /// The key that the flow puts into a room, or -1. That of a chain lies in its last room.
    int keyOfFlowIn(RoomId id) const {
        const bool chainGoesOn = id + 1 < std::ssize(rooms) && rooms[id + 1].flowRoom == rooms[id].flowRoom;
        return rooms[id].flowRoom < 0 || chainGoesOn ? -1 : flowRoomOf(rooms[id])->key;
    }
    /// The user's tag for one of `rooms`, or empty.
    std::string_view tagOf(const Room& room) const {
        if (outside && !outside->roomTags.empty()) return outside->roomTags[&room - rooms.data()];
        if (const FlowRoom* drawn = flowRoomOf(room)) return drawn->tag.empty() ? drawn->id : drawn->tag;
        if (room.pin >= 0) return settings.design->pins[room.pin].tag;
        return room.special >= 0 ? std::string_view(settings.design->specialRooms[room.special].tag) : "";
    }
    /// Null for a room that is not drawn.
    const Shape* shapeOf(const Room& room) const {
        return room.drawn() ? &settings.design->shapes[room.shape] : nullptr;
    }

    /// The ends and bends of a link's corridor, joined by straight lines.
    std::span<const Point> corridorOf(const Link& link) const {
        return std::span(corners).subspan(link.firstCorner, link.corners);
    }

    /// The first lock that a key opens, or null. Only in a flow can there be several, or none.
    const Entity* lockFor(const Entity& key) const {
        for (const Entity& entity : entities) {
            if (entity.kind == EntityKind::Lock && entity.lock == key.lock) return &entity;
        }
        return nullptr;
    }

    /// Solid wall, with nothing left of the previous map.
    void reset(int width, int height) {
        tiles.reset(width, height);
        rooms.clear();
        links.clear();
        corners.clear();
        entities.clear();
        splits.clear();
        necks.clear();
        board.reset();
        warnings.clear();
        outside.reset();
        detours = routeLocks = 0;
    }

    bool operator==(const Dungeon&) const = default;
};

}  // namespace wrn
