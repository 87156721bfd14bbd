#include "app/widgets/look_controls.hpp"

#include "looks/looks.hpp"

namespace wrn {

std::optional<Look> lookSwitch(const std::string& id, Box box, Look current, std::span<const Look> looks) {
    static const std::array<Item, kLookNames.size()> all{
        {{"Flat", "Plain colours, for tuning."},
         {"Ink", "Paper and hatched rock, for print, posts and tabletop games."},
         {"Stone", "Pixel art, to judge a level as a game. It can also show your own tileset."}}};
    std::vector<Item> items;
    for (const Look look : looks) items.push_back(all[static_cast<size_t>(look)]);
    const auto picked = segments(id, box, items, std::ranges::find(looks, current) - looks.begin());
    return picked ? std::optional(looks[*picked]) : std::nullopt;
}

void fillMapCard(Box card, Box map, Look look) {
    constexpr float kCardRounding = 6;
    const ImU32 ground = packed(paletteOf(look)[Tile::Wall]);
    if (look != Look::Ink) return fillBox(card, ground, kCardRounding);
    // No pixel is filled twice, which counts with a software renderer.
    canvas().AddRectFilled(card.min, {card.max.x, map.min.y}, ink::kPanel, kCardRounding,
                           ImDrawFlags_RoundCornersTop);
    canvas().AddRectFilled({card.min.x, map.max.y}, card.max, ink::kPanel, kCardRounding,
                           ImDrawFlags_RoundCornersBottom);
    fillBox(map, ground);
}

void veilMap(Box map, Look look, float opacity) {
    fillBox(map, packed(paletteOf(look)[Tile::Wall], opacity));
}

}  // namespace wrn
