#include "app/state/known_map.hpp"

#include <atomic>

namespace wrn {

KnownMap::KnownMap(const Dungeon& truth) : truth_(&truth), extent_(Rect::of(truth.start)) {
    known_.reset(truth.tiles.width(), truth.tiles.height());
    known_.settings = truth.settings;
    known_.start = truth.start;
    for (const Room& room : truth.rooms) unseenRooms_[{room.anchor.x, room.anchor.y}] = &room;
}

void KnownMap::learn(const Walker& walker) {
    static std::atomic<uint64_t> revisions = 0;
    revision_ = ++revisions;
    // What was in view before the step, and the guesses beside it, lie up to two tiles farther out.
    const int reach = std::max(lastRadius_, walker.sight().radius) + 2;
    lastRadius_ = walker.sight().radius;
    const Rect area = Rect::of(walker.at()).grown(reach).clipped(known_.tiles.bounds());
    learnTiles(walker, area);
    learnThings(walker, area);
}

void KnownMap::learnTiles(const Walker& walker, Rect area) {
    // Warren's own maps are known to have wall all round.
    const Rect inner = known_.tiles.bounds().grown(truth_->outside ? 0 : -1);
    const auto asSeen = [&](Point tile) {
        if (!walker.knowledge().seen(tile) || walker.hidden(tile)) return Tile::Wall;
        return truth_->tiles[tile] == Tile::Door && !walker.shut(tile) ? Tile::Corridor : truth_->tiles[tile];
    };
    const auto asGuessed = [&](Point tile) {
        Tile guess = Tile::Wall;
        for (const Point step : kSteps) {
            const Tile beside = inner.contains(tile) ? asSeen(tile + step) : Tile::Wall;
            if (beside == Tile::Floor) return beside;
            if (beside != Tile::Wall) guess = Tile::Corridor;
        }
        return guess;
    };
    Tiles& tiles = known_.tiles;
    tiles.carve(area, Tile::Wall);
    tiles.doors.erase(area);
    forEachTile(area, [&](Point tile) {
        const bool seen = walker.knowledge().seen(tile);
        if (seen) extent_ = extent_.joined(Rect::of(tile));
        const Tile kind = seen ? asSeen(tile) : asGuessed(tile);
        if (kind != Tile::Wall) tiles.open.set(tile);
        if (kind == Tile::Floor) tiles.floor.set(tile);
        if (kind == Tile::Door) tiles.doors.set(tile);
    });
}

void KnownMap::learnThings(const Walker& walker, Rect area) {
    std::erase_if(known_.entities, [&](const Entity& entity) { return area.contains(entity.at); });
    forEachTile(area, [&](Point tile) {
        if (!walker.knowledge().seen(tile) || !known_.tiles.open[tile]) return;
        if (const auto room = unseenRooms_.extract({tile.x, tile.y})) known_.rooms.push_back(*room.mapped());
        const Entity* entity = walker.entityAt(tile);
        if (entity != nullptr && (entity->kind != EntityKind::Enemy || walker.inView(tile)))
            known_.entities.push_back(*entity);
    });
}

}  // namespace wrn
