#include "sources/outside_map.hpp"

#include <algorithm>
#include <climits>

#include "analysis/counts.hpp"
#include "analysis/flood.hpp"
#include "analysis/regions.hpp"
#include "core/text.hpp"
#include "sources/meanings.hpp"

namespace wrn {
namespace {

bool isGateKind(EntityKind kind) {
    return kind == EntityKind::Lock || kind == EntityKind::Secret || kind == EntityKind::OneWay;
}

/// Sets the bits of the tiles whose values have a property, which `has` gives by ValueId.
void setTilesWhere(BitGrid& bits, const Grid<ValueId>& cells, const std::vector<uint8_t>& has) {
    if (std::ranges::count(has, 1) == 0) return;
    for (int y = 0; y < cells.height(); ++y) {
        const ValueId* row = &cells[Point{0, y}];
        for (int first = 0; first < cells.width(); first += 64) {
            uint64_t word = 0;
            for (int x = std::min(first + 64, cells.width()); x-- > first;) word = word << 1U | has[row[x]];
            bits.words()[y * bits.stride() + first / 64] = word;
        }
    }
}

class MapBuilder {
public:
    MapBuilder(const RawMap& raw, const ReadingOptions& options, Dungeon& map, Workspace& work, Cancel cancel)
        : raw_(raw),
          meanings_(meaningsOf(raw, options)),
          map_(map),
          tiles_(map.tiles),
          work_(work),
          cancel_(cancel) {}

    void build() {
        map_.reset(raw_.cells.width(), raw_.cells.height());
        map_.retries = 0;
        layTiles();
        if (raw_.entities) takeEntities(*raw_.entities);
        takeSigns();
        if (raw_.rooms.empty() && !raw_.byWarren) {
            findRooms();
        } else {
            takeRooms();
        }
        for (size_t i = 0; i < tiles_.floor.words().size(); ++i)
            tiles_.floor.words()[i] &= tiles_.open.words()[i] & ~tiles_.doors.words()[i];
        chooseEnds();
        chooseLook();
        map_.outside = std::move(facts_);
    }

private:
    template <class Test>
    void setWhere(BitGrid& bits, Test test) const {
        std::vector<uint8_t> has(meanings_.size());
        std::ranges::transform(meanings_, has.begin(), test);
        setTilesWhere(bits, raw_.cells, has);
    }

    /// Most maps have one value for all that is open. Their floor is then that of the rooms.
    void layTiles() {
        setWhere(tiles_.open, [](const Meaning& one) { return one.tile != Tile::Wall; });
        setWhere(tiles_.doors, [](const Meaning& one) { return one.tile == Tile::Door; });
        floorIsGiven_ = raw_.byWarren || raw_.dialect == Dialect::WarrenPicture ||
                        std::ranges::count(meanings_, Tile::Corridor, &Meaning::tile) > 0;
        if (floorIsGiven_) setWhere(tiles_.floor, [](const Meaning& one) { return one.tile == Tile::Floor; });
    }

    void add(const Entity& entity) {
        if (isGateKind(entity.kind)) tiles_.doors.set(entity.at);
        if ((isGateKind(entity.kind) || entity.kind == EntityKind::Key) && ++keysAndGates_ > kMaxKeysAndGates)
            throw MapFault(cat("a map is limited to ", kMaxKeysAndGates,
                               " keys, locks, secret doors and one-way doors"));
        map_.entities.push_back(entity);
    }

    void takeEntities(std::span<const Entity> given) {
        for (const Entity& entity : given) {
            if (tiles_.open[entity.at] || entity.kind == EntityKind::Exit) {  // An exit lies in the wall.
                add(entity);
            } else {
                facts_.buried.push_back(entity.at);
            }
        }
    }

    bool isDoorway(Point tile) const {
        const auto isOpen = [&](int side) { return tiles_.walkable(tile + kSteps[side]); };
        return (!isOpen(0) && !isOpen(2)) || (!isOpen(1) && !isOpen(3));
    }

    /// Whether a tile is one of an open block of 2 x 2, which a narrow corridor never has.
    bool hasSpace(Point tile) const {
        for (int side = 0; side < 4; ++side) {
            const Point one = kSteps[side];
            const Point other = kSteps[(side + 1) % 4];
            if (tiles_.walkable(tile + one) && tiles_.walkable(tile + other) &&
                tiles_.walkable(tile + one + other))
                return true;
        }
        return false;
    }

    /// The sign of a gate counts only between two walls, where Warren's own always stand. In the middle of a
    /// room, `^` is someone's trap and `?` a scroll.
    void takeSigns() {
        BitGrid signs(tiles_.width(), tiles_.height());
        setWhere(signs, [](const Meaning& one) { return one.entity.has_value(); });
        signs.forEach([&](Point tile) {
            std::optional<Entity> entity = meanings_[raw_.cells[tile]].entity;
            if (!hasSpace(tile)) tiles_.floor.clear(tile);
            if (!entity || (isGateKind(entity->kind) && !isDoorway(tile))) return;
            entity->at = tile;
            add(*entity);
        });
    }

