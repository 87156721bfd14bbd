#include "print/print_legend.hpp"

#include "looks/ink_signs.hpp"
#include "looks/signs.hpp"

namespace wrn {
namespace {

// In points.
constexpr float kLegendSign = 10.5F;
constexpr float kLegendEm = 6.5F;
constexpr float kLegendRow = 15;
constexpr float kAfterLegendSign = 4;
constexpr float kAfterLegendName = 8.5F;

struct LegendItem {
    enum class Sign : uint8_t { StairsUp, StairsDown, Door, Thing };

    std::string name;
    Sign sign = Sign::Thing;
    Entity thing{};
};

std::vector<LegendItem> legendItems(const AudienceView& view) {
    using Sign = LegendItem::Sign;
    const Dungeon& map = view.map();
    std::vector<LegendItem> items;
    if (view.styling.layers.shows(Layer::Ends))
        items = {{"Stairs up", Sign::StairsUp}, {"Stairs down", Sign::StairsDown}};
    BitGrid plainDoors = map.tiles.doors;
    if (view.styling.layers.shows(Layer::Contents)) {
        for (const Entity& entity : map.entities) plainDoors.clear(entity.at);
    }
    if (plainDoors.any(plainDoors.bounds())) items.push_back({"Door", Sign::Door});
    if (!view.styling.layers.shows(Layer::Contents)) return items;
    for (const auto& [kind, name] :
         {std::pair{EntityKind::Lock, "Locked door"},
          {EntityKind::Key, "Key"},
          {EntityKind::Secret, "Secret door"},
          {EntityKind::OneWay, "One-way door"},
          {EntityKind::Enemy, view.styling.look == Look::Stone ? "Enemy" : "Enemy, level"},
          {EntityKind::Item, "Item"},
          {EntityKind::Prop, "Prop"},
          {EntityKind::Exit, "Exit"}}) {
        const auto sample = std::ranges::find(map.entities, kind, &Entity::kind);
        if (sample == map.entities.end()) continue;
        items.push_back({name, Sign::Thing, *sample});
        if (kind == EntityKind::OneWay) items.back().thing.side = 0;
    }
    return items;
}

void addInkSample(DisplayList& list, const LegendItem& item, Vec center) {
    switch (item.sign) {
        case LegendItem::Sign::StairsUp: drawInkStairs(list, center, kLegendSign, false); break;
        case LegendItem::Sign::StairsDown: drawInkStairs(list, center, kLegendSign, true); break;
        case LegendItem::Sign::Door: drawInkDoor(list, center, kLegendSign); break;
        case LegendItem::Sign::Thing: drawInkSign(list, item.thing, center, kLegendSign); break;
    }
}

/// The flat look's signs are made for a dark ground.
void addFlatSample(DisplayList& list, const LegendItem& item, Vec center) {
    const Bounds tile = Bounds::around(center, kLegendSign / 2);
    list.emplace_back(Plate{tile.inset(-1), kDarkPalette[Tile::Wall]});
    if (item.sign == LegendItem::Sign::Thing) return drawSign(list, item.thing, center, kLegendSign / 2);
    if (item.sign == LegendItem::Sign::Door) {
        list.emplace_back(Plate{tile, kDarkPalette[Tile::Door]});
        return;
    }
    list.emplace_back(Disc{center, kLegendSign / 2, kLightPalette[Tile::Wall]});
    list.emplace_back(
        Label{center, item.sign == LegendItem::Sign::StairsUp ? "S" : "G", kLegendEm, kLightPalette.text});
}

/// The sprite as it stands in a short passage.
void addStoneSample(DisplayList& list, const LegendItem& item, Vec center, StoneKind stone) {
    constexpr Point kMiddle{2, 1};
    Tiles tiles;
    tiles.reset(5, 3);
    tiles.carve({1, 1, 3, 1}, Tile::Floor);
    Entity thing = item.thing;
    thing.at = kMiddle;
    Things things{.tiles = tiles, .stone = stone};
    if (item.sign == LegendItem::Sign::StairsUp) things.start = kMiddle;
    if (item.sign == LegendItem::Sign::StairsDown) things.goal = kMiddle;
    if (item.sign == LegendItem::Sign::Thing) things.entities = {&thing, 1};
    if (item.sign == LegendItem::Sign::Door || (isGateOrKey(thing) && thing.kind != EntityKind::Key))
        tiles.carve(Rect::of(kMiddle), Tile::Door);
    Image image = paintTerrain(stoneTileset(stone), tiles, Rect::of(kMiddle), kStoneTileSide);
    paintThings(image, things, Rect::of(kMiddle), kStoneTileSide);
    list.emplace_back(
        Picture{Bounds::around(center, kLegendSign / 2), std::make_shared<Image>(std::move(image))});
}

}  // namespace

float addLegend(DisplayList& list, const AudienceView& view, Bounds space) {
    const std::vector<LegendItem> items = legendItems(view);
    if (items.empty()) return 0;
    std::vector<Vec> corners;
    Vec next;
    for (const LegendItem& item : items) {
        const float width = kLegendSign + kAfterLegendSign + measuredTextWidth(item.name, false) * kLegendEm;
        if (next.x + width > space.width()) next = {0, next.y + kLegendRow};
        corners.push_back(next);
        next.x += width + kAfterLegendName;
    }
    const float height = next.y + kLegendRow;
    const auto addSample = [&](const LegendItem& item, Vec center) {
        switch (view.styling.look) {
            case Look::Flat: addFlatSample(list, item, center); break;
            case Look::Ink: addInkSample(list, item, center); break;
            case Look::Stone: addStoneSample(list, item, center, stoneKindOf(view.map())); break;
        }
    };
    for (size_t i = 0; i < items.size(); ++i) {
        const Vec left = Vec{space.min.x, space.max.y - height + kLegendRow / 2} + corners[i];
        addSample(items[i], left + Vec{kLegendSign / 2, 0});
        list.emplace_back(Label{.at = left + Vec{kLegendSign + kAfterLegendSign, 0},
                                .text = items[i].name,
                                .size = kLegendEm,
                                .color = paletteOf(Look::Ink).faintText,
                                .bold = false,
                                .align = 0});
    }
    return height;
}

}  // namespace wrn
