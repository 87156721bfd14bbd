#include "print/room_key.hpp"

#include <map>

#include "analysis/rooms.hpp"
#include "core/text.hpp"
#include "generate/generators.hpp"
#include "looks/room_numbers.hpp"
#include "looks/signs.hpp"

namespace wrn {
namespace {

/// In the order of kSteps.
constexpr std::array<std::string_view, 4> kCompassNames{"East", "South", "West", "North"};
/// The ninths of a map, in reading order.
constexpr std::array<std::string_view, 9> kRegionNames{
    "North-west", "North", "North-east", "West", "Centre", "East", "South-west", "South", "South-east"};
constexpr int kWithin = -1;

bool isGateDoor(const Entity& entity) {
    return entity.kind == EntityKind::Lock || entity.kind == EntityKind::Secret ||
           entity.kind == EntityKind::OneWay;
}

/// The room that a tile is told of under.
struct Whereabouts {
    RoomId room = kNoRoom;
    int side = kWithin;  ///< By which the corridor to the tile leaves the room.
};

/// Searches outward from all rooms at once, along corridors and up to the gates. So each side of a gate
/// belongs to a room on that side.
Grid<Whereabouts> nearestRooms(const Dungeon& map) {
    Grid<Whereabouts> nearest(map.tiles.width(), map.tiles.height());
    // The floor of a cave belongs to no room, however near one is.
    BitGrid closed = generatorOf(map.settings).traits.cellular
                         ? map.tiles.floor
                         : BitGrid(map.tiles.width(), map.tiles.height());
    for (const Entity& entity : map.entities) {
        if (isGateDoor(entity)) closed.set(entity.at);
    }
    std::vector<Point> queue;
    const Grid<RoomId> rooms = roomsByTile(map);
    for (RoomId room = 0; room < std::ssize(map.rooms); ++room) {
        forEachTile(map.rooms[room], [&](Point tile) {
            if (rooms[tile] != room) return;
            closed.set(tile);
            nearest[tile].room = room;
            queue.push_back(tile);
        });
    }
    for (size_t next = 0; next < queue.size(); ++next) {
        const Whereabouts from = nearest[queue[next]];
        for (int side = 0; side < 4; ++side) {
            const Point tile = queue[next] + kSteps[side];
            if (!map.tiles.walkable(tile) || closed[tile]) continue;
            closed.set(tile);
            nearest[tile] = {from.room, from.side == kWithin ? side : from.side};
            queue.push_back(tile);
        }
    }
    return nearest;
}

/// A few levels are listed, and more are given as a range. No-break spaces keep a number with its word.
std::string levelsText(std::vector<int> levels) {
    constexpr size_t kMostLevelsListed = 4;
    std::ranges::sort(levels);
    if (levels.front() == levels.back()) return cat("level\u00A0", levels.front());
    if (levels.size() > kMostLevelsListed) return cat("levels\u00A0", levels.front(), " to ", levels.back());
    std::string text = cat("levels\u00A0", levels.front());
    for (const int level : std::span(levels).subspan(1)) text += cat(",\u00A0", level);
    return text;
}

/// Such as "3 × ghoul (level 3), 2 other enemies (levels 1, 2)". The user's names cannot be made plural.
std::string thingsText(std::span<const Entity* const> things, EntityKind kind) {
    std::map<std::string_view, std::vector<int>> levelsByName;
    for (const Entity* thing : things) {
        if (thing->kind == kind) levelsByName[thing->name].push_back(thing->level);
    }
    const bool mixed = levelsByName.size() > 1 && levelsByName.contains("");
    std::vector<std::string> parts;
    for (const auto& [name, levels] : levelsByName) {
        const std::string text = name.empty()
                                     ? counted(std::ssize(levels), cat(mixed ? "other " : "", nameOf(kind)))
                                 : levels.size() > 1 ? cat(levels.size(), "\u00A0×\u00A0", name)
                                                     : std::string(name);
        parts.push_back(kind == EntityKind::Enemy ? cat(text, " (", levelsText(levels), ')') : text);
    }
    if (mixed) std::rotate(parts.begin(), parts.begin() + 1, parts.end());
    return join(parts, ", ");
}

class KeyWriter {
public:
    KeyWriter(const Dungeon& map, Cancel cancel)
        : map_(map), numbers_(roomNumbers(map, cancel)), nearest_(nearestRooms(map)) {
        entries_.resize(map.rooms.size());
        for (size_t id = 0; id < map.rooms.size(); ++id)
            entries_[id] = {numbers_[id], std::string(map.tagOf(map.rooms[id])), map.rooms[id].bounds()};
        for (const std::string_view name : kRegionNames) entries_.push_back({0, std::string(name), {}});
    }

