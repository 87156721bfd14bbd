#include <tuple>

#include "core/text.hpp"
#include "tileset/autotiler.hpp"
#include "tileset/stone_sheet.hpp"

namespace wrn {
namespace {

/// A door is seen from the front when the way through it runs up and down the map.
DoorView doorViewAt(const Tiles& tiles, Point door) {
    const auto wallsToward = [&](Point step) {
        return int{!tiles.walkable(door + step)} + int{!tiles.walkable(door - step)};
    };
    return wallsToward({1, 0}) >= wallsToward({0, 1}) ? DoorView::Front : DoorView::Side;
}

/// Whether a name has one of the words, or its plural.
bool isNamedBy(std::string_view name, std::string_view words) {
    if (name.empty()) return false;
    const std::string parts = cat('_', canonical(name), '_');
    return std::ranges::any_of(split(words, ' '), [&](const std::string& word) {
        return parts.find(cat('_', word, '_')) != std::string::npos ||
               parts.find(cat('_', word, "s_")) != std::string::npos;
    });
}

/// An index into `figures`.
int figureFor(const Entity& entity, std::span<const Figure> figures) {
    int byLevel = 0;
    for (int index = 0; index < std::ssize(figures); ++index) {
        const Figure& figure = figures[index];
        if (figure.kind != entity.kind) continue;
        if (isNamedBy(entity.name, figure.words)) return index;
        if (figure.fromLevel && entity.level >= *figure.fromLevel) byLevel = index;
    }
    return byLevel;
}

TileIndex tileOfEntity(const Entity& entity, const Tiles& tiles, const StoneSheet& sheet) {
    const int color = std::max(0, entity.lock) % kMaxLocks;
    const auto view = static_cast<int>(doorViewAt(tiles, entity.at));
    switch (entity.kind) {
        case EntityKind::Enemy:
        case EntityKind::Item:
        case EntityKind::Prop: break;
        case EntityKind::Key: return sheet.keys + color;
        case EntityKind::Lock: return sheet.locks + view * kMaxLocks + color;
        case EntityKind::Exit: return sheet.exit;

        case EntityKind::Secret: return sheet.secret;
        case EntityKind::OneWay: return sheet.oneWays + std::max(0, entity.side);
    }
    return sheet.firstFigure + figureFor(entity, sheet.figures);
}

bool isFixture(EntityKind kind) {
    return kind == EntityKind::Lock || kind == EntityKind::Exit || kind == EntityKind::Secret ||
           kind == EntityKind::OneWay;
}

/// A layer of tiles has room for one in each place.
void keepLastInEachPlace(std::vector<PlacedTile>& placed) {
    std::reverse(placed.begin(), placed.end());
    std::stable_sort(placed.begin(), placed.end(), [](const PlacedTile& a, const PlacedTile& b) {
        return std::tie(a.at.y, a.at.x) < std::tie(b.at.y, b.at.x);
    });
    placed.erase(std::unique(placed.begin(), placed.end(),
                             [](const PlacedTile& a, const PlacedTile& b) { return a.at == b.at; }),
                 placed.end());
}

}  // namespace

Things thingsOn(const Dungeon& map) {
    if (!map.hasEnds()) return {.tiles = map.tiles, .stone = stoneKindOf(map)};
    return {map.tiles, map.entities, map.start, map.goal, std::nullopt, stoneKindOf(map)};
}

ThingTiles thingTiles(const Things& things, Rect area) {
    const StoneSheet& sheet = stoneSheet(things.stone);
    ThingTiles placed;
    forEachTile(area.clipped(things.tiles.bounds()), [&](Point p) {
        if (things.tiles.doors[p] && things.tiles[p] == Tile::Door)
            placed.fixtures.push_back({p, sheet.doors + static_cast<int>(doorViewAt(things.tiles, p))});
    });
    for (const auto& [at, tile] :
         {std::pair(things.start, sheet.stairsUp), std::pair(things.goal, sheet.stairsDown)}) {
        if (at && area.contains(*at)) placed.fixtures.push_back({*at, tile});
    }
    for (const Entity& entity : things.entities) {
        if (!area.contains(entity.at)) continue;
        (isFixture(entity.kind) ? placed.fixtures : placed.sprites)
            .push_back({entity.at, tileOfEntity(entity, things.tiles, sheet)});
    }
    keepLastInEachPlace(placed.fixtures);
    keepLastInEachPlace(placed.sprites);
    return placed;
}

void paintThings(Image& picture, const Things& things, Rect area, int side) {
    const std::shared_ptr<const Stamps> stamps = stoneTileset(things.stone).atlas().stamps(side);
    const auto draw = [&](const PlacedTile& placed) {
        const Point corner = (placed.at - area.corner()) * side;
        stamps->draw(picture, placed.tile, {corner.x, corner.y, side, side});
    };
    const ThingTiles placed = thingTiles(things, area);
    std::ranges::for_each(placed.fixtures, draw);
    std::ranges::for_each(placed.sprites, draw);
    if (things.player && area.contains(*things.player))
        draw({*things.player, stoneSheet(things.stone).player});
}

}  // namespace wrn
