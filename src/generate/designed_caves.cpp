// Caves with special rooms, aligned stairs, wide tunnels, thick walls or `tidy`.
//
// The cave is worked on as the centres at which a square brush of the corridors' width fits (its erosion).
// Regions are found and joined among those, and the brush then paints the result, so a square of that width
// gets everywhere.
#include <algorithm>
#include <utility>

#include "generate/cave_regions.hpp"
#include "generate/cave_rooms.hpp"
#include "generate/doorways.hpp"
#include "generate/fixtures.hpp"
#include "generate/generate.hpp"
#include "generate/stages.hpp"
#include "generate/walls.hpp"

namespace wrn {
namespace {

/// The centres at which the brush overlaps one of `tiles` or the outer wall.
BitGrid brushesTouching(const BitGrid& tiles, int width) {
    BitGrid centers(tiles.width(), tiles.height());
    const auto add = [&](Rect area) { centers.fill(brushesOver(area, width).clipped(centers.bounds())); };
    tiles.forEach([&](Point tile) { add(Rect::of(tile)); });
    for (int side = 0; side < 4; ++side) add(edgeOf(tiles.bounds(), side));
    return centers;
}

BitGrid complementOf(const BitGrid& tiles) {
    BitGrid rest(tiles.width(), tiles.height());
    rest.fill(rest.bounds());
    for (size_t i = 0; i < rest.words().size(); ++i) rest.words()[i] &= ~tiles.words()[i];
    return rest;
}

class CaveBuilder {
public:
    explicit CaveBuilder(const Build& build)
        : build_(build), settings_(build.recipe), width_(settings_.corridorWidth) {}

    std::optional<Problem> run() {
        Problem unreachable{ProblemKind::DesignUnreachable, "width"};
        Problem noCave{ProblemKind::NoCaveLeft, "cave_wall_percent"};
        fillCaves(build_);
        smoothCaves(build_);
        BitGrid cave = build_.map.tiles.open;
        if (!buildRooms()) return unreachable;
        barred_ = brushesTouching(rooms_.kept, width_);
        if (!hollowOutStairs(cave) || !findCenters(cave)) return unreachable;
        if (!fillPockets()) return noCave;
        if (!joinRegions()) return unreachable;
        const BitGrid floor = paint();
        if (!floor.any(floor.bounds())) return noCave;
        if (!mendWalls(build_, rooms_.kept)) return unreachable;
        chooseEndsOn(floor);
        if (build_.map.connected) narrowForLocks(build_, rooms_.kept);
        return std::nullopt;
    }

private:
    /// The router needs solid rock round the rooms, so the trace is told of them afterward.
    bool buildRooms() {
        Dungeon& map = build_.map;
        if (hasFixtures(settings_)) build_.stage("Place special rooms");
        map.tiles.reset(settings_.width, settings_.height);
        std::optional<CaveRooms> rooms =
            buildCaveRooms({settings_, build_.seed, map, build_.work, nullptr, build_.cancel});
        if (!rooms) return false;
        rooms_ = std::move(*rooms);
        for (RoomId id = 0; id < std::ssize(map.rooms); ++id)
            build_.record({Event::Kind::Room, map.rooms[id], id});
        for (const Link& link : map.links) build_.record({Event::Kind::Link, {}, link.from, link.to});
        required_ = rooms_.porches;
        return true;
    }

    /// Makes a cavern round each of the stairs that no room holds. If a room or its corridor is in the way,
    /// another try may do better, and the last ones give up on those stairs.
    bool hollowOutStairs(BitGrid& cave) {
        const auto hollowOut = [&](RoomPlace end, std::optional<Point> stairs, std::optional<Point>& tile) {
            tile = endInRoom(build_, end);
            if (tile || !stairs) return true;
            std::optional<Point> center;
            forEachTile(brushesOver(Rect::of(*stairs), width_).clipped(cave.bounds()), [&](Point candidate) {
                if (!barred_[candidate]) center = candidate;
            });
            if (!center) return build_.map.retries > kMaxRetries / 2;
            const Rect cavern = cavernRound(settings_, *stairs);
            forEachTile(cavern, [&](Point p) {
                if (manhattan(p, *stairs) < cavern.width - 1) cave.set(p);
            });
            cave.fill(brushAt(*center, width_));
            required_.push_back(*center);
            tile = stairs;
            return true;
        };
        return hollowOut(RoomPlace::Start, settings_.stairs.start, ends_.start) &&
               hollowOut(RoomPlace::Goal, settings_.stairs.goal, ends_.goal);
    }