    std::vector<KeyEntry> write(Cancel cancel) && {
        if (map_.hasEnds()) {
            addLine(spotOf(map_.start), "Stairs up: the way in");
            addLine(spotOf(map_.goal), "Stairs down: the goal");
        }
        std::map<Spot, std::vector<const Entity*>> things;
        for (const Entity& entity : map_.entities) {
            if (!isGateDoor(entity)) things[spotOf(entity.at)].push_back(&entity);
        }
        for (const auto& [spot, here] : things) {
            cancel.check();
            addThings(spot, here);
        }
        for (const Entity& entity : map_.entities) {
            if (isGateDoor(entity)) addGate(entity);
        }

        std::sort(entries_.begin(), entries_.begin() + std::ssize(map_.rooms),
                  [](const KeyEntry& a, const KeyEntry& b) { return a.number < b.number; });
        std::erase_if(entries_,
                      [](const KeyEntry& entry) { return entry.number == 0 && entry.lines.empty(); });
        for (KeyEntry& entry : entries_) {
            if (entry.heading.empty()) entry.heading = entry.lines.empty() ? "Empty room" : "Room";
        }
        return std::move(entries_);
    }

private:
    /// An index into the entries, and the side of its room or `kWithin`.
    using Spot = std::pair<size_t, int>;

    Whereabouts whereaboutsOf(Point tile) const {
        return nearest_.bounds().contains(tile) ? nearest_[tile] : Whereabouts();
    }

    Spot spotOf(Point tile) const {
        if (const Whereabouts where = nearest_[tile]; where.room != kNoRoom) return {where.room, where.side};
        const int region = tile.y * 3 / map_.tiles.height() * 3 + tile.x * 3 / map_.tiles.width();
        return {map_.rooms.size() + region, kWithin};
    }

    void addLine(Spot spot, const std::string& text, bool stressed = false) {
        const std::string place =
            spot.second == kWithin ? "" : cat(kCompassNames[spot.second], " corridor: ");
        entries_[spot.first].lines.push_back({place + text, stressed});
    }

    void addThings(Spot spot, std::span<const Entity* const> things) {
        for (const EntityKind kind : kPlaceableKinds) {
            if (const std::string text = thingsText(things, kind); !text.empty()) addLine(spot, text);
        }
        for (const Entity* thing : things) {
            if (thing->kind == EntityKind::Exit) addLine(spot, "The exit");
            if (thing->kind != EntityKind::Key) continue;
            const bool useful = map_.lockFor(*thing) != nullptr;
            addLine(spot, cat("Key ", lockLetter(thing->lock), useful ? "" : ", which opens no door here"),
                    true);
        }
    }

    /// A gate is told of on both of its sides.
    void addGate(const Entity& gate) {
        bool told = false;
        for (int side = 0; side < 4; ++side) {
            const Whereabouts here = whereaboutsOf(gate.at - kSteps[side]);
            if (here.room == kNoRoom) continue;
            const RoomId beyond = whereaboutsOf(gate.at + kSteps[side]).room;
            const bool arrives = gate.kind == EntityKind::OneWay && gate.side != side;
            const std::string other =
                beyond != kNoRoom ? cat(arrives ? " from\u00A0" : " to\u00A0", numbers_[beyond])
                : gate.kind == EntityKind::OneWay ? cat(arrives ? ", inward" : ", outward")
                                                  : "";
            const std::string_view direction = kCompassNames[here.side == kWithin ? side : here.side];
            entries_[here.room].lines.push_back({cat(direction, ": ", gateName(gate), other), true});
            told = true;
        }
        if (!told) addLine(spotOf(gate.at), cat("A ", gateName(gate)), true);
    }

    static std::string gateName(const Entity& gate) {
        if (gate.kind == EntityKind::Lock) return cat("locked door ", lockLetter(gate.lock));
        return gate.kind == EntityKind::Secret ? "secret door" : "one-way door";
    }

    const Dungeon& map_;
    std::vector<int> numbers_;
    Grid<Whereabouts> nearest_;
    std::vector<KeyEntry> entries_;  ///< By room, and then by ninth of the map.
};

}  // namespace

std::vector<KeyEntry> roomKey(const Dungeon& map, Cancel cancel) {
    return KeyWriter(map, cancel).write(cancel);
}

}  // namespace wrn
