#pragma once

#include <span>
#include <string_view>

#include "core/dungeon.hpp"
#include "core/random.hpp"
#include "core/trace.hpp"
#include "core/workspace.hpp"

namespace wrn {

/// The seed that the stages draw from, for the recipe's floor and after this many failed tries.
constexpr uint32_t seedOfTry(const Recipe& recipe, int retries) {
    const uint32_t seed =
        recipe.floor == 1 ? recipe.seed : deriveSeed(recipe.seed, Stream::Floor, recipe.floor);
    return retries == 0 ? seed : deriveSeed(seed, Stream::Retry, retries);
}

/// One try at one map: what every stage reads, and the narrow way in which it writes.
struct Build {
    const Recipe& recipe;  ///< Grown for its floor.
    uint32_t seed;         ///< Of this try.
    Dungeon& map;
    Workspace& work;
    Trace* trace;
    Cancel cancel;

    Random stream(Stream which) const { return Random(deriveSeed(seed, which)); }
    /// The seed of what stands on the layout.
    uint32_t contentsSeed() const {
        return recipe.contentsSeed == 0 ? seed : deriveSeed(seed, Stream::Contents, recipe.contentsSeed);
    }
    Random contentsStream(Stream which) const { return Random(deriveSeed(contentsSeed(), which)); }

    void stage(std::string_view name) const {
        cancel.check();
        if (trace != nullptr) trace->begin(name, map.tiles);
    }
    void record(const Event& event) const {
        if (trace != nullptr) trace->add(event);
    }

    void carve(Rect area, Tile tile) const {
        map.tiles.carve(area, tile);
        record({Event::Kind::Carve, area, static_cast<int>(tile)});
    }

    void addRoom(Rect room) const {
        record({Event::Kind::Room, room, static_cast<int>(map.rooms.size())});
        map.rooms.emplace_back(room);
        map.tiles.carve(room, Tile::Floor);
    }

    void addDesignedRoom(const Room& room) const {
        addRoom(room.bounds());
        map.rooms.back() = room;
        if (!room.drawn()) return;
        const Shape& shape = *map.shapeOf(room);
        forEachTile(room, [&](Point tile) {
            if (!shape.cell(tile - room.corner(), room.orientation).floor) carve(Rect::of(tile), Tile::Wall);
        });
    }

    Link& addLink(RoomId from, RoomId to, LinkKind kind) const {
        record({kind == LinkKind::Tree ? Event::Kind::Link : Event::Kind::LoopLink, {}, from, to});
        return map.links.emplace_back(Link{from, to, kind});
    }

    /// Digs a link's corridor along straight lines through `corners`.
    void dig(Link& link, std::span<const Point> corners) const {
        link.firstCorner = static_cast<int>(map.corners.size());
        link.corners = static_cast<int>(corners.size());
        for (const Point corner : corners) map.corners.push_back(corner);
        for (size_t i = 1; i < corners.size(); ++i)
            carve(Rect::spanning(corners[i - 1], corners[i]), Tile::Corridor);
    }

    /// Adds the warning to the map if less was got than asked.
    void warnIfShort(const Warning& warning) const {
        if (warning.got < warning.asked) map.warnings.push_back(warning);
    }

    /// The rooms' centres, by RoomId.
    std::span<const Point> centers() const {
        work.centers.resize(map.rooms.size());
        for (size_t i = 0; i < map.rooms.size(); ++i) work.centers[i] = map.rooms[i].anchor;
        return work.centers;
    }
};

}  // namespace wrn
