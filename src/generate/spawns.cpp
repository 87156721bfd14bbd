#include <climits>

#include "analysis/rooms.hpp"
#include "core/packed_key.hpp"
#include "core/text.hpp"
#include "generate/contents.hpp"

namespace wrn {
namespace {

/// Outside the rooms, what is by a key or the goal lies within this many steps of it.
constexpr int kCaveSpotSteps = 4;

/// Places each spawn in each of its spots. A spot's tiles are tried in an order that depends only on the
/// spawn and the spot, so one spawn moves another only by taking a tile that the other wanted, or one beside
/// it.
class Spawner {
public:
    Spawner(const Build& build, const Ways& ways, StandingRoom& standing)
        : build_(build), map_(build.map), ways_(ways), standing_(standing), open_(map_.tiles.floor) {
        for (const Room& room : map_.rooms) {
            if (!room.role.randomContents) open_.erase(room);
        }
        taken_.reset(open_.width(), open_.height());
        for (const Point end : {map_.start, map_.goal}) taken_.set(end);
        for (const Entity& entity : map_.entities) {
            taken_.set(entity.at);
            if (entity.kind == EntityKind::Key) keys_.push_back(entity.at);
        }
    }

    void place(int entry) {
        spawn_ = &build_.recipe.design->spawns[entry];
        if (spawn_->floors && !spawn_->floors->contains(build_.recipe.floor)) return;
        seed_ = seedOfSpawn(entry);
        asked_ = got_ = 0;
        switch (spawn_->place) {
            case SpawnPlace::Anywhere: fillMap(); break;
            case SpawnPlace::Goal: fillRound(map_.goal); break;
            case SpawnPlace::Keys:
                for (const Point key : keys_) fillRound(key);
                break;
            case SpawnPlace::EachRoom:
            case SpawnPlace::DeadEndRooms:
            case SpawnPlace::Tag:
                for (const Room& room : map_.rooms) {
                    if (isSpot(room)) fillRoom(room, room.corner());
                }
                break;
        }
        build_.warnIfShort(
            {WarningKind::Spawns, "spawns", asked_, got_, Advice::SpawnsNeedFloor, entry, spawn_->name});
    }

private:
    /// The stream goes by what the spawn is and not by its place in the list, which an insertion would
    /// change.
    uint32_t seedOfSpawn(int entry) const {
        const std::vector<Spawn>& spawns = build_.recipe.design->spawns;
        const auto twins = std::count_if(spawns.begin(), spawns.begin() + entry, [&](const Spawn& other) {
            return other.kind == spawn_->kind && other.name == spawn_->name && other.place == spawn_->place &&
                   other.tag == spawn_->tag;
        });
        const std::string identity =
            cat(nameOf(spawn_->kind), '\n', kSpawnPlaceNames[static_cast<size_t>(spawn_->place)], '\n', twins,
                '\n', spawn_->name, '\n', spawn_->tag);
        return deriveSeed(build_.contentsSeed(), Stream::Spawns, seedOfText(identity));
    }

    bool isSpot(const Room& room) const {
        if (spawn_->place == SpawnPlace::Tag) return !spawn_->tag.empty() && map_.tagOf(room) == spawn_->tag;
        if (!room.role.randomContents) return false;
        if (spawn_->place == SpawnPlace::DeadEndRooms) return isDeadEnd(map_, room);
        return spawn_->kind != EntityKind::Enemy || !room.contains(map_.start);
    }

    void fillMap() {
        if (wholeMap_.empty()) open_.forEach([&](Point tile) { wholeMap_.emplace_back(tile); });
        fill(wholeMap_, {});
    }

    void fillRoom(const Room& room, Point spot) {
        tiles_.clear();
        forEachTile(room, [&](Point tile) {
            if (map_.tiles.floor[tile]) tiles_.emplace_back(tile);
        });
        fill(tiles_, spot);
    }

    /// Fills the room of a key or the goal, or else the cave round it.
    void fillRound(Point center) {
        if (const RoomId id = roomAt(map_, center); id != kNoRoom) {
            if (map_.rooms[id].role.randomContents) fillRoom(map_.rooms[id], center);
            return;
        }
        std::vector<Point> reached{center};
        for (size_t steps = 0, next = 0; steps < kCaveSpotSteps; ++steps) {
            for (const size_t end = reached.size(); next < end; ++next) {
                for (const Point step : kSteps) {
                    const Point tile = reached[next] + step;
                    if (map_.tiles.open[tile] &&
                        std::find(reached.begin(), reached.end(), tile) == reached.end())
                        reached.push_back(tile);
                }
            }
        }
        tiles_.clear();
        for (const Point tile : reached) {
            if (open_[tile]) tiles_.emplace_back(tile);
        }
        fill(tiles_, center);
    }

    /// Tries the tiles in the order of a Fisher-Yates shuffle, which is carried only as far as it is needed
    /// and then undone.
    void fill(std::vector<PackedPoint>& tiles, Point spot) {
        build_.cancel.check();
        Random random(deriveSeed(seed_, Stream::Spawns, PackedPoint(spot).number()));
        int left = random.between(spawn_->count.min, spawn_->count.max);
        asked_ = static_cast<int>(std::min<long long>(0LL + asked_ + left, INT_MAX));
        const int count = static_cast<int>(tiles.size());
        swaps_.clear();
        for (int tried = 0; left > 0 && tried < count; ++tried) {
            std::swap(tiles[tried], tiles[swaps_.emplace_back(random.between(tried, count - 1))]);
            const Point tile = tiles[tried].unpack();
            if (taken_[tile] || !standing_.take(tile, spawn_->kind)) continue;
            taken_.set(tile);
            addNamedThing(build_, ways_,
                          {.kind = spawn_->kind, .at = tile, .level = spawn_->level, .name = spawn_->name});
            --left;
            ++got_;
        }
        for (size_t i = swaps_.size(); i > 0; --i) std::swap(tiles[i - 1], tiles[swaps_[i - 1]]);
    }

    const Build& build_;
    const Dungeon& map_;
    const Ways& ways_;
    StandingRoom& standing_;
    BitGrid open_;  ///< The floor that takes random contents.
    BitGrid taken_;
    std::vector<Point> keys_;
    std::vector<PackedPoint> wholeMap_;

    // Of the spawn in progress.
    const Spawn* spawn_ = nullptr;
    uint32_t seed_ = 0;
    int asked_ = 0;
    int got_ = 0;
    std::vector<PackedPoint> tiles_;
    std::vector<int> swaps_;
};

}  // namespace

void placeSpawns(const Build& build, const Ways& ways, StandingRoom& standing) {
    const int spawns = static_cast<int>(build.recipe.design->spawns.size());
    if (spawns == 0) return;
    Spawner spawner(build, ways, standing);
    for (int entry = 0; entry < spawns; ++entry) spawner.place(entry);
}

}  // namespace wrn
