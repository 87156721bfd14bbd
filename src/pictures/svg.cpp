#include "pictures/svg.hpp"

#include <fmt/format.h>

#include <map>
#include <vector>

#include "core/text.hpp"
#include "image/palette.hpp"
#include "pictures/xml.hpp"

namespace wrn {
namespace {

/// Up to this much path data, each kind of tile is a single path, which is easier to edit and to style.
constexpr size_t kMostBytesWithoutBands = 8 << 20;

/// Path data for the tiles of one kind, in bands of whole rows. The shapes are runs along the rows, so that
/// viewers show no seams between tiles.
std::vector<std::string> bandsOf(const Tiles& tiles, Tile kind) {
    std::vector<std::string> bands(1);
    for (int y = 0; y < tiles.height(); ++y) {
        if (bands.back().size() >= kBytesPerSvgPath) bands.emplace_back();
        // The outer wall ends the last run of each row.
        for (int x = 0, run = 0; x < tiles.width(); ++x) {
            const bool goesOn = tiles[{x, y}] == kind;
            if (!goesOn && run > 0) bands.back() += fmt::format("M{} {}h{}v1H{}z", x - run, y, run, x - run);
            run = goesOn ? run + 1 : 0;
        }
    }
    return bands;
}

void addTiles(pugi::xml_node svg, const Tiles& tiles) {
    std::map<Tile, std::vector<std::string>> paths;
    size_t bytes = 0;
    for (const Tile kind : {Tile::Floor, Tile::Corridor, Tile::Door}) {
        paths[kind] = bandsOf(tiles, kind);
        for (const std::string& band : paths[kind]) bytes += band.size();
    }
    for (auto& [kind, bands] : paths) {
        if (bytes <= kMostBytesWithoutBands) bands = {join(bands, "")};
        for (const std::string& band : bands) {
            addElement(svg, "path",
                       {{"class", nameOf(kind)},
                        {"fill", hexOf(kDarkPalette[kind])},
                        {"shape-rendering", "crispEdges"},
                        {"d", band}});
        }
    }
}

/// A disc on a tile, with a label. The text is set ten times too large and scaled down, because viewers
/// draw tiny font sizes badly.
pugi::xml_node addMark(pugi::xml_node marks, Point tile, std::string_view kind, const std::string& label,
                       Color color) {
    const pugi::xml_node mark = addElement(
        marks, "g", {{"class", kind}, {"transform", fmt::format("translate({}.5 {}.5)", tile.x, tile.y)}});
    addElement(mark, "circle",
               {{"r", 0.55},
                {"fill", hexOf(color)},
                {"stroke", hexOf(kDarkPalette[Tile::Wall])},
                {"stroke-width", 0.1}});
    addElement(mark, "text",
               {{"y", 3}, {"transform", "scale(0.1)"}, {"fill", color == kEnemyColor ? "#fff" : "#000"}})
        .text() = label.c_str();
    return mark;
}

constexpr Color kPlainMarkColor = rgb(0xFFFFFF);

Color markColorOf(const Entity& entity) {
    switch (entity.kind) {
        case EntityKind::Enemy: return kEnemyColor;
        case EntityKind::Item: return kItemColor;
        case EntityKind::Key:
        case EntityKind::Lock: return lockColor(entity.lock);
        case EntityKind::Prop: return kPropColor;
        case EntityKind::Secret: return kSecretColor;
        case EntityKind::OneWay: return kOneWayColor;
        case EntityKind::Exit: break;
    }
    return kPlainMarkColor;
}

std::string markLabelOf(const Entity& entity) {
    // Right, down, left and up, as the characters U+2192, U+2193, U+2190 and U+2191.
    constexpr std::array kArrows{"\xE2\x86\x92", "\xE2\x86\x93", "\xE2\x86\x90", "\xE2\x86\x91"};
    if (entity.kind == EntityKind::OneWay) return kArrows[entity.side];
    return entity.kind == EntityKind::Enemy ? cat(entity.level) : cat(symbolOf(entity));
}

/// Writes a room's tag on the wall above it, where it hides no contents. A dark copy beneath keeps it legible
/// where it crosses a corridor.
void addTag(pugi::xml_node marks, Rect room, const std::string& tag) {
    const std::string place = fmt::format("translate({} {}) scale(0.1)", room.x + room.width / 2.0, room.y);
    const pugi::xml_node group = addElement(marks, "g", {{"class", "tag"}, {"transform", place}});
    addElement(group, "text",
               {{"y", -2},
                {"stroke", hexOf(kDarkPalette[Tile::Wall])},
                {"stroke-width", 2},
                {"stroke-linejoin", "round"},
                {"aria-hidden", "true"}})
        .text() = tag.c_str();
    addElement(group, "text", {{"y", -2}, {"fill", hexOf(kDarkPalette.text)}}).text() = tag.c_str();
}

}  // namespace

std::string hexOf(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

std::string mapSvg(const Dungeon& map, int tileSize, bool withRecipe) {
    const int width = map.tiles.width();
    const int height = map.tiles.height();
    const pugi::xml_document document;  // Its nodes are handles, through which it is filled.
    const pugi::xml_node svg = addElement(document, "svg",
                                          {{"xmlns", "http://www.w3.org/2000/svg"},
                                           {"width", width * tileSize},
                                           {"height", height * tileSize},
                                           {"viewBox", cat("0 0 ", width, ' ', height)}});
    if (withRecipe) addElement(svg, "metadata").text() = jsonText(recipeJson(map.recipe)).c_str();
    addElement(
        svg, "rect",
        {{"class", "wall"}, {"width", width}, {"height", height}, {"fill", hexOf(kDarkPalette[Tile::Wall])}});
    addTiles(svg, map.tiles);

    const pugi::xml_node marks = addElement(svg, "g",
                                            {{"font-family", "sans-serif"},
                                             {"font-size", 8},
                                             {"font-weight", "bold"},
                                             {"text-anchor", "middle"}});
    for (const Room& room : map.rooms) {
        if (!map.tagOf(room).empty()) addTag(marks, room, std::string(map.tagOf(room)));
    }
    for (const Entity& entity : map.entities) {
        pugi::xml_node mark =
            addMark(marks, entity.at, nameOf(entity.kind), markLabelOf(entity), markColorOf(entity));
        if (!entity.name.empty()) mark.prepend_child("title").text() = entity.name.c_str();
    }
    if (map.hasEnds()) {
        addMark(marks, map.start, "start", "S", kPlainMarkColor);
        addMark(marks, map.goal, "goal", "G", kPlainMarkColor);
    }
    return xmlText(document);
}

}  // namespace wrn
