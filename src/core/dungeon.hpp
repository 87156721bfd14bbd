#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/board.hpp"
#include "core/problem.hpp"
#include "core/recipe.hpp"
#include "core/tiles.hpp"

namespace wrn {

/// An index into `Dungeon::rooms`.
using RoomId = int;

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
    RoomId begin = 0;
    RoomId middle = 0;
    RoomId end = 0;

    bool operator==(const Split&) const = default;
};

/// The numbers are those of the C interface.
enum class EntityKind : uint8_t { Enemy = 0, Item = 1, Key = 2, Lock = 3, Exit = 4 };

constexpr std::string_view nameOf(EntityKind kind) {
    return std::array{"enemy", "item", "key", "lock", "exit"}[static_cast<size_t>(kind)];
}

struct Entity {
    EntityKind kind = EntityKind::Item;
    Point at;
    int level = 0;  ///< Of an enemy, from 1.
    int lock = -1;  ///< Of a key or a lock, from 0 at the start.

    bool operator==(const Entity&) const = default;
};

/// A key and its lock share a letter: `a` opens `A`.
constexpr char symbolOf(const Entity& entity) {
    return static_cast<char>(std::string_view("m!aA>")[static_cast<size_t>(entity.kind)] +
                             std::max(0, entity.lock));
}

/// A finished map. Reuse one across calls to `generate` and its memory is reused too.
struct Dungeon {
    Recipe recipe;  ///< Makes this very map again.
    Tiles tiles;
    std::vector<Rect> rooms;
    std::vector<Link> links;
    std::vector<Point> corners;
    Point start;
    Point goal;
    std::vector<Entity> entities;
    std::vector<Split> splits;  ///< Inner ones first.
    std::optional<Board> board;
    std::vector<Warning> warnings;

    // What the verifying search found.
    bool connected = false;
    int farthest = 0;
    int pathLength = 0;
    int detours = 0;  ///< Steps that fetching the keys adds to `pathLength`.
    int retries = 0;

    /// The ends and bends of a link's corridor, joined by straight lines.
    std::span<const Point> corridorOf(const Link& link) const {
        return std::span(corners).subspan(link.firstCorner, link.corners);
    }

    /// Solid wall, with nothing left of the previous map.
    void reset(int width, int height) {
        tiles.reset(width, height);
        rooms.clear();
        links.clear();
        corners.clear();
        entities.clear();
        splits.clear();
        board.reset();
        warnings.clear();
        detours = 0;
    }

    bool operator==(const Dungeon&) const = default;
};

}  // namespace wrn
