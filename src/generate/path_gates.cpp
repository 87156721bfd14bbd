#include "generate/path_gates.hpp"

#include <utility>

#include "analysis/counts.hpp"
#include "analysis/rooms.hpp"
#include "core/bit_bytes.hpp"
#include "generate/contents.hpp"
#include "generate/doors.hpp"
#include "generate/generators.hpp"

namespace wrn {
namespace {

/// Floods what branches off the path, one step of it after another and each depth first.
class BranchFlood {
public:
    BranchFlood(const Dungeon& map, const Ways& ways, std::span<const Point> path)
        : ways_(ways),
          states_(unpacked(map.tiles.open)),
          takesKey_(unpacked(floorForKeys(map))),
          todo_(kUsualDepth),
          keyTiles_(countTiles(map.tiles.floor) + 1) {
        for (const Point tile : path) {
            states_[tile] = kOnPath;
            takesKey_[tile] = 0;
        }
    }

    /// Returns the longest detour to a tile of the branch that takes a key. To avoid branches, every tile is
    /// written to the lists, and only those that belong there are kept.
    int floodFrom(Point tileOfPath) {
        uint8_t* const states = states_.data();
        const std::array offsets = states_.offsets();
        int* keyTile = keyTiles_.data() + keyTileCount_;
        int touched = farthestTouched_;
        int longest = 0;
        todo_[0] = states_.indexOf(tileOfPath);
        for (size_t waiting = 1; waiting > 0;) {
            if (todo_.size() < waiting + offsets.size()) todo_.resize(2 * todo_.size());
            int* const todo = todo_.data();
            const int at = todo[--waiting];
            const int detour = takesKey_[at] * ways_.detour(at);
            *keyTile = at;
            keyTile += int{detour > 0};
            longest = std::max(longest, detour);
            for (const int offset : offsets) {
                const uint8_t state = states[at + offset];
                states[at + offset] = state & kOnPath;
                todo[waiting] = at + offset;
                waiting += state & kUnseen;
                touched = std::max(touched, state / kOnPath * ways_.fromStart(at + offset));
            }
        }
        keyTileCount_ = keyTile - keyTiles_.data();
        farthestTouched_ = touched;
        return longest;
    }

    /// The last step of the path that anything flooded so far lies beside.
    int farthestTouched() const { return farthestTouched_; }
    size_t keyTileCount() const { return keyTileCount_; }
    std::vector<int> takeKeyTiles() {
        keyTiles_.resize(keyTileCount_);
        return std::move(keyTiles_);
    }

private:
    static constexpr uint8_t kUnseen = 1;
    static constexpr uint8_t kOnPath = 2;
    static constexpr size_t kUsualDepth = 256;

    const Ways& ways_;
    Grid<uint8_t> states_;
    Grid<uint8_t> takesKey_;
    std::vector<int> todo_;
    std::vector<int> keyTiles_;
    size_t keyTileCount_ = 0;
    int farthestTouched_ = 0;
};

}  // namespace

bool takesDoor(const Dungeon& map, Point tile) {
    const Tiles& tiles = map.tiles;
    const auto wallsAt = [&](Point flank) { return !tiles.open[tile + flank] && !tiles.open[tile - flank]; };
    if (!wallsAt({1, 0}) && !wallsAt({0, 1})) return false;
    if (tiles.floor[tile] && (generatorOf(map.settings).traits.hasRooms || roomAt(map, tile) != kNoRoom))
        return false;
    return tiles.doors[tile] || leavesDoorsApart(map, tile);
}

Gates findGates(const Build& build, const Ways& ways, std::span<const Point> path) {
    const Dungeon& map = build.map;
    BranchFlood branches(map, ways, path);
    std::vector<PathGate> gates;
    int detour = 0;  // The longest since the last gate.
    for (int step = 0; step + 1 < static_cast<int>(path.size()); ++step) {
        build.cancel.check();
        if (step > 0 && branches.farthestTouched() <= step && takesDoor(map, path[step])) {
            // A stretch with no place for a key gets one gate: its first door, or else its first tile.
            if (detour > 0) {
                gates.push_back({step, branches.keyTileCount(), std::exchange(detour, 0)});
            } else if (!gates.empty() && map.tiles.doors[path[step]] &&
                       !map.tiles.doors[path[gates.back().step]]) {
                gates.back().step = step;
            }
        }
        detour = std::max(detour, branches.floodFrom(path[step]));
    }
    return {std::move(gates), branches.takeKeyTiles()};
}

}  // namespace wrn