    void findRooms() {
        const Regions centers = findRegions(blockCenters(tiles_.open), cancel_);
        map_.rooms.reserve(centers.sizes.size());
        for (const Rect extent : extentsOf(centers)) map_.rooms.emplace_back(extent.grown(1));
        // A room's anchor is that middle of a block which lies nearest to the middle of its rectangle.
        std::vector<int> distances(map_.rooms.size(), INT_MAX);
        facts_.roomParts.reserve(centers.runs.size());
        for (const auto& [run, id] : centers.runs) {
            Room& room = map_.rooms[id];
            const Point nearest{std::clamp(room.center().x, run.x, run.right()), run.y};
            if (const int distance = squaredDistance(nearest, room.center()); distance < distances[id]) {
                distances[id] = distance;
                room.anchor = nearest;
            }
            facts_.roomParts.push_back({run.grown(1), id});
            if (!floorIsGiven_) tiles_.floor.fill(run.grown(1));
        }
    }

    void takeRooms() {
        const bool tagged =
            std::ranges::any_of(raw_.rooms, [](const RawMap::GivenRoom& room) { return !room.tag.empty(); });
        for (const auto& [bounds, center, tag] : raw_.rooms) {
            Room& room = map_.rooms.emplace_back(bounds);
            if (center && bounds.contains(*center)) room.anchor = *center;
            if (!tiles_.open[room.anchor]) {
                forEachTile(bounds, [&](Point tile) {
                    if (tiles_.open[tile] && !tiles_.open[room.anchor]) room.anchor = tile;
                });
            }
            if (!floorIsGiven_) tiles_.floor.fill(bounds);
            if (tagged) facts_.roomTags.push_back(tag);
        }
    }

    std::optional<Point> unlessBuried(std::optional<Point> end) {
        if (!end || tiles_.open[*end]) return end;
        facts_.buried.push_back(*end);
        return std::nullopt;
    }

    /// An end that is not given is the tile farthest from the other. With neither, the search for the start
    /// sets out from the first tile of the largest region.
    void chooseEnds() {
        const std::optional<Point> start = unlessBuried(raw_.start);
        const std::optional<Point> goal = unlessBuried(raw_.goal);
        map_.start = map_.goal = {};
        map_.connected = false;
        map_.farthest = 0;
        map_.pathLength = kNoPath;
        if (!tiles_.open.any(tiles_.bounds())) return;

        // The search needs wall all round.
        const bool shifted = reachesEdge(tiles_.open);
        const BitGrid walled = shifted ? walledIn(tiles_.open) : BitGrid();
        const Point shift = shifted ? Point{1, 1} : Point{};
        const auto searchFrom = [&](Point from, std::optional<Point> to) {
            const Point target = to.value_or(from) + shift;
            Flood found = flood(shifted ? walled : tiles_.open, from + shift, {&target, 1}, work_, cancel_);
            found.farthestTile = found.farthestTile - shift;
            return found;
        };
        map_.start = start ? *start : searchFrom(goal ? *goal : firstOfLargestRegion(), {}).farthestTile;
        const Flood found = searchFrom(map_.start, goal);
        map_.goal = goal.value_or(found.farthestTile);
        map_.connected = found.reachedAll;
        map_.farthest = found.farthest;
        if (!goal || found.target == 0) map_.pathLength = goal ? found.targetSteps : found.farthest;
    }

    Point firstOfLargestRegion() const {
        const Regions regions = findRegions(tiles_.open, cancel_);
        return std::ranges::find(regions.runs, largestOf(regions), &Run::region)->tiles.corner();
    }

    /// A map whose rooms are far from rectangles gets the walls of a cave.
    void chooseLook() {
        constexpr long long kLeastFilledPercent = 75;
        static const Generator caves = generatorNamed("caves");
        long long area = 0;
        for (const Room& room : map_.rooms) area += room.area();
        const bool found = !facts_.roomParts.empty();
        const bool isCave = found ? 100LL * countTiles(tiles_.floor) < kLeastFilledPercent * area
                                  : raw_.byWarren && area == 0;
        map_.settings = {};
        if (isCave) map_.settings.generator = caves;
    }

    const RawMap& raw_;
    const std::vector<Meaning> meanings_;
    Dungeon& map_;
    Tiles& tiles_;
    Workspace& work_;
    Cancel cancel_;
    OutsideFacts facts_;
    bool floorIsGiven_ = false;
    int keysAndGates_ = 0;
};

}  // namespace

void buildOutsideMap(const RawMap& raw, const ReadingOptions& options, Dungeon& map, Workspace& work,
                     Cancel cancel) {
    MapBuilder(raw, options, map, work, cancel).build();
}

}  // namespace wrn