    /// Returns false if a porch is barred.
    bool findCenters(const BitGrid& cave) {
        inCave_ = complementOf(brushesTouching(complementOf(cave), width_));
        barred_.forEach([&](Point center) { inCave_.clear(center); });
        centers_ = inCave_;
        for (const Point center : required_) centers_.set(center);
        return std::none_of(required_.begin(), required_.end(),
                            [&](Point center) { return barred_[center]; });
    }

    /// Returns false if no region is left.
    bool fillPockets() {
        regions_ = findRegions(centers_);
        std::vector<bool> keeps(regions_.sizes.size());
        const int largest = largestOf(regions_);
        for (int region = 0; region < std::ssize(keeps); ++region) {
            // A region has fewer centres than tiles, by about the width.
            keeps[region] = regions_.sizes[region] * width_ >= settings_.caveMinRegion &&
                            (settings_.caveRepair == CaveRepair::Tunnels || region == largest);
        }
        for (const Point center : required_) keeps[regionAt(regions_, center)] = true;
        for (const Run& run : regions_.runs) {
            if (!keeps[run.region]) centers_.erase(run.tiles);
        }
        std::erase_if(regions_.runs, [&](const Run& run) { return !keeps[run.region]; });
        regionCount_ = std::count(keeps.begin(), keeps.end(), true);
        return regionCount_ > 0;
    }

    /// Rooms and their corridors may fence a region in, and then it is dropped. Returns false if it is
    /// required.
    bool joinRegions() {
        findTunnels(build_, {regions_, regionCount_, centers_, &barred_},
                    [&](Point center) { tunnels_.push_back(center); });
        joined_ = centers_;
        for (const Point center : tunnels_) joined_.set(center);
        const Regions parts = findRegions(joined_);
        const int main = largestOf(parts);
        for (const Run& run : parts.runs) {
            if (run.region != main) joined_.erase(run.tiles);
        }
        return std::all_of(required_.begin(), required_.end(), [&](Point center) { return joined_[center]; });
    }

    /// Digs the cave and its tunnels round the rooms, and returns the cave's floor.
    BitGrid paint() {
        Tiles& tiles = build_.map.tiles;
        BitGrid floor(tiles.width(), tiles.height());
        build_.stage("Fill pockets");
        centers_.forEach([&](Point center) {
            if (!joined_[center]) return;
            tiles.carve(brushAt(center, width_), inCave_[center] ? Tile::Floor : Tile::Corridor);
            if (inCave_[center]) floor.fill(brushAt(center, width_));
        });
        if (build_.trace != nullptr) build_.trace->snapshot(tiles);
        build_.stage("Dig tunnels");
        for (const Point center : tunnels_) {
            if (joined_[center]) build_.carve(brushAt(center, width_), Tile::Corridor);
        }
        return floor;
    }

    /// An end that nothing fixes is the floor tile that is farthest from the other.
    void chooseEndsOn(const BitGrid& floor) const {
        std::optional<Point> known = ends_.start ? ends_.start : ends_.goal;
        if (!known) {
            floor.forEach([&](Point tile) { known = known.value_or(tile); });
            known = farthestOf(build_, floor, known.value_or(Point()));
        }
        if (ends_.goal)
            return setEnds(build_, ends_.start ? *ends_.start : farthestOf(build_, floor, *known),
                           *ends_.goal);
        setEnds(build_, *known, farthestOf(build_, floor, *known));
    }

    const Build& build_;
    const Recipe& settings_;
    int width_;
    CaveRooms rooms_;
    Stairs ends_;  ///< Those that a room or the stairs fix.

    // These hold centres of the brush.
    BitGrid barred_;
    BitGrid inCave_;
    BitGrid centers_;              ///< Those in the cave that are kept, and the porches.
    std::vector<Point> required_;  ///< The porches, and those that cover the stairs.
    Regions regions_;
    size_t regionCount_ = 0;
    std::vector<Point> tunnels_;
    BitGrid joined_;  ///< All that are dug in the end.
};

}  // namespace

std::optional<Problem> makeDesignedCaves(const Build& build) {
    return CaveBuilder(build).run();
}

}  // namespace wrn
