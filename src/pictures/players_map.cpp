#include "pictures/players_map.hpp"

#include "analysis/distances.hpp"

namespace wrn {
namespace {

void fillWithRock(Tiles& tiles, Rect area) {
    tiles.carve(area, Tile::Wall);
    tiles.doors.erase(area);
}

bool isPassage(const Tiles& tiles, Point tile) {
    return tiles.walkable(tile) && !tiles.floor[tile];
}

/// The tiles for which `belongs` holds that are joined to `seed`. They are marked in `seen`, and those that
/// were marked already are passed over.
template <class Belongs>
std::vector<Point> regionFrom(Point seed, BitGrid& seen, Belongs belongs) {
    std::vector<Point> region;
    const auto visit = [&](Point tile) {
        if (!belongs(tile) || seen[tile]) return;
        seen.set(tile);
        region.push_back(tile);
    };
    visit(seed);
    size_t next = 0;
    while (next < region.size()) {
        const Point tile = region[next++];
        for (const Point step : kSteps) visit(tile + step);
    }
    return region;
}

/// Fills in the corridors that led to secret doors, from each door back to a room or a junction. It takes off
/// one slice across the corridor at a time, so a wide corridor ends flush with the one that it left:
///
///     # # # # #        # # # # #
///     # # , , #        # # # # #
///     , , , , ,   ->   , , , , ,
///     , , , , ,        , , , , ,
class BlindCorridors {
public:
    /// The secret doors are still open in `tiles`.
    BlindCorridors(Tiles& tiles, std::span<const Point> secrets, int widest)
        : tiles_(tiles),
          widest_(widest),
          joined_(tiles.width(), tiles.height()),
          filled_(secrets.begin(), secrets.end()) {
        for (const Point secret : secrets)
            regionFrom(secret, joined_, [&](Point tile) { return isPassage(tiles, tile); });
    }

    /// Call it once the secret doors are rock.
    void fill(Cancel cancel) {
        size_t next = 0;
        while (next < filled_.size()) {
            cancel.check();
            // At a bend, the next slice to go lies on the far side of the corridor.
            forEachTile(Rect::of(filled_[next++]).grown(widest_), [&](Point tile) {
                for (const Point back : kSteps) fillSliceIfBlind(tile, back);
            });
        }
        BitGrid seen(tiles_.width(), tiles_.height());
        for (const Point tile : filled_) {
            for (const Point step : kSteps)
                fillIfStump(regionFrom(tile + step, seen, [&](Point other) { return mayGo(other); }));
        }
    }

private:
    bool mayGo(Point tile) const { return isPassage(tiles_, tile) && joined_[tile]; }

    /// A slice runs from wall to wall, beginning at `first`. It is blind if there is only wall at its back.
    void fillSliceIfBlind(Point first, Point back) {
        const Point along{std::abs(back.y), std::abs(back.x)};
        if (!mayGo(first) || tiles_.walkable(first - along)) return;
        int length = 0;
        int waysOn = 0;
        for (Point tile = first; tiles_.walkable(tile); tile = tile + along) {
            if (++length > widest_ || !mayGo(tile) || tiles_.walkable(tile + back)) return;
            if (tiles_.walkable(tile - back) && (tile == first || !tiles_.walkable(tile - back - along)))
                ++waysOn;
        }
        if (waysOn > 1) return;  // It is the turn of a narrow corridor.
        const Rect slice = Rect::spanning(first, first + along * (length - 1));
        fillWithRock(tiles_, slice);
        forEachTile(slice, [&](Point tile) { filled_.push_back(tile); });
    }

    /// Where a wide corridor met a round room or a cave, the slices leave a few tiles that lead nowhere.
    void fillIfStump(std::span<const Point> piece) {
        if (piece.empty() || std::ssize(piece) > 2 * widest_ * widest_) return;
        Rect area = Rect::of(piece.front());
        std::vector<Point> shore;
        for (const Point tile : piece) {
            area = area.joined(Rect::of(tile));
            for (const Point step : kSteps) {
                if (tiles_.floor.has(tile + step)) shore.push_back(tile + step);
            }
        }
        if (shore.empty()) return;
        area = area.grown(widest_).clipped(tiles_.bounds());
        BitGrid reached(area.width, area.height);
        const Point corner = area.corner();
        regionFrom(shore.front() - corner, reached, [&](Point place) {
            return area.contains(place + corner) && tiles_.floor[place + corner];
        });
        if (!std::ranges::all_of(shore, [&](Point tile) { return reached[tile - corner]; })) return;
        for (const Point tile : piece) fillWithRock(tiles_, Rect::of(tile));
    }

    Tiles& tiles_;
    int widest_;
    BitGrid joined_;  ///< The corridors and doors that are joined to a secret door by no room.
    std::vector<Point> filled_;
};

void hideSecrets(Dungeon& map, Cancel cancel) {
    std::vector<Point> secrets;
    for (const Entity& entity : map.entities) {
        if (entity.kind == EntityKind::Secret) secrets.push_back(entity.at);
    }
    if (secrets.empty()) return;

    Tiles& tiles = map.tiles;
    BlindCorridors blind(tiles, secrets, widestCorridor(map.settings));
    for (const Point secret : secrets) fillWithRock(tiles, Rect::of(secret));
    const Distances steps = distancesFrom(tiles.open, map.start, cancel);
    BitGrid(tiles.open).forEach([&](Point tile) {
        if (steps[tile] == kUnreached) fillWithRock(tiles, Rect::of(tile));
    });
    blind.fill(cancel);
    std::erase_if(map.rooms, [&](const Room& room) { return !tiles.open[room.anchor]; });
    if (map.outside) map.outside->roomParts.clear();  // They go by the numbers that the rooms had.
    std::erase_if(map.necks, [&](Rect neck) { return !tiles.open.any(neck); });
}

}  // namespace

Dungeon playersMap(const Dungeon& map, Cancel cancel) {
    Dungeon shown = map;
    hideSecrets(shown, cancel);
    shown.entities.clear();
    shown.links.clear();
    shown.corners.clear();
    shown.splits.clear();
    shown.board.reset();
    shown.warnings.clear();
    if (shown.outside) shown.outside->roomTags.clear();
    for (Room& room : shown.rooms) room.special = room.pin = room.flowRoom = -1;
    return shown;
}

Dungeon withSecretDoorsAsRock(const Dungeon& map) {
    Dungeon shown = map;
    for (const Entity& entity : map.entities) {
        if (entity.kind == EntityKind::Secret) fillWithRock(shown.tiles, Rect::of(entity.at));
    }
    std::erase_if(shown.entities, [](const Entity& entity) { return entity.kind == EntityKind::Secret; });
    return shown;
}

Layers playersLayers(const Layers& layers) {
    Layers shown{std::span<const std::string>()};
    for (const Layer layer : {Layer::Rooms, Layer::Heatmap, Layer::Centers, Layer::Ends, Layer::Grid})
        shown.show(layer, layers.shows(layer));
    return shown;
}

}  // namespace wrn
